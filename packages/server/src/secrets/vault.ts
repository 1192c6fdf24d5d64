import { KnownValues } from "./known-values.ts";
import { holdsSecret, PLACEHOLDERS, placeholder } from "./placeholder.ts";
import { isWeak, looksGenerated } from "./values.ts";

/** A log can hold a new token on each of a million lines, so what is remembered of logs has a limit. */
const MOST_NUMBERED = 50_000;
const MOST_OVERHEARD = 200;
const MOST_RIVALS = 32;
const LONGEST_OVERHEARD = 500;

/** A substring keeps the whole of its parent alive. */
const detached = (text: string): string => structuredClone(text);

/** The secrets met so far on one host, and their numbers. */
export class Vault {
  readonly known = new KnownValues();
  private readonly placeholders = new Map<string, string>();
  private readonly reserved = new Set<string>();
  private readonly names = new Set<string>();
  private readonly overheard = new Set<string>();
  private last = 0;

  /** Keeps the placeholders that a text already holds from being given to other secrets. */
  reserve(text: string): void {
    if (!text.includes("<secret-")) return;
    for (const [taken] of text.matchAll(PLACEHOLDERS)) {
      if (this.reserved.size < MOST_NUMBERED) this.reserved.add(detached(taken));
    }
  }

  /** A password that is also the name of a user, database or container is as weak as a word. */
  addName(name: string): void {
    if (/^[a-z][a-z_-]*\d{0,2}$/i.test(name)) this.names.add(name);
  }

  /** From now on, mask this value wherever it appears. */
  learn(value: string): void {
    // A URL parser cuts a password at one of these, and its error then shows a piece.
    const pieces = value.length < 200 && /[@#/?]/.test(value) ? value.split(/[@#/?]/) : [];
    for (const piece of pieces) if (/^(?=.*\d)(?=.*[a-z]).{4,}$/i.test(piece)) this.known.add(detached(piece));
    const lines = value.split("\n").map((line) => line.trim());
    for (const part of lines.length > 1 ? lines.filter(looksGenerated) : [value]) {
      if (!isWeak(part) && !this.names.has(part) && !holdsSecret(part)) this.known.add(detached(part));
    }
  }

  /** Strangers write to logs, and must not be able to blank an error message by calling it a password. */
  overhear(value: string): void {
    if (this.overheard.size >= MOST_OVERHEARD || value.length > LONGEST_OVERHEARD || !looksGenerated(value)) return;
    if (this.known.rivals(value) > MOST_RIVALS) return;
    this.overheard.add(detached(value));
    this.learn(value);
  }

  placeholderFor(value: string): string {
    let result = this.placeholders.get(value);
    if (result) return result;
    do result = placeholder(++this.last);
    while (this.reserved.has(result));
    if (this.placeholders.size < MOST_NUMBERED) this.placeholders.set(detached(value), result);
    return result;
  }
}
