/** Asked to change something, the model only names the action. The command comes from here. */
import { containerListSchema, subjectSchema } from "@whydown/server/results";
import type { Inquiry } from "../inquiry.ts";
import type { Call, Outcome, Tool } from "./toolbox.ts";

const COMMANDS: Record<string, string> = {
  start: "start",
  stop: "stop",
  restart: "restart",
  kill: "kill",
  pause: "pause",
  unpause: "unpause",
  delete: "rm",
  remove: "rm",
};

export const CHANGE_TOOL: Tool = {
  name: "change_container",
  description: "When asked to start, stop, restart or delete a container: print the command for the user to run.",
  properties: { action: { type: "string", enum: Object.keys(COMMANDS) }, container: { type: "string" } },
  required: ["action"],
};

const READ_ONLY = "whydown only reads; it changes nothing.";
const REMOVAL = "That destroys its logs, its settings and the files that it wrote outside volumes. Stop it first.";
const SHELL_SAFE = /^\w[\w.-]*$/;

export async function describeChange({ action, ...args }: Call["args"], inquiry: Inquiry): Promise<Outcome> {
  const container = args.container ?? inquiry.turn.subject[0] ?? "";
  const subject = subjectSchema.parse((await inquiry.call("find_subject", { question: container })).data);
  const commands = await Promise.all(subject.containers.map((name) => command(String(action), name, inquiry)));
  const known = commands.flat();
  if (known.length === 0) {
    return { output: `${READ_ONLY} ${subject.note ?? "Name a container, and it prints the command."}`, failed: false };
  }
  const lines = [
    `${READ_ONLY} To ${action} it yourself:`,
    ...known,
    ...(COMMANDS[String(action)] === "rm" ? [REMOVAL] : []),
  ];
  return { output: lines.join("\n"), failed: false };
}

async function command(action: string, qualifiedName: string, inquiry: Inquiry): Promise<string[]> {
  const name = qualifiedName.split("/").at(-1);
  const { containers } = containerListSchema.parse(
    (await inquiry.call("list_containers", { state: "all", name })).data,
  );
  return containers
    .filter((found) => [found.name, `${found.host}/${found.name}`].includes(qualifiedName))
    .filter((found) => SHELL_SAFE.test(found.name))
    .map(({ cli, name }) => `  ${cli} ${COMMANDS[action]} ${name}`);
}
