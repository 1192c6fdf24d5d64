/** What the rules about memory share. */

import type { Container } from "../../engine/records.ts";
import { formatBytes, parseBytes, sizeFlag } from "../../engine/sizes.ts";
import { argvOf, flag } from "../../evidence/container.ts";
import { type Remedy, shell } from "../../fixes/shell.ts";
import { update } from "../../fixes/update.ts";
import type { Case } from "../rule.ts";

export const memoryLimitOf = (container: Container): number | undefined =>
  Number(flag(container, "--memory")) || undefined;

export type HeapSetting = { text: string; amount: string; bytes: number; variable?: string };

/** A runtime's own ceiling, as set in the command or a variable. */
export function heapSetting(
  container: Container,
  pattern = /(?:-Xmx|--max[-_]old[-_]space[-_]size[= ]|memory_limit=|--maxmemory )(\d+[kmg]?)b?/i,
): HeapSetting | undefined {
  const places: [string | undefined, string][] = [
    [undefined, argvOf(container).join(" ")],
    ...Object.entries(container.env),
  ];
  for (const [variable, value] of places) {
    const [text, amount] = pattern.exec(value) ?? [];
    if (text && amount)
      return { text, amount, variable, bytes: parseBytes(text.includes("space") ? `${amount}m` : amount) ?? 0 };
  }
  return undefined;
}

export function raiseMemory(subject: Case, limit: number): Remedy {
  const heap = heapSetting(subject.container)?.bytes ?? 0;
  const wanted = Math.max(limit * (limit < 2 ** 28 ? 4 : 2), heap * 1.5);
  const swap = Number(flag(subject.container, "--memory-swap"));
  const advice = `Raise ${subject.name}'s memory limit to ${formatBytes(wanted)} if the host has room; if it fills that too, look for a leak`;
  return update(
    subject,
    advice,
    ["--memory", sizeFlag(wanted)],
    ["--memory-swap", swap < 0 ? "-1" : sizeFlag(wanted + Math.max(0, (swap || limit) - limit))],
  );
}

/** Why the limit was too small, where the settings show it. */
export function memoryDetail(container: Container, limit: number): string {
  const heap = heapSetting(container);
  const tmpfs = container.mounts.find(
    ({ type, options }) => type === "tmpfs" && !((parseBytes(/size=(\w+)/.exec(options)?.[1]) ?? limit) < limit / 2),
  );
  if (heap && heap.bytes >= limit * 0.8)
    return ` Its own heap setting, ${heap.text}, lets it take more than fits in that limit.`;
  return tmpfs ? ` Files in its tmpfs ${tmpfs.target} count against that limit.` : "";
}

export const KERNEL_LOG = `${shell("journalctl", "-k")} | ${shell("grep", "-iE", "out of memory|oom-kill")}`;
