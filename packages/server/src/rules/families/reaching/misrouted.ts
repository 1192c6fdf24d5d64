/** Connections that get through, but to the wrong place or in the wrong protocol. */

import type { Container } from "../../../engine/records.ts";
import { argvOf, isUp, projectOf, runs } from "../../../evidence/container.ts";
import { dialsInFiles, dialsInSettings, dialText } from "../../../evidence/dials.ts";
import { isLoopback } from "../../../evidence/listeners.ts";
import { byCloseness, containerAt, namesOf, sharedNetworks } from "../../../evidence/neighbours.ts";
import { recreate } from "../../../fixes/recreate.ts";
import { endpointsIn, mentions } from "../../../logs/signals.ts";
import { listed } from "../../../shared/words.ts";
import type { Case, Clue, Explained, Rules } from "../../rule.ts";
import { follows } from "../../shared/chain.ts";
import { dialsOf } from "../../shared/peers.ts";
import { recordQuote, said } from "../../shared/quotes.ts";
import { complaintOf } from "../../shared/related.ts";

/** The container behind a proxy that was failing at the moment when the proxy answered with an error. */
function failingBehind(subject: Case, proxy: Container, clue: Clue): Explained | undefined {
  const upstreams = dialsInFiles(subject.evidence, proxy).flatMap(
    ({ host }) => containerAt(subject.evidence, proxy, host) ?? [],
  );
  return upstreams
    .filter((upstream) => upstream !== subject.container && complaintOf(subject, upstream, clue))
    .map((upstream) => subject.explain(upstream))
    .find((verdict) => verdict?.severity === "fault");
}

export const misrouted: Rules = {
  clues: [
    {
      id: "through-proxy",
      recognises: "http_proxy sends a request for another container, or for itself, through the outbound proxy.",
      on: ["unresolved", "refused", "timed-out", "unreachable", "bad-gateway", "server-error", "login-refused", "any"],
      judge(subject, clue) {
        const { evidence, container, name } = subject;
        const [variable, proxy] =
          Object.entries(container.env).find(([key, value]) => /^(?:https?|all)_proxy$/i.test(key) && value) ?? [];
        if (!proxy || (clue.record.trace && !mentions(clue.record, "http-client"))) return undefined;
        const spared = container.env.no_proxy ?? container.env.NO_PROXY ?? "";
        const proxyHost = endpointsIn(proxy)[0]?.host;
        const dials =
          clue.source === "health"
            ? endpointsIn(container.health?.test.join(" ") ?? "")
            : [...clue.endpoints, ...dialsInSettings(container)];
        const host = dials
          .map((dial) => dial.host)
          .find(
            (each) =>
              each !== proxyHost &&
              !spared.split(/[\s,]+/).includes(each) &&
              (isLoopback(each) || containerAt(evidence, container, each)),
          );
        if (
          !host ||
          spared === "*" ||
          (clue.endpoints.some((each) => each.host === host) && !mentions(clue.record, "http-answer"))
        )
          return undefined;
        const value = [spared, host].filter(Boolean).join(",");
        return {
          confidence: "likely",
          cause: `${name} sends its requests for ${host} through the proxy in ${variable} (${proxy}), because no_proxy does not list ${host}.`,
          ...recreate(subject, "Exempt it from the proxy", {
            set: [
              ["--env", `no_proxy=${value}`],
              ["--env", `NO_PROXY=${value}`],
            ],
          }),
        };
      },
    },
    {
      id: "ambiguous-name",
      recognises: "The name that it dials belongs to containers of two projects on its networks.",
      on: ["refused", "login-refused", "database-missing", "table-missing", "any"],
      judge(subject, clue) {
        const { evidence, container, name } = subject;
        const near = byCloseness(evidence, container).filter(
          (other) => isUp(other) && sharedNetworks(container, other).some((network) => network !== "bridge"),
        );
        const twins = (host: string): typeof near => near.filter((other) => namesOf(other).includes(host));
        const isShared = (host: string): boolean =>
          new Set(twins(host).map((other) => projectOf(other) ?? other.name)).size > 1;
        const dial = near.flatMap(namesOf).some(isShared)
          ? dialsOf(subject, clue).find(({ host }) => isShared(host))
          : undefined;
        if (!dial) return undefined;
        return {
          confidence: "likely",
          cause: `${name} dials ${dial.host}, and on its networks that same name or alias resolves to more than one container: ${listed(twins(dial.host).map((other) => other.name))}. It can reach the wrong one.`,
          fix: "Dial the full container name, or give the services different names.",
        };
      },
    },
    {
      id: "wrong-protocol",
      recognises:
        "It speaks HTTP to a port that expects FastCGI, uwsgi or a database's protocol, or the server says why it hung up.",
      on: ["dropped", "bad-gateway", "server-error"],
      judge(subject, clue) {
        const { evidence, container, name } = subject;
        const [dial] = dialsOf(subject, clue);
        const peer = dial && containerAt(evidence, container, dial.host);
        if (
          !dial ||
          !peer ||
          !isUp(peer) ||
          subject.explain(peer)?.severity === "fault" ||
          (peer.state.startedAt ?? "") > clue.last
        )
          return undefined;
        const complaint = complaintOf(subject, peer, clue);
        const behind = complaint?.status ? failingBehind(subject, peer, { ...clue, last: complaint.time }) : undefined;
        if (behind) return follows(subject, behind, `${peer.name} passes its errors on to ${name}.`, "likely");
        const told = complaint ? ` At that moment ${peer.name} logged ${said(complaint.text)}.` : "";
        const quotes = complaint && [recordQuote(peer, complaint)];
        const uwsgi = runs(peer, /^uwsgi/) && !argvOf(peer).some((word) => word.startsWith("--http"));
        const [protocol, directive] = runs(peer, /^php-?fpm/)
          ? ["FastCGI", "fastcgi_pass"]
          : uwsgi
            ? ["uwsgi", "uwsgi_pass"]
            : runs(peer, /^(?:postgres|mysql|mariadb|redis|memcached)/)
              ? ["database's own", "stream block"]
              : [];
        if (protocol && mentions(clue.record, "http-url")) {
          return {
            confidence: "likely",
            standing: true,
            cause: `${name} speaks HTTP to ${dialText(dial)}, but ${peer.name} expects the ${protocol} protocol there.${told}`,
            fix: `Speak that protocol (in nginx, a ${directive} in place of proxy_pass), or make ${peer.name} serve HTTP.`,
            quotes,
          };
        }
        return (
          complaint && {
            confidence: "likely",
            cause: `${peer.name} is up, but fails or drops the requests of ${name}.${told}`,
            fix: `Correct what ${peer.name} complains of.`,
            quotes,
          }
        );
      },
    },
  ],
};
