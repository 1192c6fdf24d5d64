/** The container that it dials can't be reached at any address. */

import type { Container } from "../../../engine/records.ts";
import { msBetween } from "../../../engine/time.ts";
import { isUp, projectOf } from "../../../evidence/container.ts";
import { dialText } from "../../../evidence/dials.ts";
import { networksOf, sharedNetworks } from "../../../evidence/neighbours.ts";
import { recreate } from "../../../fixes/recreate.ts";
import { composePlace, startAgain } from "../../../fixes/restart.ts";
import { docker, type Remedy } from "../../../fixes/shell.ts";
import { listed } from "../../../shared/words.ts";
import type { Case, Rules } from "../../rule.ts";
import { follows } from "../../shared/chain.ts";
import { isAddress } from "../../shared/peers.ts";
import { quote } from "../../shared/quotes.ts";
import { CONNECTION_FAILED, dialRule, ownNetworks, resolves } from "./dial-rule.ts";

function joinNetwork(subject: Case, peer: Container): Remedy {
  const { container, name } = subject;
  const network = ownNetworks(peer)[0] ?? ownNetworks(container)[0] ?? `${name}-net`;
  if (["none", "host"].includes(container.networkMode))
    return recreate(subject, `Put it on a network with ${peer.name}`, { set: [["--network", network]] });
  const outside = [container, peer].filter((each) => !networksOf(each).includes(network));
  const place = composePlace(subject);
  return {
    fix: `Put both on the user-defined network ${network}${place ? `, and list ${network.replace(`${projectOf(container)}_`, "")} under networks (${place}) so that this lasts` : ""}:`,
    commands: [
      ...(outside.length === 2 ? [docker(subject, "network", "create", network)] : []),
      ...outside.map((each) => docker(subject, "network", "connect", network, each.name)),
      startAgain(subject),
    ],
  };
}

export const outOfReach: Rules = {
  clues: [
    dialRule(
      "other-network",
      "The container that it dials is on another network, or both are on the default bridge, which has no names.",
      ["unresolved", "unreachable", "timed-out", "refused", "waiting"],
      (subject, _clue, dial, peer) => {
        const { container, name } = subject;
        const linked = container.flags["--link"]?.some((link) => link.endsWith(`:${dial.host}`));
        if (!peer || !isUp(peer) || linked || container.networkMode.startsWith("container:")) return undefined;
        const shared = sharedNetworks(container, peer);
        if (
          resolves(container, peer) ||
          (isAddress(dial.host) && (shared.length > 0 || container.networkMode === "host"))
        )
          return undefined;
        const on = (each: Container): string => listed(networksOf(each)) || "no network";
        const why =
          shared.length > 0
            ? "both are only on the default bridge network, where container names don't resolve"
            : `they share no network: ${name} is on ${on(container)}, and ${peer.name} is on ${on(peer)}`;
        return {
          standing: true,
          cause: `${name} can't reach ${peer.name} as ${dial.host}, because ${why}.`,
          ...joinNetwork(subject, peer),
          quotes: [container, peer].map((each) => quote(each, "settings", `networks: ${on(each)}`)),
        };
      },
    ),
    dialRule(
      "dependency-down",
      "The container that it dials is down or broken. The chain is followed to the first failure.",
      CONNECTION_FAILED,
      (subject, clue, dial, peer) => {
        const after = peer && subject.explain(peer);
        if (!peer || !after) return undefined;
        const ended = after.run.exit?.time;
        const late = ended !== undefined && msBetween(clue.last, ended) > 3000;
        const mended = isUp(peer) && after.severity !== "fault";
        if (late || (mended && (!ended || Math.abs(msBetween(ended, clue.last)) > 30_000))) return undefined;
        const link = `${subject.name} depends on it, and ${isUp(subject.container) ? "can't" : "could not"} reach ${dialText(dial)}.`;
        const verdict = follows(
          subject,
          after,
          link,
          clue.kinds.includes("timed-out") && isUp(peer) ? "likely" : "certain",
        );
        // A proxy keeps the address that it resolved at its start, and the other container may come back with a new one.
        const cached = dial.address && isUp(subject.container) && !isUp(peer) ? [startAgain(subject)] : [];
        return { ...verdict, commands: [...(verdict.commands ?? []), ...cached], standing: !mended };
      },
    ),
  ],
};
