/** Counts, lists and times in words. The agent uses them too, so that a card and its cause agree. */
export const plural = (count: number, noun: string): string => `${count} ${noun}${count === 1 ? "" : "s"}`;

export function listed(names: string[], most = 6): string {
  const shown = names.length > most ? [...names.slice(0, most - 1), `${names.length - most + 1} more`] : names;
  return shown.length > 1 ? `${shown.slice(0, -1).join(", ")} and ${shown.at(-1)}` : (shown[0] ?? "");
}

export function duration(milliseconds: number): string {
  const seconds = Math.max(0, milliseconds) / 1000;
  if (seconds < 1) return "under a second";
  if (seconds < 90) return `${Math.round(seconds)} s`;
  if (seconds < 90 * 60) return `${Math.round(seconds / 60)} min`;
  if (seconds < 48 * 3600) return `${Math.round(seconds / 3600)} h`;
  return `${Math.round(seconds / 86_400)} days`;
}

export const age = (time: string, now: number): string => `${duration(now - Date.parse(time))} ago`;

/** Local time, with the date unless it is today's. */
export function clock(time: string, now: number): string {
  const local = (date: Date): string => new Date(date.getTime() - date.getTimezoneOffset() * 60_000).toISOString();
  const [day, rest = ""] = local(new Date(time)).split("T");
  return `${local(new Date(now)).startsWith(day ?? "") ? "" : `${day} `}${rest.slice(0, 8)}`;
}
