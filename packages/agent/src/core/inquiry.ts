/** The part of a turn that needs no model: whom the question is about, and what the rules find. */

import { type Diagnosis, diagnosisSchema, Problem, subjectSchema } from "@whydown/server/results";
import { sentencesOf } from "./findings-text.ts";
import { printable } from "./printable.ts";
import { type Recalled, recall } from "./recall.ts";
import type { SavedTurn } from "./saved-turn.ts";
import type { Server, ToolResult } from "./server-types.ts";
import type { ToolCall } from "./session-types.ts";
import type { TurnRecorder } from "./turn-recorder.ts";

const NO_FINDINGS: Diagnosis = { findings: [], unread: [], examined: 0, notes: [], now: "" };

export class Inquiry {
  /** The containers that the question itself names. */
  named: string[] = [];
  /** The question is about a container that does not exist. */
  unknown = false;
  /** The question came with text of its own. */
  wasPiped = false;
  /** The earlier turn that the question points back to. */
  recalled: Recalled | undefined;
  diagnosis: Diagnosis = NO_FINDINGS;
  /** The findings differ from those that the user saw last, so this turn has shown their cards. */
  fresh = false;

  constructor(
    readonly server: Server,
    readonly recorder: TurnRecorder,
    readonly past: readonly SavedTurn[],
    readonly signal: AbortSignal,
    readonly rules: boolean,
  ) {}

  get turn(): SavedTurn {
    return this.recorder.turn;
  }

  async begin(question: string, piped?: string): Promise<void> {
    this.recorder.emit({ type: "waiting", what: "Reading the containers" });
    this.turn.question = (await this.call("mask_text", { text: printable(question) })).text;
    if (piped !== undefined) return this.readPiped(piped);

    const subject = subjectSchema.parse((await this.call("find_subject", { question: this.turn.question })).data);
    this.recalled = await recall(this.turn.question, this.past);
    this.named = subject.containers;
    this.unknown = subject.unknown && !this.recalled;
    const isGuess = this.recalled && this.named.length === 0;
    const note = isGuess ? `Taking that to be about question ${this.recalled?.number}.` : subject.note;
    if (note) this.recorder.emit({ type: "notice", text: note });
    const last = this.past.at(this.recalled ? this.recalled.number - 1 : -1);
    this.turn.subject = this.named.length > 0 ? this.named : (last?.subject ?? []);
    if (this.unknown) return;
    if (this.named.length === 0 && last?.piped) {
      this.turn.piped = last.piped;
      return this.accept(last.piped.diagnosis);
    }
    await this.diagnose(this.turn.subject, "agent").catch((error: unknown) => {
      // The last turn's subject may have been removed since.
      if (this.named.length > 0 || Problem.from(error).code !== "unknown-container") throw error;
      return this.diagnose([], "agent");
    });
  }

  /** Looks again, and makes these containers the subject. */
  async diagnose(containers: string[], by: ToolCall["by"]): Promise<void> {
    if (this.rules) {
      const args = { ...(containers.length > 0 && { containers }), question: this.turn.question };
      const { text, data } = await this.call("diagnose", args);
      const call = { name: "diagnose", args: containers.length > 0 ? { containers } : {}, by };
      this.recorder.emit({ type: "tool", call, output: text, failed: false, show: false });
      this.accept(diagnosisSchema.parse(data));
    }
    this.turn.subject = containers;
    this.turn.piped = undefined;
  }

  /** Shows the cards, unless this turn already has. */
  showFindings(): void {
    if (this.diagnosis === NO_FINDINGS || sameFindings(this.diagnosis, lastShown([this.turn]))) return;
    this.recorder.emit({ type: "findings", diagnosis: this.diagnosis });
  }

  /** The evidence with no rule applied to it. */
  async briefing(): Promise<string> {
    const { piped, subject } = this.turn;
    return piped?.text ?? (await this.call("briefing", subject.length > 0 ? { containers: subject } : {})).text;
  }

  call(tool: string, args: Record<string, unknown>): Promise<ToolResult> {
    return this.server.call(tool, args, this.signal);
  }

  private async readPiped(piped: string): Promise<void> {
    const { text, data } = await this.call("condense_text", { text: piped });
    const call: ToolCall = { name: "condense_text", args: {}, by: "agent" };
    this.recorder.emit({ type: "tool", call, output: text, failed: false, show: false });
    this.wasPiped = true;
    this.turn.piped = { text, diagnosis: diagnosisSchema.parse(data) };
    this.accept(this.turn.piped.diagnosis);
  }

  private accept(diagnosis: Diagnosis): void {
    this.diagnosis = diagnosis;
    this.fresh = !sameFindings(diagnosis, lastShown([...this.past, this.turn]));
    this.recorder.found(diagnosis);
    if (this.fresh) this.showFindings();
  }
}

function lastShown(turns: readonly SavedTurn[]): Diagnosis | undefined {
  return turns.flatMap(({ events }) => events).findLast((event) => event.type === "findings")?.diagnosis;
}

/** Only the root cause counts, without its numbers: a restart count or an age that has moved on is no news. */
function sameFindings(one: Diagnosis, other: Diagnosis | undefined): boolean {
  const gist = ({ findings, unread }: Diagnosis): string =>
    JSON.stringify([
      findings.map(({ host, container, rule, severity, cause }) => [
        host,
        container,
        rule,
        severity,
        sentencesOf(cause)[0]?.replace(/\([^)]*\)|\d+/g, ""),
      ]),
      unread.map(({ source }) => source),
    ]);
  return other !== undefined && gist(one) === gist(other);
}
