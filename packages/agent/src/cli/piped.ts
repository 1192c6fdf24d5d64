import type { Readable } from "node:stream";

export type PipeLimits = { hintMs: number; silenceMs: number; totalMs: number; bytes: number };

const LIMITS: PipeLimits = { hintMs: 700, silenceMs: 5000, totalMs: 20_000, bytes: 4 * 2 ** 20 };

/** Reads the end of what is piped in. A pipe may never close: a followed log, or a stdin that a caller left open. */
export async function readPiped(input: Readable, say: (notice: string) => void, limits = LIMITS): Promise<string> {
  const chunks: Buffer[] = [];
  let size = 0;
  let cut = false;

  const hint = setTimeout(say, limits.hintMs, "Reading standard input…");
  const timers = [hint];
  const closed = await new Promise<boolean>((resolve) => {
    const silence = setTimeout(resolve, limits.silenceMs, false);
    timers.push(silence, setTimeout(resolve, limits.totalMs, false));
    input.on("end", () => resolve(true)).on("error", () => resolve(true));
    input.on("data", (chunk: Buffer) => {
      silence.refresh();
      chunks.push(chunk);
      size += chunk.length;
      while (size - (chunks[0]?.length ?? 0) >= limits.bytes) {
        size -= chunks.shift()?.length ?? 0;
        cut = true;
      }
    });
  });
  timers.forEach(clearTimeout);
  input.destroy();

  if (!closed) say(`Standard input is still open; going on ${size > 0 ? "with what came" : "without it"}.`);
  const text = new TextDecoder().decode(Buffer.concat(chunks).subarray(-limits.bytes)).replaceAll("\r\n", "\n");
  if (!cut && size <= limits.bytes) return text;
  say(`The piped text is long; only its last ${limits.bytes / 2 ** 20} MB are read.`);
  // The cut may have split a secret from the name by which it would be masked.
  return text.slice(text.trimEnd().indexOf("\n") + 1);
}
