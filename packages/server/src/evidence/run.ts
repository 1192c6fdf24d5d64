/** Which run of a container is to be explained, how it ended, and what it logged. */
import type { Container, EngineEvent } from "../engine/records.ts";
import { msBetween } from "../engine/time.ts";
import { type LogRecord, toRecords } from "../logs/records.ts";
import { runStart } from "../logs/runs.ts";
import type { Evidence } from "./evidence.ts";

export type Exit = {
  /** Unknown once the container has started again and the event has expired. */
  code?: number;
  time: string;
  /** The kernel killed a process for memory during the run. */
  oomAt?: string;
  /** Signals that the engine sent at someone's request, just before the end. */
  kills: EngineEvent[];
  /** The events reach back to before the end, so a request to stop would show. */
  witnessed: boolean;
};

export type Run = {
  /** Undefined while it is still going. */
  exit?: Exit;
  lastedMs?: number;
  records: LogRecord[];
  /** False when the log could not be read. */
  logged: boolean;
};

const LONGEST_STOP_MS = 10 * 60_000;
const STOP_SIGNALS = [2, 3, 9, 15, 28];

export const SIGNAL_NAMES: Record<number, string> = {
  1: "SIGHUP",
  2: "SIGINT",
  3: "SIGQUIT",
  9: "SIGKILL",
  10: "SIGUSR1",
  12: "SIGUSR2",
  15: "SIGTERM",
  28: "SIGWINCH",
};

/** The program itself chose to fail. Codes from 128 up stand for signals. */
export const isErrorCode = (code: number): boolean => code > 0 && code < 128;

/** The run that is going now, or else the last one. */
export function latestRun(evidence: Evidence, container: Container): Run {
  const { status, startedAt, finishedAt, exitCode, oomKilled, restarts } = container.state;
  const log = evidence.log(container);
  const lines = log?.lines ?? [];
  const firstRun = restarts === 0 && msBetween(lines[0]?.time ?? "", startedAt ?? "") < 400;
  const start = firstRun || !startedAt ? 0 : runStart(lines, startedAt);
  const records = toRecords(lines.slice(start));
  if (["running", "paused", "created"].includes(status) || !finishedAt) return { records, logged: !!log };
  // The times and events of a container that the engine refused to start are those of its run before.
  if (container.state.error)
    return { exit: { code: exitCode, time: finishedAt, kills: [], witnessed: false }, records: [], logged: true };
  const exit = exitOf(evidence.eventsOf(container), startedAt ?? "", finishedAt);
  // A quick run can log all it has to say well before the engine notes its start.
  const quick = records.length === 0 && msBetween(lines.at(-1)?.time ?? "", finishedAt) < 1000;
  return {
    exit: { ...exit, code: exitCode, oomAt: exit.oomAt ?? (oomKilled ? finishedAt : undefined) },
    lastedMs: startedAt ? msBetween(startedAt, finishedAt) : undefined,
    records: quick ? toRecords(lines.slice(runStart(lines, lines.at(-1)?.time ?? ""))) : records,
    logged: !!log,
  };
}

/** The run before a restart. The engine resets the exit code and the OOM flag at each start, so only events have them. */
export function previousRun(evidence: Evidence, container: Container): Run | undefined {
  const { status, startedAt, finishedAt, restarts } = container.state;
  if (status !== "running" || restarts === 0 || !startedAt || !finishedAt) return undefined;
  const events = evidence.eventsOf(container).filter(({ time }) => time < startedAt);
  const death = events.findLast(({ action }) => action === "die");
  const began = events.findLast(({ action, time }) => action === "start" && time < (death?.time ?? ""))?.time;
  const log = evidence.log(container);
  const lines = log?.lines.slice(0, runStart(log.lines, startedAt)) ?? [];
  const own = began ? lines.slice(runStart(lines, began)) : lines;
  return {
    exit: { ...exitOf(events, began ?? "", finishedAt), code: death?.exitCode },
    lastedMs: began ? msBetween(began, finishedAt) : undefined,
    records: toRecords(own.length > 0 ? own : lines),
    logged: !!log,
  };
}

function exitOf(events: EngineEvent[], began: string, time: string): Exit {
  const during = events.filter((event) => event.time >= began);
  return {
    time,
    oomAt: during.findLast(({ action }) => action === "oom")?.time,
    kills: during.filter(
      (event) =>
        event.action === "kill" &&
        STOP_SIGNALS.includes(event.signal ?? 15) &&
        msBetween(event.time, time) < LONGEST_STOP_MS,
    ),
    witnessed: events.some(({ action, time: at }) => action === "die" && Math.abs(msBetween(time, at)) < 5000),
  };
}
