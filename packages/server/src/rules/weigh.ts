/** Whether a clue is really what ended a run, or still troubles one. */

import { msBetween } from "../engine/time.ts";
import { isGivingUp } from "../evidence/suspects.ts";
import { startAgain } from "../fixes/restart.ts";
import { says } from "../logs/signals.ts";
import { age, plural } from "../shared/words.ts";
import type { Case, Clue, Verdict } from "./rule.ts";
import { weaker } from "./shared/chain.ts";
import { recordQuote, said } from "./shared/quotes.ts";

const RECENT_MS = 5 * 60_000;
const STEADY_MS = 30_000;

export const routineLinesAfter = ({ run }: Case, { last }: Clue): number =>
  run.records.filter(({ time, level }) => time > last && (level === "info" || level === "none")).length;

/** What an error took with it for good, in a container that stays up. */
export function casualtyOf({ run }: Case, { record, last }: Clue): string | undefined {
  if (run.exit) return undefined;
  if (record.trace?.thread)
    return "That killed one of its threads, whose work has stopped although the container stays up; it needs a restart.";
  const surrender = run.records.findLast((each) => each.time >= last && says(each, "child-gave-up"));
  return surrender && `Its process manager then gave up on that program: ${said(surrender.text)}.`;
}

/** An error that came at a steady pace, and has now missed several of its turns. */
function hasCeased({ evidence }: Case, { record, last, count }: Clue): boolean {
  const spanMs = msBetween(record.time, last);
  const quietMs = evidence.engine.now - Date.parse(last);
  return count >= 5 && spanMs >= STEADY_MS && quietMs > Math.max(STEADY_MS / 2, (4 * spanMs) / count);
}

/** Whether a running container is still running into this error. */
export function isCurrent(subject: Case, clue: Clue): boolean {
  const { container, evidence } = subject;
  const later = routineLinesAfter(subject, clue);
  if (container.health?.status === "unhealthy" || casualtyOf(subject, clue)) return true;
  if (hasCeased(subject, clue)) return false;
  if (clue.count > 2) return later < Math.min(20, clue.count * 3);
  // Twice, some time apart, and the next is not yet due.
  const gapMs = msBetween(clue.record.time, clue.last);
  if (gapMs > 5000 && evidence.engine.now - Date.parse(clue.last) < Math.min(2 * gapMs, RECENT_MS)) return true;
  const passedSince = container.health?.status === "healthy" && later > 0;
  return later <= 2 && !passedSince && evidence.engine.now - Date.parse(clue.last) < RECENT_MS;
}

const longWordsOf = ({ record }: Clue): string[] => record.detail.toLowerCase().match(/[\w./-]{7,}/g) ?? [];

/** A later error that has nothing in common with this one, and so may be the real reason. */
function rivalOf({ clues, run }: Case, clue: Clue): Clue | undefined {
  const related = (other: Clue): boolean =>
    other.kinds.some((kind) => clue.kinds.includes(kind)) ||
    longWordsOf(other).some((word) => longWordsOf(clue).includes(word));
  return run.exit && clues.findLast((other) => other.last > clue.last && !isGivingUp(other.record) && !related(other));
}

/** Adds the clue's own words to a rule's verdict, and lowers its confidence or severity where they are not earned. */
export function withClue(subject: Case, clue: Clue, verdict: Verdict): Verdict {
  const { container, name, run, clues } = subject;
  const { record, count, source, file } = clue;
  const code = run.exit?.code;
  const ended = run.exit && source === "log" ? `, then exited${code === undefined ? "" : ` with code ${code}`}` : "";
  const speaker = {
    log: `${name} ${file ? `wrote to ${file}` : "logged"}`,
    state: "The engine said",
    health: "Its health check said",
  }[source];
  // What a server did before it was last started says nothing of it now.
  const isRestarted = (verdict.culprit?.state.startedAt ?? "") > clue.last && !verdict.standing;
  const past = source === "log" && !run.exit && (isRestarted || (!verdict.standing && !isCurrent(subject, clue)));
  const isEarlier = past && !verdict.severity;
  const isOver = isEarlier && (isRestarted || hasCeased(subject, clue));
  const lastSeen = age(clue.last, subject.evidence.engine.now);
  const later = routineLinesAfter(subject, clue);
  const rival = rivalOf(subject, clue);
  const casualty = casualtyOf(subject, clue);
  const doubtful =
    past || rival || (clue !== clues[0] && !verdict.standing) || msBetween(clue.last, run.exit?.time ?? "") > 60_000;
  const own = recordQuote(container, record, count, file ?? source);
  const { quotes = [], commands = [] } = verdict;
  return {
    severity: past ? "warning" : "fault",
    time: run.exit?.time ?? record.time,
    ...verdict,
    confidence: doubtful ? weaker(verdict.confidence, "likely") : verdict.confidence,
    cause: [
      isEarlier &&
        `${name} is running, and has logged ${later > 0 ? plural(later, "routine line") : "nothing"} since an earlier error, last seen ${lastSeen}.`,
      isOver ? `The cause then: ${verdict.cause}` : verdict.cause,
      !past && !run.exit && msBetween(record.time, clue.last) > STEADY_MS && `It last happened ${lastSeen}.`,
      `${speaker} ${said(record.text)}${ended}.`,
      rival && `It also logged ${said(rival.record.text)}.`,
      casualty,
    ]
      .filter(Boolean)
      .join(" "),
    fix: isOver && verdict.fix ? `Only if it comes back: ${verdict.fix}` : verdict.fix,
    commands: casualty ? [...new Set([...commands, startAgain(subject)])] : commands,
    quotes: verdict.after ? [...quotes, own] : [own, ...quotes],
  };
}
