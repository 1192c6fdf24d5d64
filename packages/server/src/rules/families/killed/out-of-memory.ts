/** The kernel killed it, or a child process, for memory. */

import { formatBytes } from "../../../engine/sizes.ts";
import { msBetween } from "../../../engine/time.ts";
import { startAgain } from "../../../fixes/restart.ts";
import { says } from "../../../logs/signals.ts";
import type { Case, Rules, Verdict } from "../../rule.ts";
import { KERNEL_LOG, memoryDetail, memoryLimitOf, raiseMemory } from "../../shared/memory.ts";
import { quote, recordQuote } from "../../shared/quotes.ts";

function outOfMemory(subject: Case, time: string, victim: string): Verdict {
  const { container, name } = subject;
  const limit = memoryLimitOf(container);
  const quotes = [
    quote(
      container,
      "state",
      `the kernel killed ${victim} for lack of memory${limit ? `, at the ${formatBytes(limit)} limit` : ""}`,
      time,
    ),
  ];
  if (limit) {
    const cause = `${name} ran out of memory: the kernel killed ${victim} at its ${formatBytes(limit)} memory limit (OOM kill).${memoryDetail(container, limit)}`;
    return { confidence: "certain", cause, ...raiseMemory(subject, limit), quotes, time };
  }
  if (container.state.status === "removed") {
    return {
      confidence: "certain",
      cause: `${name} ran out of memory, and the kernel killed ${victim} (OOM kill).`,
      fix: "Run it again with a higher --memory limit.",
      quotes,
      time,
    };
  }
  return {
    confidence: "likely",
    cause: `The host ran out of memory, and the kernel killed ${victim} (OOM kill). ${name} has no memory limit of its own.`,
    fix: "See in the kernel's log what used the memory, and give that a limit or the host more memory:",
    commands: [KERNEL_LOG, startAgain(subject)],
    quotes,
    time,
  };
}

export const oomKills: Rules = {
  first: [
    {
      id: "out-of-memory",
      recognises: "The kernel killed it at its memory limit, or when the host ran out.",
      judge(subject) {
        const { exit } = subject.run;
        if (!exit?.oomAt || exit.kills.length > 0 || ![137, undefined].includes(exit.code)) return undefined;
        const verdict = outOfMemory(subject, exit.oomAt, "it");
        return { ...verdict, cause: `${verdict.cause} It exited with code 137.` };
      },
    },
    {
      id: "child-out-of-memory",
      recognises: "The kernel killed only a child process for memory. The container may be up, or exit with any code.",
      judge(subject) {
        const { evidence, container, name, run } = subject;
        const { startedAt = "", finishedAt, oomKilled } = container.state;
        const events = evidence.eventsOf(container).filter(({ time }) => msBetween(startedAt, time) > -1000);
        const event = events.findLast(({ action, time }) => action === "oom" && time >= startedAt);
        const logged = run.records.findLast((record) => says(record, "child-killed"));
        // Older engines keep the flag from the run before, so alone it counts only in a first run.
        const isStale = finishedAt !== undefined && (!logged || events.some(({ action }) => action === "start"));
        const flagged = oomKilled && !isStale ? (logged?.time ?? startedAt) : undefined;
        const time = run.exit ? run.exit.oomAt : (event?.time ?? flagged);
        if (!time || (run.exit && msBetween(time, run.exit.time) > 60_000)) return undefined;
        const verdict = outOfMemory(subject, time, "a child process");
        const then = run.exit
          ? `The main process then exited with code ${run.exit.code}.`
          : `${name} itself is still running.`;
        return {
          ...verdict,
          severity: run.exit || evidence.engine.now - Date.parse(time) < 3_600_000 ? "fault" : "warning",
          cause: `${verdict.cause} ${then}`,
          quotes: [...(verdict.quotes ?? []), ...(logged ? [recordQuote(container, logged)] : [])],
        };
      },
    },
  ],
  clues: [
    {
      id: "child-killed",
      recognises: "Its log says that a child process was killed, and the engine no longer knows why.",
      on: ["child-killed"],
      judge(subject) {
        const limit = memoryLimitOf(subject.container);
        if (!limit) return undefined;
        const cause = `A child process of ${subject.name} was killed with SIGKILL, most likely by the kernel for running out of memory at the ${formatBytes(limit)} limit.`;
        return { confidence: "likely", cause, ...raiseMemory(subject, limit) };
      },
    },
  ],
  last: [
    {
      id: "restarted-silently",
      recognises: "It keeps restarting with no error in its log, and the events that held its exit code have expired.",
      judge(subject) {
        const { container, name, run, clues } = subject;
        const limit = memoryLimitOf(container);
        if (!run.exit || run.exit.code !== undefined || clues.length > 0 || !limit) return undefined;
        return {
          confidence: "possible",
          cause: `${name} ended without a word in its log, as it would if the kernel killed it for running out of memory at its ${formatBytes(limit)} limit. The events that held its exit code have expired.`,
          fix: "The kernel's log shows whether it was memory. If so, raise the limit:",
          commands: [KERNEL_LOG, ...raiseMemory(subject, limit).commands],
        };
      },
    },
  ],
};
