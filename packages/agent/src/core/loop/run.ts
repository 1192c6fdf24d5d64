import { Annotation, END, START, StateGraph } from "@langchain/langgraph";
import type { Inquiry } from "../inquiry.ts";
import { createChat } from "../ollama/chat.ts";
import type { Model } from "../ollama/models.ts";
import type { SavedTurn } from "../saved-turn.ts";
import type { Server } from "../server-types.ts";
import { act, type Next } from "./act.ts";
import { answer } from "./answer.ts";
import { Desk, type LoopOptions } from "./desk.ts";
import { largeMethod } from "./large/method.ts";
import type { Method } from "./method.ts";
import { smallMethod } from "./small/method.ts";
import { clip } from "./tokens.ts";
import { type Call, loadTools, type Tool } from "./toolbox.ts";

const State = Annotation.Root({ calls: Annotation<Call[]>, steps: Annotation<number>, next: Annotation<Next> });

/** The model's part of a turn: choose ⇄ act, then answer. */
export async function runLoop(model: Model, inquiry: Inquiry, options: LoopOptions): Promise<void> {
  const tools = await loadTools(inquiry.server);
  const desk = new Desk(model, methodFor(model, tools, inquiry.past), tools, inquiry, options);
  const maxSteps = options.maxTurns ?? desk.budget.steps;
  desk.entries.push({ kind: "user", text: clip(inquiry.turn.question, desk.budget.question) });

  const graph = new StateGraph(State)
    .addNode("choose", async ({ steps }) => {
      desk.wait(`${model.name} is choosing what to read`);
      return { calls: await desk.method.choose(desk), steps: steps + 1 };
    })
    .addNode("act", async ({ calls, steps }) => {
      let next: Next = "answer";
      for (const call of calls) next = await act(desk, call);
      return { next: next === "choose" && steps >= maxSteps ? "answer" : next };
    })
    .addNode("answer", () => answer(desk))
    .addEdge(START, "choose")
    .addEdge("choose", "act")
    .addConditionalEdges("act", ({ next }) => next, { choose: "choose", answer: "answer", end: END })
    .addEdge("answer", END)
    .compile();
  // Each step heeds the turn's signal itself, so a cancelled one is over by the time that this returns.
  await graph.invoke({ steps: 0 }, { recursionLimit: maxSteps * 2 + 4 });
}

/** Has Ollama load the model, and read all that the next question will come after. */
export async function warmUp(
  model: Model,
  server: Server,
  turns: readonly SavedTurn[],
  signal: AbortSignal,
): Promise<void> {
  const prompt = methodFor(model, await loadTools(server), turns).opening("?");
  const chat = createChat(model, signal, { model: model.name, modelCalls: 0, promptTokens: 0, outputTokens: 0 });
  for await (const _ of chat({ ...prompt, maxTokens: 1 }));
}

function methodFor(model: Model, tools: readonly Tool[], past: readonly SavedTurn[]): Method {
  return model.small ? smallMethod(tools, past) : largeMethod(model, tools, past);
}
