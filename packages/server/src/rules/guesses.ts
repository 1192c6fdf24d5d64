/** When the question holds a guess that the evidence rules out, the finding says so. */
import type { Explained } from "./rule.ts";
import { rootOf } from "./shared/chain.ts";

/** `fits` matches the IDs of the rules that bear the guess out. */
type Guess = { asked: RegExp; fits: RegExp; against(verdict: Explained): string | undefined };

const settled = (verdict: Explained): boolean => verdict.confidence !== "possible" && verdict.run.logged;

const GUESSES: Guess[] = [
  {
    asked: /memory|\boom|\bram\b/i,
    fits: /memory|heap|allocation|child-killed|killed-from-outside|stop-timed-out/,
    against: ({ run: { exit }, container }) =>
      exit?.oomAt || container.state.oomKilled || (exit && exit.code === undefined)
        ? undefined
        : `Memory was not the cause: the engine recorded no OOM kill${exit && exit.code !== 137 ? `, and the exit code is ${exit.code}, not 137` : ""}.`,
  },
  {
    asked: /\b(?:disk|space|storage)\b/i,
    fits: /no-space|shared-memory/,
    against: (verdict) =>
      settled(verdict) ? "The disk was not the cause: no error is about a lack of space." : undefined,
  },
  {
    asked: /permission|\bchmod|\bchown/i,
    fits: /access|denied|capability|executable|too-open|low-port|read-only/,
    against: (verdict) => (verdict.confidence === "certain" ? "File permissions were not the cause." : undefined),
  },
  {
    asked: /\b(?:someone|somebody|anyone|anybody|who)\b|\bdid (?:i|we) (?:stop|kill)/i,
    fits: /stop|signalled|killed-from-outside/,
    against: ({ run: { exit } }) =>
      exit?.witnessed && exit.kills.length === 0
        ? "Nobody stopped it through Docker: its events hold no such request."
        : undefined,
  },
];

export const ruledOut = (question: string, verdict: Explained): string[] =>
  GUESSES.filter(
    ({ asked, fits }) => verdict.severity !== "ok" && asked.test(question) && !fits.test(rootOf(verdict).rule),
  ).flatMap((guess) => guess.against(verdict) ?? []);
