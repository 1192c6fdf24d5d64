/** The call to the one tool that a small model has chosen. */
import { posix } from "node:path";
import { type BaseMessage, HumanMessage } from "@langchain/core/messages";
import { mentions } from "../../check/words.ts";
import { sentencesOf } from "../../findings-text.ts";
import type { Inquiry } from "../../inquiry.ts";
import { askForCalls } from "../ask-for-calls.ts";
import { CHANGE_TOOL } from "../change-request.ts";
import type { Desk } from "../desk.ts";
import { EXAMPLES } from "../examples.ts";
import { callMessage, definition, signature } from "../messages.ts";
import type { Call, Tool } from "../toolbox.ts";
import type { Kind } from "./kinds.ts";
import { inOwnWords, strayOptions } from "./own-words.ts";

export async function fillCall(desk: Desk, kind: Kind, request: string, system: BaseMessage): Promise<Call> {
  const { name } = kind.tool;
  const [subject] = desk.inquiry.turn.subject;
  if (name === "diagnose") return diagnosisOf(desk.inquiry);
  // The list has each container's image and ports.
  if (name === "inspect_container" && !subject) return { name: "list_containers", args: {} };
  if (kind.fills.length === 0) return { name, args: aboutSubject(desk, kind.tool) };

  const args = await askForArguments(desk, narrowed(kind), request, system);
  // Asked what api has logged, it searches api's log for "api".
  if (subject?.split(/[-_]/).includes(String(args.search).toLowerCase())) delete args.search;
  // The subject is surer than the model's spelling of it. But nobody is told to stop a container that was not named.
  if (kind.tool.properties.container && name !== CHANGE_TOOL.name) {
    const isEverywhere = !subject || (args.container === "all" && mentions(request, "all"));
    args.container = name === "container_logs" && isEverywhere ? "all" : subject;
  }
  return { name, args };
}

export function diagnosisOf({ turn: { subject } }: Inquiry): Call {
  return { name: "diagnose", args: subject.length > 0 ? { containers: subject } : {} };
}

async function askForArguments(desk: Desk, tool: Tool, request: string, system: BaseMessage): Promise<Call["args"]> {
  const native = desk.model.callsTools;
  const examples = EXAMPLES.filter(({ name }) => name === tool.name);
  const requests = [...examples.map((example) => example.request), request];
  const messages = requests.flatMap((text, index) => [
    new HumanMessage(index === 0 && !native ? `${signature(tool)}\n${text}` : text),
    ...examples.slice(index, index + 1).map((example) => callMessage(example, native)),
  ]);
  const prompt = { messages: [system, ...messages], tools: native ? [definition(tool)] : undefined };
  const ask = async (offered: Tool, isNative: boolean): Promise<Call["args"]> => {
    const [call] = await askForCalls((rest) => desk.chat({ ...rest, ...prompt }), [offered], isNative);
    return call?.args ?? {};
  };

  const args = await ask(tool, native);
  // The server finds a file by its name better than the model guesses the folder.
  if (typeof args.path === "string" && !request.includes(args.path)) args.path = posix.basename(args.path);
  // It gets one chance to take from the request a text that it made up.
  const texts = strayOptions(args, tool, request).filter((key) => tool.properties[key]?.type === "string");
  if (texts.length > 0 && !desk.isDigging) {
    const second = await ask(inOwnWords(args, tool, texts, request), false);
    for (const key of texts) args[key] = second[key] ?? args[key];
  }
  for (const key of strayOptions(args, tool, request)) delete args[key];
  return args;
}

/** An optional container is given only if this question names it: "what is using the memory?" is about all of them. */
function aboutSubject({ inquiry: { named, turn } }: Desk, { properties, required }: Tool): Call["args"] {
  if (required.includes("container")) return { container: turn.subject[0] };
  return properties.containers && named.length > 0 ? { containers: named } : {};
}

function narrowed({ tool, fills }: Kind): Tool {
  if (tool.isProbe) return tool;
  const properties = Object.entries(tool.properties)
    .filter(([key]) => fills.includes(key))
    .map(([key, { description, ...rest }]) => [key, rest]);
  return { ...tool, description: sentencesOf(tool.description)[0] ?? "", properties: Object.fromEntries(properties) };
}
