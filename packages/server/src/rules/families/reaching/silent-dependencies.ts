/** It can't reach another container, and there is no error to go by. */

import { timeAt } from "../../../engine/time.ts";
import { isDown, isUp } from "../../../evidence/container.ts";
import { dialsInSettings } from "../../../evidence/dials.ts";
import { composeDependencies, containerAt } from "../../../evidence/neighbours.ts";
import { isErrorCode } from "../../../evidence/run.ts";
import { textClue } from "../../clues.ts";
import type { Rules } from "../../rule.ts";
import { follows } from "../../shared/chain.ts";
import { said } from "../../shared/quotes.ts";
import { outOfReach } from "./out-of-reach.ts";
import { wrongAddress } from "./wrong-address.ts";

/** The rules that can judge from settings alone. */
const BY_SETTINGS = [outOfReach, wrongAddress]
  .flatMap(({ clues = [] }) => clues)
  .filter(({ id }) => id !== "stale-address");

export const silentDependencies: Rules = {
  last: [
    {
      id: "dependency-failed",
      recognises: "It fails with no telling error, while a container that its settings name is down.",
      judge(subject) {
        const { evidence, container, name, run, clues } = subject;
        const code = run.exit?.code ?? 0;
        const unhealthy = !run.exit && container.health?.status === "unhealthy";
        if (!(unhealthy || isErrorCode(code)) || (run.exit && clues.some(({ record }) => record.trace)))
          return undefined;
        const named = dialsInSettings(container).flatMap(({ host }) => containerAt(evidence, container, host) ?? []);
        for (const peer of [...named, ...composeDependencies(evidence, container)]) {
          const after =
            peer.state.exitCode === 0 && !isDown(peer) && !named.includes(peer) ? undefined : subject.explain(peer);
          if (!after || (after.severity !== "fault" && isUp(peer)) || (run.exit && (after.time ?? "") > run.exit.time))
            continue;
          const [clue] = clues;
          const link = `${name} depends on it, and ${unhealthy ? "is unhealthy" : `exited with code ${code}`}${clue ? `: ${said(clue.record.text)}` : ""}.`;
          return follows(subject, after, link, "likely");
        }
        return undefined;
      },
    },
    {
      id: "cannot-reach",
      recognises: "It is up and logs no error, but the user asks, and its settings dial something that can't answer.",
      judge(subject) {
        const { evidence, container, name, run, question, clues } = subject;
        if (!question || run.exit || !isUp(container) || clues.length > 0 || container.health?.status === "healthy")
          return undefined;
        const blank = textClue("", timeAt(evidence.engine.now), "log");
        for (const rule of BY_SETTINGS) {
          const verdict = rule.judge(subject, blank);
          if (verdict?.standing)
            return {
              ...verdict,
              confidence: "likely",
              severity: "warning",
              cause: `${verdict.cause} ${name} is running, and logs no error about it.`,
            };
        }
        return undefined;
      },
    },
  ],
};
