/** The files that tell a container's program what to do. */
import { posix } from "node:path";
import type { Container, FileEntry } from "../engine/records.ts";
import { absolutePath, runs, wordsOf } from "./container.ts";
import type { Evidence } from "./evidence.ts";

const TEXT_FILE =
  /(?:\.(?:conf|cfg|cnf|ini|ya?ml|json|toml|properties|env|py|[cm]?js|rb|php|sh|java|template)|Caddyfile|entrypoint|\.vcl|\.pl)$/;
const MOST_IN_A_FOLDER = 4;

const USUAL_PLACES: [program: RegExp, paths: string[]][] = [
  [/^nginx/, ["/etc/nginx/conf.d", "/etc/nginx/nginx.conf", "/etc/nginx/sites-enabled"]],
  [/^haproxy/, ["/usr/local/etc/haproxy/haproxy.cfg", "/etc/haproxy/haproxy.cfg"]],
  [/^caddy/, ["/etc/caddy/Caddyfile"]],
  [/^(apache|httpd)/, ["/etc/apache2/ports.conf", "/usr/local/apache2/conf/httpd.conf"]],
  [/^mosquitto/, ["/mosquitto/config/mosquitto.conf"]],
  [/^postgres/, ["/var/lib/postgresql/data/postgresql.conf"]],
];

/** Files and folders, the likeliest to have been edited first. */
export function configPaths(container: Container): string[] {
  const named = [...wordsOf(container), ...Object.values(container.env)]
    .map((word) => word.replace(/^-[\w.-]+=/, ""))
    .filter((word) => (TEXT_FILE.test(word) || word.startsWith("/etc/")) && /^[\w./-]+$/.test(word))
    .map((word) => absolutePath(container, word));
  const mounted = container.mounts
    .filter(({ type, target }) => type === "bind" && (TEXT_FILE.test(target) || /\/(?:etc|conf(?:ig)?)\b/.test(target)))
    .map(({ target }) => target);
  const usual = USUAL_PLACES.flatMap(([program, paths]) => (runs(container, program) ? paths : []));
  return [...new Set([...named.slice(0, 4), ...mounted.slice(0, 6), ...usual])];
}

/** The file at a path, through links. */
export function follow(evidence: Evidence, container: Container, path: string, list = false): FileEntry | undefined {
  let file = evidence.file(container, path, list);
  for (let hops = 0; file?.kind === "link" && hops < 8; hops += 1) {
    file = evidence.file(container, posix.resolve(posix.dirname(file.path), file.target ?? ""), list);
  }
  return file;
}

/** Lazy, since each file costs a call to the engine. */
export function* configFiles(evidence: Evidence, container: Container): Generator<FileEntry & { text: string }> {
  for (const path of configPaths(container)) {
    const found = follow(evidence, container, path, !TEXT_FILE.test(path));
    const inside = found?.entries?.filter(
      (entry) => TEXT_FILE.test(entry.path) || entry.path.includes("/sites-enabled/"),
    );
    for (const inner of inside?.slice(0, MOST_IN_A_FOLDER) ?? [found]) {
      const file = inside && inner ? follow(evidence, container, inner.path) : found;
      if (file?.text !== undefined) yield { ...file, text: file.text };
    }
  }
}

export type ConfigLine = { path: string; number: number; text: string };

/** A file's lines, without comments. */
export const linesOf = (path: string, text: string): ConfigLine[] =>
  text
    .split("\n")
    .flatMap((line, index) =>
      /^\s*(?:#|;|\/\/|$)/.test(line) ? [] : [{ path, number: index + 1, text: line.slice(0, 1000).trim() }],
    );

export function* configLines(evidence: Evidence, container: Container): Generator<ConfigLine> {
  for (const { path, text } of configFiles(evidence, container)) yield* linesOf(path, text);
}

/** The lines of the shell script that it starts with, if it does. */
export function startScript(evidence: Evidence, container: Container): ConfigLine[] {
  const word = wordsOf(container)
    .slice(0, 4)
    .find((each) => /^\.?\/(?!(?:usr\/)?s?bin\/)|\.sh$/.test(each));
  const onPath = word && !word.includes("/") && word === container.entrypoint[0] ? `/usr/local/bin/${word}` : word;
  const file = onPath ? follow(evidence, container, absolutePath(container, onPath)) : undefined;
  return file?.text && (/^#!.*sh\b/.test(file.text) || file.path.endsWith(".sh")) ? linesOf(file.path, file.text) : [];
}

export function findConfigLine(
  evidence: Evidence,
  container: Container,
  fits: (text: string) => boolean,
): ConfigLine | undefined {
  for (const line of configLines(evidence, container)) if (fits(line.text)) return line;
  return undefined;
}
