/** What a container connects to, and which setting tells it to. */
import type { Container } from "../engine/records.ts";
import { type Endpoint, endpointsIn } from "../logs/signals.ts";
import { type ConfigLine, configFiles, linesOf } from "./config-files.ts";
import { argvOf } from "./container.ts";
import type { Evidence } from "./evidence.ts";
import { namesOf } from "./neighbours.ts";

export type Dial = Endpoint & {
  /** The variable that holds the host, and the one that holds the port. */
  variable?: string;
  portVariable?: string;
  inCommand?: boolean;
  /** Its URL asks for TLS. */
  secure?: boolean;
  line?: ConfigLine;
};

const SCHEME_PORTS: Record<string, number> = {
  postgres: 5432,
  postgresql: 5432,
  mysql: 3306,
  mariadb: 3306,
  redis: 6379,
  amqp: 5672,
  mongodb: 27017,
  mqtt: 1883,
  http: 80,
  https: 443,
};
const HOST_VARIABLE = /HOST|ADDR|SERVER|ENDPOINT|BROKER|UPSTREAM|BACKEND/i;
const OWN_ADDRESS =
  /^(?:HOSTNAME|HOST)$|BIND|LISTEN|PUBLIC|EXTERNAL|ALLOWED|ADVERTISE|VIRTUAL|^(?:no|https?)_proxy$|SERVER_NAME|AUTH_METHOD/i;

function inText(text: string): Dial[] {
  const scheme = /\b([a-z]+)(?:\+\w+)?:\/\//.exec(text)?.[1] ?? "";
  const secure =
    /^(?:http|redis|amqp|mqtt|ldap|smtp|ws|grpc)s$/.test(scheme) || /\b(?:ssl|tls)(?:mode)?=(?!dis|false)/i.test(text);
  return endpointsIn(text)
    .filter(({ host }) => host !== "0.0.0.0")
    .map(({ host, port }) => ({ host, port: port ?? SCHEME_PORTS[scheme], secure }));
}

export function dialsInSettings(container: Container): Dial[] {
  const { env } = container;
  const fromEnv = Object.entries(env).flatMap(([variable, whole]): Dial[] => {
    const value = whole.slice(0, 1000).trim();
    if (OWN_ADDRESS.test(variable)) return [];
    if (!HOST_VARIABLE.test(variable) || !/^[\w.-]+$/.test(value))
      return inText(value).map((endpoint) => ({ ...endpoint, variable, portVariable: variable }));
    const portVariable = variable.replace(/HOST(?:NAME)?|ADDR(?:ESS)?|SERVER/i, "PORT");
    return [{ host: value, port: Number(env[portVariable]) || undefined, variable, portVariable }];
  });
  const command = argvOf(container).join(" ").slice(0, 8000);
  const host = /\s(?:-h ?|--host[= ]|--replicaof |--slaveof )([a-z\d][\w.-]*)/i.exec(command)?.[1];
  const port = Number(/\s(?:-[pP] ?|--port[= ]|--replicaof \S+ )(\d+)/.exec(command)?.[1]) || undefined;
  const fromCommand = [...(host && host !== "0.0.0.0" ? [{ host, port }] : []), ...inText(command)];
  return [...fromEnv, ...fromCommand.map((endpoint) => ({ ...endpoint, inCommand: true }))];
}

export function dialsInFiles(evidence: Evidence, container: Container): Dial[] {
  return [...dialsByFile(evidence, container)].flat();
}

/** Lazy, since each file costs a call to the engine. */
export function* dialsByFile(evidence: Evidence, container: Container): Generator<Dial[]> {
  const names = new Set(evidence.containers.flatMap(namesOf));
  for (const { path, text } of configFiles(evidence, container)) yield dialsInLines(linesOf(path, text), names);
}

function dialsInLines(lines: ConfigLine[], names: Set<string>): Dial[] {
  const portFor = (prefix: string, near: ConfigLine[]): number | undefined => {
    const pattern = new RegExp(`(?<!\\w)${prefix}port["']?\\s*[=: ]\\s*["']?(\\d+)`, "i");
    return Number(near.map(({ text }) => pattern.exec(text)?.[1]).find(Boolean)) || undefined;
  };
  // nginx is given a name in a variable so that it resolves it anew each time.
  const variables = new Map<string, string>();
  return lines.flatMap((line, index) => {
    for (const [, key = "", value = ""] of line.text.matchAll(/\bset (\$\w+) +"?([\w.:/-]+)/g))
      variables.set(key, value);
    const expanded = line.text.replace(/(?<=_pass +(?:\w+:\/\/)?)\$\w+/, (key) => variables.get(key) ?? key);
    if (/^(?:listen|bind)\b|\.(?:listen|bind)\(|Server\(/i.test(line.text)) return [];
    const [, prefix = "", bare = ""] =
      /\b(\w{0,30}?)host(?:name)?["']?\s*[=: ]\s*["']?([\w.-]+)/i.exec(line.text) ?? [];
    const port = portFor(prefix, lines.slice(index, index + (bare ? 3 : 1)));
    const found = inText(expanded).filter((each) => each.port || !bare);
    const named =
      found.length === 0 && (names.has(bare) || /^(?:localhost|127\.0\.0\.1)$/.test(bare)) ? [{ host: bare }] : found;
    return named.map((endpoint: Endpoint) => ({ ...endpoint, port: endpoint.port ?? port, line }));
  });
}

export const dialText = ({ host, port }: Endpoint): string => (port ? `${host}:${port}` : host);

export function originText({ variable, inCommand, line }: Dial): string {
  const origin = variable ?? (inCommand ? "its command" : line && `${line.path}:${line.number}`);
  return origin ? ` (from ${origin})` : "";
}

/** Whether even its requests to localhost go through a proxy. */
export const usesProxy = ({ env }: Pick<Container, "env">): boolean =>
  !!(env.http_proxy ?? env.HTTP_PROXY) && !/localhost|\*/.test(env.no_proxy ?? env.NO_PROXY ?? "");
