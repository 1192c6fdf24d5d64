import { posix } from "node:path";
import type { Container, FileEntry } from "../engine/records.ts";
import { PRIVATE_KEY } from "./key-blocks.ts";
import type { Masker } from "./masker.ts";
import { kindOf } from "./names.ts";
import type { Genre } from "./span.ts";

const SECRETS_FOLDER = /^(?:\/var)?\/run\/secrets(?:\/|$)/;
const KEY_FILE = /(?:\.(?:key|p12|pfx|jks|keytab|ppk)|\/id_(?:rsa|dsa|ecdsa|ed25519)|_host_\w+_key|keyfile)$/i;
const CREDENTIALS_FILE =
  /\/(?:g?shadow-?|\.?pgpass|[._]netrc|[\w.-]{0,60}htpasswd|\.git-credentials|\.vault-token|\.erlang\.cookie|\.aws\/credentials|userlist\.txt)$/;
const STARTS_WITH_KEY = new RegExp(`^${PRIVATE_KEY.source}`, "m");
const CODE = /\.(?:py|[cm]?[jt]sx?|rb|php|go|java|kt|cs|rs|c|cpp|lua|pl|exs?)$/;
const OUTPUT = /\.(?:log|out|err)(?:\.\d+)?$|^\/var\/log\//;

/** Where the container's settings say that it keeps secrets. */
export function mountedSecrets({ env, mounts, workdir }: Container): string[] {
  const named = Object.entries(env).flatMap(([name, path]) => {
    const kind = /FILE$|^FILE__/i.test(name) ? kindOf(name.replace(/(?<!_)_*FILE$/i, "")) : undefined;
    return path && kind && kind !== "maybe" ? posix.resolve("/", workdir, path) : [];
  });
  return [...new Set([...named, ...mounts.map(({ target }) => target).filter((path) => SECRETS_FOLDER.test(path))])];
}

function secretKind(container: Container, path: string, text: string): string | undefined {
  if (STARTS_WITH_KEY.test(text)) return "a private key";
  if (KEY_FILE.test(path)) return "a key file";
  if (CREDENTIALS_FILE.test(path)) return "a file of credentials";
  // Going by the last name alone also catches a path that reaches the secret through a linked folder.
  const mounted = mountedSecrets(container).some((secret) => posix.basename(secret) === posix.basename(path));
  return mounted || SECRETS_FOLDER.test(path) ? "a mounted secret" : undefined;
}

function genreOf(path: string, text: string): Genre {
  if (CODE.test(path)) return "code";
  // In a shell script, what follows `NAME=value` on its line is a command.
  return path.endsWith(".sh") || text.startsWith("#!") ? "prose" : "config";
}

/** Teaches the masker what the file holds, and says what can be told without showing it. */
function described(masker: Masker, kind: string, path: string, text: string): string {
  const content = text.trim();
  if (!content) return `${kind}, empty`;
  if (path.endsWith("pgpass")) {
    for (const line of content.split("\n")) masker.secret(line.split(":").slice(4).join(":"));
  } else if (path.endsWith("netrc")) {
    for (const [, password = ""] of content.matchAll(/\bpassword\s+(\S+)/g)) masker.secret(password);
  } else if (!content.includes("\n")) {
    const ending = text.endsWith("\r\n")
      ? ", then a Windows line break"
      : text.endsWith("\n")
        ? ", then a line break"
        : "";
    const secret = masker.secret(text.replace(/\r?\n$/, ""));
    masker.text(content, "config");
    return `${kind}: ${secret}${ending}`;
  } else masker.text(content, "config");
  return kind;
}

export function maskFile(masker: Masker, container: Container, asked: string, file: FileEntry): FileEntry {
  const { text, ...rest } = file;
  if (rest.target) rest.target = masker.text(rest.target);
  if (rest.description) rest.description = masker.text(rest.description);
  if (text === undefined) return rest;
  const path = posix.resolve("/", asked);
  const kind = secretKind(container, path, text);
  if (kind) return { ...rest, description: described(masker, kind, path, text) };
  return {
    ...rest,
    text: OUTPUT.test(path) ? masker.output(text) : masker.text(text, genreOf(path, text)),
  };
}
