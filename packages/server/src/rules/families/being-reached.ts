/** It is up, and its clients can't get to it. */

import type { Container } from "../../engine/records.ts";
import { argvOf, borrowsNetwork, hasFlag, isUp, portTexts } from "../../evidence/container.ts";
import { type Listening, listeningOf } from "../../evidence/listeners.ts";
import { recreate } from "../../fixes/recreate.ts";
import { listed } from "../../shared/words.ts";
import type { Case, Rules } from "../rule.ts";
import { listenEverywhere, listeningQuotes } from "../shared/listening.ts";
import { quote } from "../shared/quotes.ts";

const tcpPorts = ({ ports }: Container): Container["ports"] => ports.filter(({ protocol }) => protocol === "tcp");

/** Undefined unless it is up, on a network of its own. */
function listeningNow({ evidence, container, run }: Case): Listening | undefined {
  if (!isUp(container) || run.exit || borrowsNetwork(container)) return undefined;
  return listeningOf(evidence, container, evidence.deep.has(container));
}

/** DNS, DHCP, TFTP, NTP, SNMP, syslog, RADIUS, STUN, StatsD and WireGuard. */
const UDP_PORTS = [53, 67, 69, 123, 161, 514, 1812, 3478, 8125, 51820];

const ABOUT_REACHING =
  /\b(?:reach|connect|access|open|curl|browser|refus|localhost|load\b|respond|get to|port\b|outside)/i;

/** A default port counts only if the configuration was looked at, and no mount could hold more of it. */
const defaultPortHolds = ({ evidence, container }: Case): boolean =>
  evidence.deep.has(container) && container.mounts.length === 0;

export const beingReached: Rules = {
  last: [
    {
      id: "bound-to-loopback",
      recognises: "It publishes a port, but listens only on its own loopback.",
      judge(subject) {
        const { container, name, question } = subject;
        const published = tcpPorts(container).length > 0;
        const listening = published || ABOUT_REACHING.test(question) ? listeningNow(subject) : undefined;
        if (!listening?.loopback) return undefined;
        const exact = tcpPorts(container).every(({ port }) => listening.ports.includes(port));
        return {
          confidence: published && exact ? "certain" : "likely",
          severity: published ? "fault" : "warning",
          cause: `${name} is running, but listens only on its own loopback address, ${listening.loopback}, which neither ${published ? `its published port ${listed(portTexts(container))}` : "the host"} nor other containers can reach.`,
          ...listenEverywhere(subject, listening),
          quotes: listeningQuotes(container, listening),
        };
      },
    },
    {
      id: "udp-not-published",
      recognises: "A UDP service's port is published for TCP only.",
      judge(subject) {
        const { container, name, run } = subject;
        const saysUdp = (port: number): boolean =>
          [argvOf(container).join(" "), ...run.records.slice(0, 30).map(({ detail }) => detail)].some(
            (text) => /udp/i.test(text) && !/tcp/i.test(text) && text.includes(String(port)),
          );
        const binding = tcpPorts(container).find(
          ({ port }) => UDP_PORTS.includes(port) || container.exposed.includes(`${port}/udp`) || saysUdp(port),
        );
        if (
          !binding ||
          !isUp(container) ||
          container.ports.some(({ port, protocol }) => port === binding.port && protocol === "udp")
        )
          return undefined;
        const [text = ""] = portTexts({ ...container, ports: [binding] });
        return {
          confidence: "likely",
          severity: "warning",
          cause: `${name} is running, but ${text} is published for TCP only, and its clients use UDP on port ${binding.port}.`,
          ...recreate(subject, "Publish it for UDP too", { set: [["--publish", `${text}/udp`]] }),
        };
      },
    },
    {
      id: "ports-ignored",
      recognises: "It publishes a port while on the host's network, an internal one or none, where that has no effect.",
      judge(subject) {
        const { container, name } = subject;
        const { networkMode: mode, ports } = container;
        if (container.portsUnbound && !/^(?:host|none|container:)/.test(mode)) {
          return {
            confidence: "likely",
            cause: `${name} is running, but the engine has not opened its published port ${listed(portTexts(container))}, as happens when its only network (${listed(container.networks.map((network) => network.name))}) is internal.`,
            fix: "Also attach it to a network that is not internal.",
          };
        }
        if (
          !isUp(container) ||
          !(mode === "none"
            ? ports.length > 0
            : mode === "host" && ports.some(({ hostPort, port }) => Number(hostPort) !== port))
        )
          return undefined;
        return {
          confidence: "certain",
          severity: "warning",
          cause: `${name} is running with network mode ${mode}, in which its published port ${listed(portTexts(container))} is ignored${mode === "host" ? ": it listens directly on the host's network, on its own port" : ""}.`,
          ...recreate(subject, "Put it on a network of its own", { drop: [["--network", mode]] }),
        };
      },
    },
    {
      id: "port-mismatch",
      recognises: "Its published port leads to a port on which it does not listen.",
      judge(subject) {
        const { container, name } = subject;
        const listening = container.ports.length > 0 ? listeningNow(subject) : undefined;
        const [right] = listening?.ports ?? [];
        const [binding] = container.ports;
        const [old = ""] = portTexts(container);
        if (!listening || !right || !binding || tcpPorts(container).some(({ port }) => listening.ports.includes(port)))
          return undefined;
        const reversed = Number(binding.hostPort) === right && binding.port !== right;
        if ((listening.assumed && !defaultPortHolds(subject)) || (binding.protocol === "udp" && binding.port !== right))
          return undefined;
        const fixed = old.replace(/\d+(\/udp)?$/, String(right));
        return {
          confidence: "likely",
          cause: `${name} is running and listens on port ${right}, but its published port ${old} forwards to ${binding.protocol === "udp" ? "UDP" : "container"} port ${binding.port}, where nothing listens.${reversed ? " The mapping may be reversed: it is host:container." : ""}`,
          ...recreate(subject, "Publish the port that it listens on", {
            drop: [["--publish", old]],
            set: [["--publish", fixed]],
          }),
          quotes: [...listeningQuotes(container, listening), quote(container, "settings", `--publish ${old}`)],
        };
      },
    },
    {
      id: "not-published",
      recognises: "The user can't reach it, and it publishes no port, or only on the host's loopback.",
      judge(subject) {
        const { container, name, question } = subject;
        const listening =
          ABOUT_REACHING.test(question) && !hasFlag(container, "--publish-all") ? listeningNow(subject) : undefined;
        const [port] = listening?.ports ?? [];
        if (!listening || !port) return undefined;
        if (container.ports.length > 0) {
          if (!container.ports.every(({ hostIp }) => hostIp.startsWith("127."))) return undefined;
          const cause = `${name} is running, but its port is published only on the host's loopback (${listed(portTexts(container))}), so other machines can't reach it.`;
          return {
            confidence: "likely",
            severity: "warning",
            cause,
            fix: "If it should be reachable from outside, publish it on the host's own address, or put a proxy before it.",
          };
        }
        const asked = Number(/(?:port |:)(\d{2,5})\b/i.exec(question)?.[1]) || port;
        return {
          confidence: "likely",
          severity: "warning",
          cause: `${name} is running and listens on port ${port}, but no port is published, so only containers on its network can reach it.${container.exposed.length > 0 ? " EXPOSE alone publishes nothing." : ""}`,
          ...recreate(subject, "To reach it from the host, publish the port", {
            set: [["--publish", `127.0.0.1:${asked}:${port}`]],
          }),
          quotes: listeningQuotes(container, listening),
        };
      },
    },
  ],
};
