import type { Group } from "../logs/condense.ts";
import { clock } from "../shared/words.ts";
import { clip } from "./fit.ts";

/** A group of records on one line, with where it was thrown and how often it came. */
export function groupText({ first, count }: Pick<Group, "first" | "count">, length = 240): string {
  const place = first.trace?.place;
  const where = place && !first.text.includes(place.path) ? ` (${place.path}:${place.line})` : "";
  return `${clip(first.text, length)}${where}${count > 1 ? `  ×${count}` : ""}`;
}

export const timed = (time: string, text: string, now: number): string =>
  time ? `${clock(time, now)}  ${text}` : text;
