/** The certificates that a container's settings and configuration name. */
import { X509Certificate } from "node:crypto";
import type { Container } from "../engine/records.ts";
import { configLines, follow } from "./config-files.ts";
import { absolutePath, argvOf } from "./container.ts";
import type { Evidence } from "./evidence.ts";

const CERTIFICATE_PATH = /(?<![\w./-])[\w./-]{1,200}\.(?:crt|pem|cer)\b/g;
const MOST_READ = 3;

export type Expired = { path: string; until: string };

/** One of its own that has expired. An authority's is left out: a bundle often holds old ones. */
export function expiredCertificateOf(evidence: Evidence, container: Container): Expired | undefined {
  const lines = [...configLines(evidence, container)].map(({ text }) => text);
  const named = [...argvOf(container), ...Object.values(container.env), ...lines].join("\n").match(CERTIFICATE_PATH);
  for (const path of [...new Set(named)].filter((each) => !/key|\bca\b/i.test(each)).slice(0, MOST_READ)) {
    const file = follow(evidence, container, absolutePath(container, path));
    const until = file?.text && validUntil(file.text);
    if (until && Date.parse(until) < evidence.engine.now) return { path: file.path, until };
  }
  return undefined;
}

function validUntil(text: string): string | undefined {
  try {
    return new Date(new X509Certificate(text).validTo).toISOString();
  } catch {
    return undefined;
  }
}
