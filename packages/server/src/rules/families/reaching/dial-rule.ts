/** What the rules about failed connections share. */

import type { Container } from "../../../engine/records.ts";
import { serviceOf } from "../../../evidence/container.ts";
import { dialText, originText } from "../../../evidence/dials.ts";
import { isLoopback } from "../../../evidence/listeners.ts";
import { containerAt, networksOf, sharedNetworks } from "../../../evidence/neighbours.ts";
import { docker, type Remedy } from "../../../fixes/shell.ts";
import type { Case, Clue, ClueRule, Verdict } from "../../rule.ts";
import { type Attempt, dialsOf, redial } from "../../shared/peers.ts";

export const CONNECTION_FAILED: ClueRule["on"] = [
  "unresolved",
  "refused",
  "unreachable",
  "timed-out",
  "dropped",
  "bad-gateway",
  "not-ready",
  "server-error",
  "waiting",
];

type Judge = (
  subject: Case,
  clue: Clue,
  dial: Attempt,
  peer: Container | undefined,
) => (Omit<Verdict, "confidence"> & Partial<Verdict>) | undefined;

/** A rule that is tried on each thing that the container may have been dialling. It is certain if that is known. */
export const dialRule = (id: string, recognises: string, on: ClueRule["on"], judge: Judge): ClueRule => ({
  id,
  recognises,
  on,
  judge(subject, clue) {
    for (const dial of dialsOf(subject, clue)) {
      const peer = isLoopback(dial.host) ? undefined : containerAt(subject.evidence, subject.container, dial.host);
      const verdict = judge(subject, clue, dial, peer);
      if (verdict) return { confidence: "certain", ...verdict, ...(!dial.sure && { confidence: "likely" }) };
    }
    return undefined;
  },
});

export const dialsText = ({ name }: Case, dial: Attempt): string =>
  `${name} dials ${dialText(dial)}${originText(dial)}`;

export const nameOf = (peer: Container): string => serviceOf(peer) ?? peer.name;

export const ownNetworks = (container: Container): string[] =>
  networksOf(container).filter((name) => !["bridge", "host", "none"].includes(name));

export const resolves = (a: Container, b: Container): boolean => sharedNetworks(a, b).some((name) => name !== "bridge");

/** Dials a peer by its name, first joining a network on which that name resolves. */
export function byName(subject: Case, dial: Attempt, peer: Container): Remedy {
  if (resolves(subject.container, peer)) return redial(subject, dial, "host", nameOf(peer));
  const network = ownNetworks(peer)[0] ?? `${subject.name}-net`;
  const { fix, commands } = redial(subject, dial, "host", nameOf(peer), { set: [["--network", network]] });
  const create =
    ownNetworks(peer).length > 0
      ? []
      : [docker(subject, "network", "create", network), docker(subject, "network", "connect", network, peer.name)];
  return { fix, commands: [...create, ...commands] };
}
