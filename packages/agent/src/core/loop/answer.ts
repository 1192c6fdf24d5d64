import { AIMessageChunk } from "@langchain/core/messages";
import { parsePartialJson } from "@langchain/core/output_parsers";
import * as z from "zod";
import { type Basis, basisOf } from "../check/basis.ts";
import { objection } from "../check/objection.ts";
import { sentences } from "../check/sentences.ts";
import type { Desk } from "./desk.ts";
import { takesOneSentence } from "./method.ts";
import { planAnswer } from "./plan.ts";
import { clip } from "./tokens.ts";

const QUESTION_TOKENS = 60;
const ANSWER_SCHEMA = { type: "object", properties: { answer: { type: "string" } }, required: ["answer"] };

export async function answer(desk: Desk): Promise<void> {
  const { inquiry, entries, method } = desk;
  const plan = await planAnswer(desk);
  if (plan.task === null) return concede(desk, plan.notice);

  const { task, news, dataShown } = plan;
  const request = method.wording(task, clip(inquiry.turn.question, QUESTION_TOKENS));
  entries.push({ kind: "user", text: [...news, request].join("\n") });
  desk.wait(`${desk.model.name} is answering`);
  const basis = basisOf(inquiry, dataShown);
  const isBrief = takesOneSentence(task);
  if (await speak(desk, method.reply(desk, { maxTokens: desk.budget.answer }), basis, isBrief)) return;
  if ((!dataShown || news.length > 0) && (await speak(desk, secondTry(desk), basis, isBrief))) return;

  entries.push({ kind: "answer", text: dataShown ? "It is shown above." : "I can't tell from this." });
  if (dataShown) return;
  inquiry.showFindings();
  const failure = desk.calls.findLast(({ failed }) => failed)?.output;
  inquiry.recorder.emit({ type: "notice", text: failure ?? "The model added nothing that the evidence supports." });
}

function concede({ entries, inquiry }: Desk, notice: string | undefined): void {
  if (notice === undefined) return;
  entries.push({ kind: "answer", text: "I could not read that." });
  inquiry.recorder.emit({ type: "notice", text: notice });
}

/** Warmer, so that it can come out differently, and in a schema, so that it cannot be one more call. */
async function* secondTry(desk: Desk): AsyncGenerator<AIMessageChunk> {
  let reply = new AIMessageChunk("");
  for await (const chunk of desk.method.reply(desk, {
    maxTokens: desk.budget.answer,
    temperature: 0.5,
    format: ANSWER_SCHEMA,
  })) {
    reply = reply.concat(chunk);
  }
  const written = z.object({ answer: z.string() }).safeParse(parsePartialJson(reply.text)).data?.answer;
  yield new AIMessageChunk({ content: written ?? reply.text, response_metadata: reply.response_metadata });
}

/** Streams the sentences that pass the check, and tells whether there were any. */
async function speak(
  desk: Desk,
  reply: AsyncIterable<AIMessageChunk>,
  basis: Basis,
  isBrief: boolean,
): Promise<boolean> {
  const { recorder } = desk.inquiry;
  const said: string[] = [];
  let withheld = 0;
  let leadIn = "";
  try {
    for await (const sentence of sentences(reply)) {
      const reason = objection(sentence, basis, said);
      if (reason === "unsupported" || reason === "unsafe") withheld += 1;
      // "The line is:" waits for what it introduces, and goes if that does.
      const isLeadIn = !reason && sentence.trimEnd().endsWith(":");
      const whole = leadIn + sentence;
      leadIn = isLeadIn ? whole : "";
      if (reason || isLeadIn) continue;
      const text = said.length === 0 ? opening(whole, desk.model.small) : whole;
      recorder.emit({ type: "text", text });
      said.push(text);
      if (said.filter((each) => each.trim().includes(" ")).length >= (isBrief ? 1 : desk.budget.sentences)) break;
    }
  } finally {
    if (said.length > 0) desk.entries.push({ kind: "answer", text: said.join("").trim() });
  }
  if (said.length > 0 && withheld > 0 && !isBrief) {
    recorder.emit({ type: "notice", text: "Part of the model's answer was left out: it was unsupported or unsafe." });
  }
  return said.length > 0;
}

/** A small model agrees with whatever the question supposes, and then gives the facts that say otherwise. */
function opening(sentence: string, isSmall: boolean): string {
  return isSmall ? sentence.trimStart().replace(/^(?:Yes|No), /, "") : sentence.trimStart();
}
