/** The answers when no other rule has one. */

import { flag, isUp, portTexts, stateText } from "../../evidence/container.ts";
import { recreate } from "../../fixes/recreate.ts";
import { atLeast } from "../../logs/levels.ts";
import { listed, plural } from "../../shared/words.ts";
import type { Rules } from "../rule.ts";
import { quote, recordQuote, said } from "../shared/quotes.ts";

export const nothingFound: Rules = {
  last: [
    {
      id: "running-normally",
      recognises: "It is up, and nothing that can be read is wrong.",
      judge({ evidence, container, name, run }) {
        if (!isUp(container) || run.exit) return undefined;
        const state = stateText(container, evidence.engine.now);
        const errors = run.records.filter(({ level }) => atLeast(level, "error"));
        const last = errors.at(-1);
        const noise = last
          ? ` The ${plural(errors.length, "error")} in its log did not stop it: it recovered, or they concern single requests. The last was ${said(last.text, 160)}.`
          : "";
        const starting = container.health?.status === "starting" ? " Its health check has not passed yet." : "";
        const ports =
          container.ports.length > 0 ? ` It publishes ${listed(portTexts(container))}.` : " It publishes no port.";
        return {
          // What it fails to do without a word can't be seen from here.
          confidence: "likely",
          severity: "ok",
          cause: `${name} is running normally (${state}); nothing is wrong ${run.logged ? "in its state or log" : "with its state, and its log was not read"}.${noise}${starting}${ports}`,
          quotes: [quote(container, "state", state), ...(last ? [recordQuote(container, last)] : [])],
        };
      },
    },
    {
      id: "unexplained",
      recognises: "It failed, and the evidence does not say why. The finding says what is missing.",
      judge(subject) {
        const { container, name, run } = subject;
        const code = run.exit?.code;
        const ended = `${name} ${container.state.status === "dead" ? "is dead" : "exited"}${code === undefined ? "" : ` with code ${code}`}, and the cause is not established`;
        const driver = flag(container, "--log-driver");
        if (container.state.status === "removed")
          return {
            confidence: "possible",
            cause: `${ended}: its logs are gone.`,
            fix: "Run it again without --rm, so that its log is kept.",
          };
        if (!run.logged) {
          return {
            confidence: "possible",
            cause: `${ended}: its logs can't be read${driver ? `, because its log driver is ${driver}` : ""}.`,
            ...(driver &&
              recreate(subject, "Run it with a log that can be read, and ask again", {
                set: [["--log-driver", "local"]],
              })),
          };
        }
        const last = run.records.slice(-3);
        return {
          confidence: "possible",
          cause: `${ended}: ${last.length > 0 ? `no line of its log is clearly an error. It ends with ${last.map(({ text }) => said(text, 160)).join(", ")}` : "it logged nothing"}.`,
          fix: "Turn up the program's logging, send it to standard output, and start it again.",
          quotes: last.map((record) => recordQuote(container, record)),
        };
      },
    },
  ],
};
