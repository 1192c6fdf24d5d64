import * as z from "zod";
import { listed } from "../words.ts";
import { absent, ok, type Part, part } from "./part.ts";

const WAIT_MS = 2000;

const tagsSchema = z.object({ models: z.array(z.object({ name: z.string() })) });

/** For clients that bring their own model, so it only says what is there. */
export async function ollamaParts(signal: AbortSignal): Promise<Part[]> {
  const ollama = await part("Ollama", async () => {
    const setting = process.env.OLLAMA_HOST?.trim().replace(/^(?=:\d+$)/, "127.0.0.1") || "127.0.0.1";
    const url = new URL(
      setting.includes("://") ? setting : `http://${setting}${/:\d+$/.test(setting) ? "" : ":11434"}`,
    );
    if (/(^|\.)ollama\.(com|ai)\.?$/.test(url.hostname))
      return absent("OLLAMA_HOST is Ollama's cloud, which is not used.");
    const response = await fetch(new URL("/api/tags", url.origin), {
      signal: AbortSignal.any([signal, AbortSignal.timeout(WAIT_MS)]),
      redirect: "error",
    }).catch(() => undefined);
    if (!response?.ok)
      return absent(`Nothing answers at ${url.origin}. Only whydown's own chat needs it.`, "ollama serve");
    const { models } = tagsSchema.parse(await response.json());
    return ok(`at ${url.origin}, with ${listed(models.map(({ name }) => name)) || "no model"}`);
  });
  return [ollama];
}
