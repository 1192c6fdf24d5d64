/** Evidence, as findings show it. */

import type { Container, FileStat } from "../../engine/records.ts";
import type { ConfigLine } from "../../evidence/config-files.ts";
import type { LogRecord } from "../../logs/records.ts";
import { ownerText } from "../../output/file-text.ts";
import { clip } from "../../output/fit.ts";
import { groupText } from "../../output/log-text.ts";
import type { Quote } from "../rule.ts";

export const quote = ({ name }: Container, source: string, text: string, time?: string): Quote => ({
  container: name,
  source,
  text: clip(text, 320),
  time: time ? new Date(time).toISOString() : undefined,
});

export const recordQuote = (container: Container, record: LogRecord, count = 1, source = "log"): Quote =>
  quote(container, source, groupText({ first: record, count }), record.time);

export const fileQuote = (container: Container, file: FileStat): Quote =>
  quote(
    container,
    "file",
    `${file.path}: ${file.kind === "missing" ? "does not exist" : `${file.kind}, ${ownerText(file)}`}`,
  );

export const lineQuote = (container: Container, { path, number, text }: ConfigLine): Quote =>
  quote(container, "file", `${path}:${number}: ${text}`);

/** A container's own words inside a cause. */
export const said = (text: string, length = 220): string => `“${clip(text, length).replace(/[“”]/g, '"')}”`;
