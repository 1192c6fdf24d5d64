/** Finds the earlier turn that a question points back to, however long ago it left the model's context. */
import { sentencesOf } from "./findings-text.ts";
import type { SavedTurn } from "./saved-turn.ts";
import { modelText } from "./turn-recorder.ts";

const POINTING_BACK =
  /\b(?:remind me|go(?:ing)? back to|(?:I|we|you) (?:asked|said|found|showed|mentioned|looked at|told)|did (?:I|we|you) (?:ask|say|find|show|look)|my \w+ question)\b/i;
const ORDINALS = ["first start", "second", "third", "fourth", "fifth"];
/** They would match every turn, or the turns that pointed back before. */
const EMPTY_WORDS = new Set(
  "a about an and at did do does had i is it me my of one question remind s that the to was we were what which why with you".split(
    " ",
  ),
);

export type Recalled = { number: number; text: string };

export async function recall(question: string, past: readonly SavedTurn[]): Promise<Recalled | undefined> {
  if (past.length === 0 || !POINTING_BACK.test(question)) return undefined;
  const { default: MiniSearch } = await import("minisearch");
  const index = new MiniSearch({
    fields: ["asked", "found"],
    processTerm: (term) => !EMPTY_WORDS.has(term.toLowerCase()) && term.toLowerCase(),
  });
  for (const [id, turn] of past.entries()) {
    if (POINTING_BACK.test(turn.question)) continue;
    index.add({ id, asked: `${ORDINALS[id] ?? ""} ${turn.question}`, found: outcomeOf(turn) });
  }
  const id = Number(index.search(question, { boost: { asked: 2 }, fuzzy: 0.2 })[0]?.id ?? past.length - 1);
  const turn = past[id];
  const number = id + 1;
  return turn && { number, text: `Question ${number} was: ${turn.question}\n${outcomeOf(turn)}` };
}

/** What the user saw: the data that they asked for, or else the cause. */
export function outcomeOf({ events }: SavedTurn): string {
  const data = events.findLast((event) => event.type === "tool" && event.show);
  if (data?.type === "tool") return data.output;
  const cause = events.findLast((event) => event.type === "findings")?.diagnosis.findings[0]?.cause;
  return sentencesOf(cause ?? modelText(events))[0] ?? "";
}
