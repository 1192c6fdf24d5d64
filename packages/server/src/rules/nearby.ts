/** A container can look well while those that use it fail on it, or while the fault is next door. */
import { isUp } from "../evidence/container.ts";
import type { Evidence } from "../evidence/evidence.ts";
import { belongsWith, byCloseness } from "../evidence/neighbours.ts";
import { listed } from "../shared/words.ts";
import { explainAll } from "./explain.ts";
import type { Explained } from "./rule.ts";
import { rootOf } from "./shared/chain.ts";

const MOST_NEAR = 12;

export async function asOthersSeeIt(evidence: Evidence, verdict: Explained): Promise<Explained[]> {
  const { container } = verdict;
  if (verdict.severity === "fault" || !isUp(container) || evidence.engine.partial) return [verdict];
  const near = byCloseness(evidence, container).filter((other) => belongsWith(container, other));
  const others = await explainAll(evidence, near.slice(0, MOST_NEAR), "");
  const faults = others.filter(({ severity }) => severity === "fault").map(rootOf);

  const own = faults.find(({ culprit }) => culprit === container);
  if (own) return [{ ...own, container }];
  const shunning = faults.find(({ shuns }) => shuns === container);
  if (shunning) return [shunning, ...(await explainAll(evidence, [container], ""))];
  if (faults.length === 0 || verdict.severity !== "ok") return [verdict];
  const names = [...new Set(faults.map(({ container, culprit = container }) => culprit.name))];
  const cause = `${verdict.cause} Near it, ${listed(names)} ${names.length > 1 ? "have faults" : "has a fault"}.`;
  return [{ ...verdict, cause }];
}
