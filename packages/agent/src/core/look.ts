import { Chalk, type ChalkInstance } from "chalk";
import stringWidth from "string-width";
import wrapAnsi from "wrap-ansi";

/** How text is laid out for one destination. Colour is for marks: text in it would be faint on some theme. */
export type Look = { width: number; paint: ChalkInstance };

export const PLAIN: Look = { width: Number.POSITIVE_INFINITY, paint: new Chalk({ level: 0 }) };

const NARROWEST = 20;

/** Prose after a label, wrapped to line up under its own first word. */
export function hang(label: string, text: string, { width }: Look): string {
  const indent = stringWidth(label);
  const wrapped = Number.isFinite(width) ? wrapAnsi(text, Math.max(width - indent, NARROWEST)) : text;
  return label + wrapped.replace(/\n(?=.)/g, `\n${" ".repeat(indent)}`);
}

/** Never wrapped, so that it can be copied. Several lines are not indented either: that would break a here-document. */
export function commandText(indent: number, command: string, { paint }: Look): string {
  return " ".repeat(command.includes("\n") ? 0 : indent) + paint.bold(command);
}
