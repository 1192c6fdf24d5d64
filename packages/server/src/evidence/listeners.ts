/** Where a container's program listens. Sockets can't be read, so this goes by its log, command and configuration. */
import type { Container } from "../engine/records.ts";
import type { LogRecord } from "../logs/records.ts";
import { says } from "../logs/signals.ts";
import { type ConfigLine, configLines } from "./config-files.ts";
import { argvOf, runs } from "./container.ts";
import type { Evidence } from "./evidence.ts";
import { latestRun } from "./run.ts";

export type Listening = {
  ports: number[];
  /** The address, if it binds to loopback and nothing else. */
  loopback?: string;
  /** It is the program's default, which nothing that we read has changed. */
  assumed: boolean;
  /** When it last said that it was listening. */
  record?: LogRecord;
  line?: ConfigLine;
};

const USUAL_PORTS: [RegExp, number][] = [
  [/^postgres/, 5432],
  [/^(mysql|mariadb)/, 3306],
  [/^(redis|valkey)/, 6379],
  [/^memcached/, 11211],
  [/mosquitto/, 1883],
  [/^mongo/, 27017],
  [/^rabbitmq/, 5672],
  [/^php-?fpm/, 9000],
  [/^(nginx|apache|httpd)/, 80],
];

export const usualPort = (container: Container): number | undefined =>
  USUAL_PORTS.find(([program]) => runs(container, program))?.[1];

export const isLoopback = (host: string): boolean => /^(?:localhost|127\.[\d.]+|\[?::1\]?|0\.0\.0\.0)$/.test(host);

const ADDRESS = /(?<![\w.])(?:localhost|\d{1,3}(?:\.\d{1,3}){3}|::1?(?![\w:]{5}))(?![\w.])|\*(?=[:'"]|$)/g;
const PORT =
  /(?:\bport[ =:]{1,3}|\s-p ?|\blisten(?:er|ing on)?[ (=]+|[\d*\]\s"t]:|["'], ?|http\.server |InetSocketAddress\(|Server(?:Socket|\.new)\()(\d{2,5})\b(?![.:]\d)/gi;
const IN_COMMAND =
  /(?:\s(?:--(?:bind|host|listen|port|addr|ip)[\w.-]*|-[blpS]|-c (?:listen_addresses|port))[ =]|http\.server |runserver )\S+(?: -?::1| [\d.]{7,})?|\.(?:listen|bind|run)\([^)]{0,80}|Server\(\([^)]{0,80}/g;
const IN_CONFIG =
  /(?:^|[{;]\s*)(?:listen(?:er|_addresses)?|bind(?:[-_]address)?|port|server\.(?:port|bind))\b[^;]{0,120}|\.(?:listen|bind|run)\([^)]{0,80}|(?:Server|InetSocketAddress|Server\.new)\(.{0,80}/gi;

const portsIn = (texts: string[]): number[] => [
  ...new Set(texts.flatMap((text) => [...` ${text}`.matchAll(PORT)].map((match) => Number(match[1])))),
];

function loopbackIn(texts: string[]): string | undefined {
  const addresses = texts.flatMap((text) => text.match(ADDRESS) ?? []);
  return addresses.every((address) => isLoopback(address) && address !== "0.0.0.0") ? addresses[0] : undefined;
}

/** `readFiles` allows the slower look at its configuration, where the log and command leave the port or address open. */
export function listeningOf(evidence: Evidence, container: Container, readFiles: boolean): Listening {
  const records = latestRun(evidence, container).records.filter((record) => says(record, "listening"));
  const textOf = ({ detail }: LogRecord): string => detail.replace(/local only mode/, "127.0.0.1 ");
  const logged = records.map(textOf).filter((text) => !/unix socket|admin|metrics|debugger/i.test(text));
  const command = ` ${argvOf(container).join(" ")}`.slice(0, 8000).match(IN_COMMAND) ?? [];
  // Many programs print "localhost" as a link to click, whatever they bind to.
  const told = [...logged.filter((text) => !text.includes("//localhost")), ...command];
  const silent = !told.some((text) => text.match(ADDRESS));
  const known = portsIn([...logged, ...command]);
  const lines =
    readFiles && (silent || known.length === 0)
      ? [...configLines(evidence, container)].filter(({ text }) => text.match(IN_CONFIG))
      : [];
  const configured = lines.flatMap(({ text }) => text.match(IN_CONFIG) ?? []);
  const ports = known.length > 0 ? known : portsIn(configured);
  const fallback = Number(container.env.PORT) || usualPort(container);
  // A bare `listen 80` binds every address.
  const open = configured.some((text) => /^\W*listen \d+\b(?!\.)/i.test(text));
  const loopback = silent ? (open ? undefined : loopbackIn(configured)) : loopbackIn(told);
  return {
    ports: ports.length > 0 || !fallback ? ports : [fallback],
    loopback,
    assumed: ports.length === 0,
    record: records.findLast((record) => textOf(record).includes(loopback ?? String(ports[0] ?? ""))) ?? records.at(-1),
    line: lines.find(({ text }) => text.includes(loopback ?? String(ports[0]))),
  };
}
