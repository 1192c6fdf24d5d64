import { ollamaAddress } from "@whydown/server/ollama-address";
import { Problem, type Status } from "@whydown/server/results";
import * as z from "zod";
import { lookUp } from "./ollama/http.ts";
import { chooseModel } from "./ollama/models.ts";
import { printable } from "./printable.ts";

type Part = Status["parts"][number];

/** Never rejects. */
export async function modelStatus(wanted?: string): Promise<Status["parts"]> {
  const ollama = await part("Ollama", async () => {
    const { version } = await lookUp("/api/version", z.object({ version: z.string() }));
    const { url, remoteHost } = ollamaAddress();
    return `${printable(version)} at ${url}${remoteHost ? ", on another machine" : ""}`;
  });
  if (ollama.state !== "ok") return [ollama];
  const model = await part("Model", async () => {
    const { name, callsTools } = await chooseModel(wanted);
    return `${name}, ${callsTools ? "with tool calling" : "choosing tools through a JSON schema"}`;
  });
  return [ollama, model];
}

async function part(name: string, detail: () => Promise<string>): Promise<Part> {
  try {
    return { name, state: "ok", detail: await detail(), fix: null };
  } catch (error) {
    const { code, message, fix } = Problem.from(error);
    return { name, state: code === "no-ollama" || code === "no-model" ? "absent" : "broken", detail: message, fix };
  }
}
