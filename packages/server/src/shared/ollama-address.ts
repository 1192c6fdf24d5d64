import { isIPv6 } from "node:net";
import { Problem } from "./results.ts";

export type Address = { url: string /** Null when Ollama is on this machine. */; remoteHost: string | null };

const DEFAULT_PORT = "11434";
const BIND_ALL: Record<string, string> = { "0.0.0.0": "127.0.0.1", "[::]": "[::1]" };

/** Reads OLLAMA_HOST as the `ollama` command does, which is not how its JavaScript client does. */
export function ollamaAddress(setting: string = process.env.OLLAMA_HOST ?? ""): Address {
  const url = parse(
    setting
      .replace(/^[\s"']+/, "")
      .split(/["']/, 1)
      .join("")
      .trim(),
  );
  if (/(^|\.)ollama\.(com|ai)\.?$/.test(url.hostname)) throw cloudRefusal(`OLLAMA_HOST (${url.hostname})`);
  url.hostname = BIND_ALL[url.hostname] ?? url.hostname;
  const isLocal = /^(localhost|127(\.\d+){3}|\[::1\])$/.test(url.hostname);
  return { url: url.origin + url.pathname.replace(/\/(v1\/?|api\/?)?$/, ""), remoteHost: isLocal ? null : url.host };
}

export function cloudRefusal(what: string): Problem {
  return new Problem(
    "cloud-model",
    `${what} runs in Ollama's cloud, and whydown does not send your logs there.`,
    "Use a local model; `ollama list` shows them.",
  );
}

function parse(text: string): URL {
  const [, scheme, authority = "", path = ""] = /^(?:(\w+):\/\/)?([^/]*)(.*)$/s.exec(text) ?? [];
  const host = isIPv6(authority) ? `[${authority}]` : authority.replace(/^(?=:|$)/, "127.0.0.1");
  const port = scheme || /:\d+$/.test(host) ? "" : `:${DEFAULT_PORT}`;
  const url = `${scheme ?? "http"}://${host}${port}${path}`;
  if (/^https?:/i.test(url) && URL.canParse(url)) return new URL(url);
  throw new Problem(
    "ollama-host",
    "OLLAMA_HOST is not an HTTP address.",
    "Set it to HOST, HOST:PORT or http://HOST:PORT, or unset it.",
  );
}
