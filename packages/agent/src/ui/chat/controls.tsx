import { Text } from "ink";
import { type ReactNode, useEffect, useState } from "react";
import wrapAnsi from "wrap-ansi";
import { sourceLabel } from "../../cli/flags.ts";
import { lookOf } from "../output.ts";
import type { Chat } from "./chat.ts";
import { firstGrapheme } from "./editor.ts";
import { modelLabel } from "./model-commands.ts";
import type { Prompt } from "./prompt.ts";

const FRAMES = "⠋⠙⠹⠸⠼⠴⠦⠧⠇⠏";
const FRAME_MS = 150;
const INPUT_ROWS = 5;
const MENU_ROWS = 6;
/** Reverse video is no colour, so the cursor shows under NO_COLOR too. */
const [CURSOR, CURSOR_END] = ["\x1b[7m", "\x1b[27m"];

export function Spinner({ what, since }: { what: string; since: number }): ReactNode {
  const [frame, setFrame] = useState(0);
  useEffect(() => {
    const timer = setInterval(() => setFrame((count) => count + 1), FRAME_MS);
    return () => clearInterval(timer);
  }, []);
  const { paint } = lookOf(process.stdout);
  const seconds = Math.floor((Date.now() - since) / 1000);
  return (
    <Line text={`  ${paint.cyan(FRAMES[frame % FRAMES.length])} ${what} ${paint.dim(`· ${seconds} s · Esc stops`)}`} />
  );
}

export function Input({ chat, columns }: { chat: Chat; columns: number }): ReactNode {
  const { paint } = lookOf(process.stdout);
  const { before, after } = chat.prompt.draft;
  const under = after.startsWith("\n") ? "" : firstGrapheme(after);
  // Only the part near the cursor is wrapped: a pasted log can be long.
  const near = INPUT_ROWS * columns;
  const text = before.slice(-near) + CURSOR + (under || " ") + CURSOR_END + after.slice(under.length, near);
  const lines = wrapAnsi(text, Math.max(columns - 3, 1), { hard: true, trim: false }).split("\n");
  const first = Math.max(0, lines.findIndex((line) => line.includes(CURSOR)) + 1 - INPUT_ROWS);
  const queued = chat.queue.flatMap(({ line }) => line ?? []);
  return (
    <>
      {queued.length > 0 && <Line text={paint.dim(`  next: ${queued.join(" · ")}`)} />}
      {chat.asking && <Text>{`  ${paint.bold(chat.asking.question)} ${paint.dim("y or n, then Enter")}`}</Text>}
      <Text>{`${paint.cyan(">")} ${lines.slice(first, first + INPUT_ROWS).join("\n  ")}`}</Text>
    </>
  );
}

export function Menu({ prompt: { menu, selected } }: { prompt: Prompt }): ReactNode {
  const { paint } = lookOf(process.stdout);
  const first = Math.max(0, selected + 1 - MENU_ROWS);
  const width = Math.max(...menu.map(({ label }) => label.length));
  const below = menu.length - first - MENU_ROWS;
  return (
    <>
      {menu.slice(first, first + MENU_ROWS).map(({ label, hint }, index) => {
        const row = first + index === selected ? paint.bold(`› ${label.padEnd(width)}`) : `  ${label.padEnd(width)}`;
        return <Line key={label} text={`${row}  ${paint.dim(hint)}`} />;
      })}
      {below > 0 && <Line text={paint.dim(`  ${below} more`)} />}
    </>
  );
}

export function Footer({ chat }: { chat: Chat }): ReactNode {
  const { paint } = lookOf(process.stdout);
  const facts = [sourceLabel(chat.flags), chat.model && modelLabel(chat.model), "/help"].filter(Boolean).join(" · ");
  return <Line text={`  ${chat.leaving ? "Press Ctrl+C again to exit" : paint.dim(facts)}`} />;
}

function Line({ text }: { text: string }): ReactNode {
  return <Text wrap="truncate">{text.replace(/[\n\t]/g, " ")}</Text>;
}
