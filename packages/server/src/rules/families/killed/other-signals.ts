/** It died of a signal that neither a request to the engine nor an OOM kill accounts for. */

import { formatBytes } from "../../../engine/sizes.ts";
import { isPodman } from "../../../engine/target.ts";
import { msBetween } from "../../../engine/time.ts";
import { argvOf, flag, hasFlag, isUp } from "../../../evidence/container.ts";
import { SIGNAL_NAMES } from "../../../evidence/run.ts";
import { recreate } from "../../../fixes/recreate.ts";
import { bringBack } from "../../../fixes/restart.ts";
import { update } from "../../../fixes/update.ts";
import { says } from "../../../logs/signals.ts";
import { duration } from "../../../shared/words.ts";
import type { Rules } from "../../rule.ts";
import { KERNEL_LOG, memoryLimitOf } from "../../shared/memory.ts";
import { quote, recordQuote, said } from "../../shared/quotes.ts";

const CRASHES: Record<number, [signal: string, meaning: string]> = {
  132: ["SIGILL", "an illegal instruction, as when a program is built for CPU features that this host lacks"],
  133: ["SIGTRAP", "a trap"],
  134: ["SIGABRT", "it aborted itself, as on a failed assertion"],
  135: ["SIGBUS", "a bus error, as when shared memory or a mapped file runs out"],
  136: ["SIGFPE", "an arithmetic error, such as a division by zero"],
  139: ["SIGSEGV", "a segmentation fault, which is a bug in the program or a native library"],
  141: ["SIGPIPE", "it wrote to a closed pipe or socket"],
  152: ["SIGXCPU", "it used up its CPU time limit (ulimit cpu)"],
  153: ["SIGXFSZ", "it wrote past its file size limit (ulimit fsize)"],
  159: ["SIGSYS", "its seccomp profile forbids a system call that it made"],
};

export const otherSignals: Rules = {
  first: [
    {
      id: "killed-by-health-check",
      recognises: "Its own health check kills it when the check fails.",
      judge({ container, name, run }) {
        const test = container.health?.test.slice(1).join(" ") ?? "";
        const last = container.health?.results.at(-1);
        if (
          !run.exit ||
          !/\b(?:p?kill|killall)\b(?! -0)/.test(test) ||
          (last && msBetween(last.end, run.exit.time) > 15_000)
        )
          return undefined;
        const failure = [last?.output.trim(), run.records.findLast(({ status = 0 }) => status >= 400)?.text].find(
          Boolean,
        );
        return {
          confidence: "likely",
          cause: `${name} was stopped by its own health check, ${said(test, 160)}, which kills the main process when it fails.${failure ? ` It failed with ${said(failure)}.` : ""}`,
          fix: "Correct what the check asks for, and take the kill out of it.",
        };
      },
    },
    {
      id: "engine-restarted",
      recognises: "It went down with the host or the engine, and no restart policy brought it back.",
      judge(subject) {
        const { evidence, container, name, run, clues } = subject;
        const { exit } = run;
        if (
          !exit ||
          exit.witnessed ||
          container.state.error ||
          /always|unless/.test(flag(container, "--restart") ?? "")
        )
          return undefined;
        const near = (time: string | undefined, ms: number): boolean => Math.abs(msBetween(exit.time, time ?? "")) < ms;
        const others = evidence.containers.filter(
          (other) => other !== container && near(other.state.finishedAt, 12_000),
        );
        const cameBack = others.filter((other) => isUp(other) && hasFlag(other, "--restart"));
        const cutOff = exit.code === 255 && !clues.some(({ last }) => near(last, 1000));
        if (
          !cutOff &&
          !([0, 137, 143].includes(exit.code ?? 1) && cameBack.length > 0 && !exit.oomAt && (run.lastedMs ?? 0) > 2000)
        )
          return undefined;
        return {
          confidence: cutOff && others.length > 0 ? "certain" : "likely",
          cause: `${name} went down when the host or the Docker daemon restarted, and it has no restart policy that would bring it back. ${cutOff ? "Exit code 255 is what the engine records for a container that it finds dead when it starts." : `${cameBack[0]?.name} stopped at the same moment and came back by its policy.`}`,
          ...update(subject, "Give it a restart policy", ["--restart", "unless-stopped"]),
          quotes: others
            .slice(0, 2)
            .map((other) => quote(other, "state", "stopped at the same moment", other.state.finishedAt)),
        };
      },
    },
  ],
  last: [
    {
      id: "crash-signal",
      recognises: "It died of a crash signal, such as SIGSEGV or SIGABRT.",
      judge(subject) {
        const { container, name, run, clues } = subject;
        const [signal, meaning] = CRASHES[run.exit?.code ?? 0] ?? [];
        if (!signal) return undefined;
        const last = clues[0]?.record ?? run.records.at(-1);
        return {
          // The kernel turns process 1's own abort into a segmentation fault.
          confidence:
            clues.length === 0 && signal === "SIGSEGV" && !hasFlag(container, "--ulimit") ? "certain" : "likely",
          cause: `${name} crashed with ${signal} (exit code ${run.exit?.code}): ${meaning}.${hasFlag(container, "--ulimit") ? ` It runs with ulimit ${container.flags["--ulimit"]?.join(", ")}.` : ""}${last ? ` Its last words were ${said(last.text)}.` : ""}`,
          ...bringBack(
            subject,
            "If the image or its input changed lately, go back to the last good one; otherwise report the crash to the program's authors. To try again:",
          ),
          quotes: last && [recordQuote(container, last)],
        };
      },
    },
    {
      id: "killed-from-outside",
      recognises: "It got SIGKILL, with no sign of who sent it. Exit 137 alone is not a lack of memory.",
      judge(subject) {
        const { container, name, run } = subject;
        if (run.exit?.code !== 137) return undefined;
        const timer = /\btimeout\b.{0,30}(?:KILL|-9|-k)/.exec(argvOf(container).join(" "));
        if (timer) {
          const cause = `${name} was killed with SIGKILL by the timeout in its own command, after ${duration(run.lastedMs ?? 0)}. The kernel recorded no OOM kill.`;
          return { confidence: "likely", cause, fix: "Allow it longer in that command, or find why the work is slow." };
        }
        const limit = memoryLimitOf(container);
        if (isPodman(subject.evidence.engine)) {
          const suspects = `${limit ? `the kernel at its ${formatBytes(limit)} memory limit, ` : ""}a stop that timed out, or a kill`;
          return {
            confidence: "possible",
            cause: `${name} was killed with SIGKILL (exit code 137), and Podman does not record by whom: ${suspects}.`,
            fix: "The kernel's log shows whether it was memory:",
            commands: [KERNEL_LOG],
          };
        }
        const sender = run.exit.witnessed
          ? "from outside Docker: the engine recorded neither a request to stop it nor an OOM kill. That leaves a kill by a process on the host or inside it, or the host's own memory running out"
          : "with no OOM kill recorded, so most likely by docker kill or a docker stop that timed out. The events that would tell have expired";
        return {
          confidence: "likely",
          cause: `${name} was killed with SIGKILL (exit code 137) ${sender}.${limit ? ` An OOM record can get lost, so its ${formatBytes(limit)} memory limit is not ruled out.` : ""}`,
          fix: "The kernel's log shows whether it was memory:",
          commands: [KERNEL_LOG, ...bringBack(subject, "").commands],
        };
      },
    },
    {
      id: "signalled",
      recognises: "It shut down on a signal whose sender is not on record.",
      judge(subject) {
        const { container, name, run } = subject;
        const { code = 1, witnessed } = run.exit ?? {};
        const logged = run.records.slice(-12).findLast((record) => says(record, "stop-signal"));
        if (!SIGNAL_NAMES[code - 128] && !(code === 0 && logged)) return undefined;
        if (logged?.text.includes("WINCH") && hasFlag(container, "--tty")) {
          return {
            confidence: "likely",
            cause: `${name} runs attached to a terminal (--tty), and resizing that window sent it SIGWINCH, which it takes as a request to stop. It logged ${said(logged.text)}.`,
            ...recreate(subject, "Run it detached, without a terminal", { drop: [["--tty"], ["--interactive"]] }),
            quotes: [recordQuote(container, logged)],
          };
        }
        const sender = witnessed
          ? "The engine recorded no docker stop, so it came from a process on the host or inside the container."
          : "That is what docker stop or a shutdown of the host sends; the events that would tell have expired.";
        return {
          confidence: "likely",
          severity: witnessed ? "fault" : "warning",
          cause: `${name} was told to stop by ${SIGNAL_NAMES[code - 128] ?? "a signal"}, and shut down with exit code ${code}; it did not crash. ${sender}`,
          ...bringBack(subject, `If it should be running, start ${name} again:`),
          quotes: logged && [recordQuote(container, logged)],
        };
      },
    },
  ],
};
