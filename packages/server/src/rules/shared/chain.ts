import type { Container } from "../../engine/records.ts";
import { isUp } from "../../evidence/container.ts";
import { startAgain } from "../../fixes/restart.ts";
import type { Case, Explained, Verdict } from "../rule.ts";

export const weaker = (a: Verdict["confidence"], b: Verdict["confidence"]): Verdict["confidence"] =>
  (["possible", "likely"] as const).find((level) => level === a || level === b) ?? "certain";

export const rootOf = (verdict: Explained): Explained => (verdict.after ? rootOf(verdict.after) : verdict);

/** This container failed because another did. `link` says how. */
export function follows(subject: Case, after: Explained, link: string, confidence: Verdict["confidence"]): Verdict {
  const own = isUp(subject.container) ? [] : [startAgain(subject)];
  // Restarting one that is up mends nothing, where its fix is a manual step.
  const isManual = isUp(after.container) && !after.run.exit && after.fix !== undefined && !after.fix.endsWith(":");
  const first = after.commands?.length || isManual ? (after.commands ?? []) : startOther(subject, after.container);
  return {
    confidence: weaker(confidence, after.confidence),
    cause: `${after.cause} ${link}`,
    fix: after.fix ?? `Start ${after.container.name} again:`,
    commands: [...first, ...own],
    quotes: after.quotes,
    time: after.time,
    standing: true,
    after,
  };
}

const startOther = ({ evidence }: Case, container: Container): string[] =>
  container.state.status === "removed" ? [] : [startAgain({ evidence, container })];
