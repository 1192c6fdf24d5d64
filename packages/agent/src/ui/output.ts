import type { WriteStream } from "node:tty";
import { Chalk } from "chalk";
import { type Flags, sourceLabel } from "../cli/flags.ts";
import { type Look, PLAIN } from "../core/look.ts";
import { printable } from "../core/printable.ts";

const WIDEST = 120;

export function lookOf(stream: WriteStream): Look {
  if (!stream.isTTY) return PLAIN;
  const coloured = !process.env.NO_COLOR && process.env.TERM !== "dumb";
  return { width: Math.min(stream.columns || 80, WIDEST), paint: new Chalk({ level: coloured ? 1 : 0 }) };
}

export function printJson(document: unknown): void {
  process.stdout.write(`${JSON.stringify(document, null, 2)}\n`);
}

/** For all that is not the answer. */
export function printAside(text: string): void {
  if (text) process.stderr.write(`${lookOf(process.stderr).paint.dim(printable(text))}\n`);
}

export function announceSource(flags: Flags): void {
  const label = sourceLabel(flags);
  if (label) printAside(`[${label}]`);
}
