/** The other container is there, but not at the address or port that is dialled. */

import { borrowsNetwork, isUp } from "../../../evidence/container.ts";
import { dialsInSettings } from "../../../evidence/dials.ts";
import { isLoopback, listeningOf } from "../../../evidence/listeners.ts";
import { containerAt, networksOf } from "../../../evidence/neighbours.ts";
import { recreate } from "../../../fixes/recreate.ts";
import { startAgain } from "../../../fixes/restart.ts";
import { mentions } from "../../../logs/signals.ts";
import type { Rules } from "../../rule.ts";
import { listenEverywhere, listeningQuotes } from "../../shared/listening.ts";
import { isAddress, meantBy, redial } from "../../shared/peers.ts";
import { byName, dialRule, dialsText } from "./dial-rule.ts";

export const wrongAddress: Rules = {
  clues: [
    dialRule(
      "dials-localhost",
      "It dials localhost, which in a container is the container itself.",
      ["refused", "file-missing", "address-unavailable", "waiting"],
      (subject, clue, dial) => {
        const { evidence, container } = subject;
        if (!isLoopback(dial.host) || borrowsNetwork(container)) return undefined;
        if (clue.kinds[0] === "file-missing" && !mentions(clue.record, "socket")) return undefined;
        const peer = meantBy(subject, dial);
        const own = listeningOf(evidence, container, false).ports.includes(dial.port ?? 0);
        if (own && !peer) return undefined;
        const inner = peer?.ports.find(({ hostPort }) => Number(hostPort) === dial.port)?.port ?? dial.port;
        const remedy = peer && byName(subject, dial, peer);
        const other = dialsInSettings(container).find(({ host }) => containerAt(evidence, container, host));
        const unread = other
          ? `${other.variable ?? "Its command"} names ${other.host}, but the program does not read that setting`
          : "No setting names another host";
        const unset =
          dial.variable || dial.inCommand || dial.line ? "" : ` ${unread}, so localhost is probably its default.`;
        return {
          confidence: peer && !own ? "certain" : "likely",
          standing: !!peer && !own,
          cause: `${dialsText(subject, dial)}, but localhost inside a container is that container itself${peer ? `; the server is in the container ${peer.name}` : ", where nothing listens on that port"}.${unset}`,
          fix: remedy
            ? `${inner === dial.port ? "" : `Use port ${inner}, not the published one. `}${remedy.fix}`
            : "Dial the other container by its name, or the host as host.docker.internal (--add-host host.docker.internal:host-gateway).",
          commands: remedy?.commands,
        };
      },
    ),
    dialRule(
      "peer-on-loopback",
      "The container that it dials listens only on its own loopback.",
      ["refused", "waiting", "bad-gateway"],
      (subject, _clue, dial, peer) => {
        const listening = peer && isUp(peer) ? listeningOf(subject.evidence, peer, true) : undefined;
        if (!peer || !listening?.loopback) return undefined;
        const { fix, commands } = listenEverywhere({ ...subject, container: peer }, listening);
        return {
          standing: true,
          culprit: peer,
          cause: `${peer.name} listens only on its own loopback address, ${listening.loopback}, so it refuses connections from other containers. ${dialsText(subject, dial)}.`,
          fix,
          commands: [...commands, ...(isUp(subject.container) ? [] : [startAgain(subject)])],
          quotes: listeningQuotes(peer, listening),
        };
      },
    ),
    dialRule(
      "wrong-port",
      "It dials a port on which the other container does not listen, such as the published one.",
      ["refused", "waiting", "bad-gateway"],
      (subject, _clue, dial, peer) => {
        const listening = peer && isUp(peer) ? listeningOf(subject.evidence, peer, true) : undefined;
        const published = peer?.ports.find(
          ({ hostPort, port }) => Number(hostPort) === dial.port && port !== dial.port,
        );
        const right = published?.port ?? listening?.ports[0];
        if (!peer || !listening || !dial.port || !right || listening.ports.includes(dial.port)) return undefined;
        return {
          confidence: published || !listening.assumed ? "certain" : "likely",
          standing: true,
          cause: `${dialsText(subject, dial)}, which is the wrong port: ${peer.name} listens on ${right}.${published ? ` ${dial.port} is the port published on the host, which does not apply between containers.` : ""}`,
          ...redial(subject, dial, "port", String(right)),
          quotes: listeningQuotes(peer, listening),
        };
      },
    ),
    dialRule(
      "stale-address",
      "It dials an address that the other container no longer has.",
      ["refused", "unreachable", "timed-out"],
      (subject, _clue, dial, peer) => {
        const { evidence, container, name } = subject;
        const pinned = container.flags["--add-host"]?.find((entry) => entry.startsWith(`${dial.host}:`));
        const old = pinned?.slice(dial.host.length + 1) ?? dial.address ?? dial.host;
        const fixed = isAddress(dial.host);
        const meant = fixed ? meantBy(subject, dial) : peer;
        if (
          !isAddress(old) ||
          isLoopback(old) ||
          !meant ||
          !isUp(meant) ||
          meant.networks.some(({ address }) => address === old)
        )
          return undefined;
        if (fixed && peer && listeningOf(evidence, peer, true).ports.includes(dial.port ?? 0)) return undefined;
        const now =
          meant.networks.find((network) => networksOf(container).includes(network.name))?.address ??
          meant.networks[0]?.address;
        const moved = `${meant.name} now has the IP address ${now}`;
        if (pinned)
          return {
            standing: true,
            cause: `${name} has ${dial.host} pinned to the old address ${old} (extra_hosts), and ${moved}.`,
            ...recreate(subject, "Let the name resolve", { drop: [["--add-host", pinned]] }),
          };
        if (fixed)
          return {
            confidence: "likely",
            standing: true,
            cause: `${dialsText(subject, dial)}, a hard-coded address that is out of date: ${moved}. Addresses change when containers restart.`,
            ...byName(subject, dial, meant),
          };
        return {
          standing: isUp(container),
          cause: `${name} still dials the old address ${old}, which it resolved for ${dial.host} at its start and cached; ${moved}, since it was restarted or recreated.`,
          fix: "Restart it so that it looks the name up again. For good, make it re-resolve (in nginx: resolver 127.0.0.11, and a variable in proxy_pass):",
          commands: [startAgain(subject)],
        };
      },
    ),
  ],
};
