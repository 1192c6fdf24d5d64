/** Someone asked the engine to stop it. */

import { msBetween } from "../../../engine/time.ts";
import { argvOf } from "../../../evidence/container.ts";
import { SIGNAL_NAMES } from "../../../evidence/run.ts";
import { bringBack } from "../../../fixes/restart.ts";
import { mentions } from "../../../logs/signals.ts";
import { duration } from "../../../shared/words.ts";
import type { Rules } from "../../rule.ts";
import { quote, said } from "../../shared/quotes.ts";

export const stopRequests: Rules = {
  first: [
    {
      id: "stop-timed-out",
      recognises: "It was asked to stop, did not in time, and was killed. That is exit 137 without a lack of memory.",
      judge(subject) {
        const { container, name, run } = subject;
        const [asked, forced] = run.exit?.kills.slice(-2) ?? [];
        if (!asked || asked.signal === 9 || forced?.signal !== 9) return undefined;
        const signal = SIGNAL_NAMES[asked.signal ?? 15];
        const heard = run.records.findLast(
          (record) => msBetween(asked.time, record.time) > -100 && mentions(record, "shutting-down"),
        );
        const isShell = /^(\S*\/)?(ba)?sh$|\.sh$/.test(argvOf(container)[0] ?? "");
        const why = heard
          ? `It had begun to shut down, and needed longer: it logged ${said(heard.text)}.`
          : `Its main process${isShell ? ", a shell that does not pass signals on," : ""} showed no sign of acting on ${signal}.`;
        return {
          confidence: "certain",
          severity: "warning",
          cause: `${name} was stopped on request (docker stop), did not exit within the ${duration(msBetween(asked.time, forced.time))} timeout, and was killed with SIGKILL. ${why} Exit code 137 here is not a lack of memory.`,
          ...bringBack(
            subject,
            `So that it stops cleanly, ${heard ? "raise --stop-timeout (stop_grace_period)" : `handle ${signal}, start the program with exec, or use --init`}. To bring it back:`,
          ),
          quotes: [asked, forced].map(({ signal: number = 15, time }) =>
            quote(container, "events", `sent ${SIGNAL_NAMES[number]} on request`, time),
          ),
        };
      },
    },
    {
      id: "asked-to-stop",
      recognises: "Someone stopped or killed it through the engine.",
      judge(subject) {
        const { container, name, run } = subject;
        const asked = run.exit?.kills.at(-1);
        if (!asked || container.state.status === "restarting") return undefined;
        const signal = SIGNAL_NAMES[asked.signal ?? 15];
        const how =
          asked.signal === 9
            ? "killed on request (docker kill or rm -f)"
            : `stopped on request (docker stop${asked.signal === 2 ? ", or Ctrl-C while attached" : ", or Compose"})`;
        return {
          confidence: "certain",
          severity: "warning",
          cause: `${name} was ${how}; it did not crash. The engine sent it ${signal}, and it exited with code ${run.exit?.code}${asked.signal === 9 ? ", which here is not a lack of memory" : ""}. The engine does not record who asked.`,
          ...bringBack(subject, `If it should be running, start ${name} again:`),
          quotes: [
            quote(container, "events", `sent ${signal} on request; exited with code ${run.exit?.code}`, asked.time),
          ],
        };
      },
    },
  ],
};
