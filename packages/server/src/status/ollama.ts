import * as z from "zod";
import { ollamaAddress } from "../shared/ollama-address.ts";
import { listed } from "../shared/words.ts";
import { absent, ok, type Part, part } from "./part.ts";

const WAIT_MS = 2000;

const tagsSchema = z.object({ models: z.array(z.object({ name: z.string() })) });

/** For clients that bring their own model, so it only says what is there. */
export async function ollamaParts(signal: AbortSignal): Promise<Part[]> {
  const ollama = await part("Ollama", async () => {
    const { url } = ollamaAddress();
    const response = await fetch(`${url}/api/tags`, {
      signal: AbortSignal.any([signal, AbortSignal.timeout(WAIT_MS)]),
      redirect: "error",
    }).catch(() => undefined);
    if (!response?.ok) return absent(`Nothing answers at ${url}. Only whydown's own chat needs it.`, "ollama serve");
    const { models } = tagsSchema.parse(await response.json());
    return ok(`at ${url}, with ${listed(models.map(({ name }) => name)) || "no model"}`);
  });
  return [ollama];
}
