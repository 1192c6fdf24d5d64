/** Limits in a server's own configuration. */
import type { Container } from "../../../engine/records.ts";
import { findConfigLine } from "../../../evidence/config-files.ts";
import { argvOf, isUp } from "../../../evidence/container.ts";
import { dialsInSettings } from "../../../evidence/dials.ts";
import type { Evidence } from "../../../evidence/evidence.ts";
import { byCloseness, namesOf } from "../../../evidence/neighbours.ts";
import { extract } from "../../../logs/signals.ts";
import { listed } from "../../../shared/words.ts";
import type { Rules } from "../../rule.ts";
import { serverOf } from "../../shared/peers.ts";

/** A setting as it is written, in the command or else in a configuration file. */
const settingOf = (evidence: Evidence, container: Container, pattern: RegExp): string | undefined =>
  pattern.exec(argvOf(container).join(" "))?.[0] ??
  findConfigLine(evidence, container, (text) => pattern.test(text))?.text;

/** The variables that say how many connections it opens, and their product. */
function poolOf({ env }: Container): { size: number; text: string } {
  const counts = Object.entries(env).filter(
    ([name, value]) =>
      /POOL|WORKERS|THREADS|CONCURRENCY|CONNECTIONS|CONNS/i.test(name) &&
      !/TIME|IDLE|AGE|MIN/i.test(name) &&
      /^\d+$/.test(value),
  );
  return {
    size: counts.reduce((size, [, value]) => size * Number(value), 1),
    text: counts.map((pair) => pair.join("=")).join(", "),
  };
}

export const serverLimits: Rules = {
  clues: [
    {
      id: "own-limit",
      recognises: "It reached a storage quota or a request timeout of its own, which is not the disk or memory.",
      on: ["quota", "worker-timeout"],
      judge(subject, clue) {
        const { evidence, name } = subject;
        const quota = clue.kinds.includes("quota");
        const owner = (quota && serverOf(subject, clue).server) || subject.container;
        const pattern = quota
          ? /(?<![\w.-])[\w.-]{0,80}(?:quota|watermark|free_limit|max[_-](?:file|size|bytes|store))[\w.-]{0,80}\s?[=: ]\s?\w+/
          : /(?:(?<![\w-])[\w-]*timeout|max_execution_time|harakiri|\s-t)\s?[= ]\s?\d+/;
        const setting = settingOf(evidence, owner, pattern);
        const by = setting ? ` (${setting.trim()})` : "";
        return {
          confidence: "likely",
          standing: quota,
          culprit: owner,
          cause: quota
            ? `${owner.name} reached its own quota or watermark${by}, and refuses or blocks writes. That is a setting of the program, not a limit of the host or the container.`
            : `A request took ${name}'s worker longer than its own timeout${by}, so the server killed that worker. The kernel recorded no OOM kill.`,
          fix: quota
            ? "Raise that quota, or compact or expire old data."
            : "Raise that timeout, or make the slow request quicker.",
        };
      },
    },
    {
      id: "connection-limit",
      recognises: "A server has reached its limit of connections or workers.",
      on: ["too-many-clients"],
      judge(subject, clue) {
        const { evidence, container } = subject;
        const own = extract(clue.record, "worker-limit");
        const server = (own ? undefined : serverOf(subject, clue).server) ?? container;
        const setting =
          /(?:max[_-]connections|maxclients|worker_connections|max_children|MaxRequestWorkers)\s?[= ]\s?\d+/;
        const limit = settingOf(evidence, server, setting);
        const clients = byCloseness(evidence, server).filter(
          (other) => isUp(other) && dialsInSettings(other).some(({ host }) => namesOf(server).includes(host)),
        );
        const [greediest] = clients
          .filter((other) => poolOf(other).size > 1)
          .sort((a, b) => poolOf(b).size - poolOf(a).size);
        const others = clients.filter((other) => other !== container).map(({ name }) => name);
        const holders = greediest
          ? ` Of the containers that dial it, ${greediest.name} is set to open the most (${poolOf(greediest).text}).`
          : others.length > 0
            ? ` Its connections are held by ${listed(others)}, going by which running containers dial it.`
            : "";
        return {
          confidence: "certain",
          culprit: server,
          cause: `${server === container && subject.run.exit ? `The server that ${subject.name} dials` : server.name} has too many connections: it reached its limit (${limit ?? own ?? "max_connections or maxclients"}) and turns new clients away.${holders}`,
          fix: greediest
            ? `Shrink the pool of ${greediest.name} (${poolOf(greediest).text}) and recreate it, look for a leak, or raise that limit.`
            : "Find the client that holds or leaks the connections and shrink its pool, or raise that limit.",
        };
      },
    },
  ],
};
