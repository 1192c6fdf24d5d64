import type { Flags } from "../cli/flags.ts";
import type { TurnEvent } from "../core/session-types.ts";
import { eventText } from "./event-text.ts";
import { lookOf } from "./output.ts";

export type Printer = { print: (event: TurnEvent) => void; end: () => void };

const ERASE_LINE = "\r\x1b[K";

/** Prints a turn as it happens: the answer on stdout, unless that is kept for JSON, and the rest on stderr. */
export function createPrinter({ json, verbose = false }: Flags): Printer {
  const { stdout, stderr } = process;
  let started = false;
  let midText = false;
  let waiting = false;

  function write(text: string, continues: boolean): void {
    if (!json) stdout.write(started && !continues ? `\n${text}` : text);
    started = true;
  }

  function eraseWaiting(): void {
    if (waiting) stderr.write(ERASE_LINE);
    waiting = false;
  }

  function end(): void {
    eraseWaiting();
    if (midText) write("\n", true);
    midText = false;
  }

  function print(event: TurnEvent): void {
    eraseWaiting();
    if (event.type === "text") {
      write(event.text, midText);
      midText = true;
    } else if (event.type === "waiting") {
      waiting = stderr.isTTY && process.env.TERM !== "dumb" && !midText;
      if (waiting) stderr.write(lookOf(stderr).paint.dim(`${event.what}…`.slice(0, lookOf(stderr).width - 1)));
    } else if (event.type === "findings" || event.type === "notice") {
      end();
      write(`${eventText(event, lookOf(stdout), false)}\n`, false);
    } else if (event.type === "tool" && event.show) {
      end();
      write(`${event.output.trimEnd()}\n`, false);
    } else if (event.type !== "tool" || verbose) {
      end();
      stderr.write(`${eventText(event, lookOf(stderr), true)}\n`);
    }
  }

  return { print, end };
}
