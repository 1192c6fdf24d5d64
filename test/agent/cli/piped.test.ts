import { PassThrough, Readable } from "node:stream";
import { afterEach, expect, test, vi } from "vitest";
import { readPiped } from "../../../packages/agent/src/cli/piped.ts";

afterEach(() => vi.useRealTimers());

test("drops a BOM and CRs, and survives bytes that are not text", async () => {
  const bytes = Buffer.concat([Buffer.from("\uFEFFcafé\r\nb"), Buffer.from([0xff])]);
  const say = vi.fn();
  expect(await readPiped(Readable.from([...bytes].map((byte) => Buffer.from([byte]))), say)).toBe("café\nb\uFFFD");
});

test("keeps the end of a long log, from the start of a line, and says so", async () => {
  const chunks = Array.from({ length: 200 }, () => Buffer.from("a routine line\n".repeat(4000)));
  const say = vi.fn();
  const text = await readPiped(Readable.from([...chunks, Buffer.from("fatal\n")]), say);
  expect(text.length).toBeLessThanOrEqual(4 * 2 ** 20);
  expect([text.slice(0, 15), text.slice(-6)]).toEqual(["a routine line\n", "fatal\n"]);
  expect(say).toHaveBeenCalledWith(expect.stringContaining("last 4 MB"));
});

test("goes on without a stdin that neither sends nor closes", async () => {
  vi.useFakeTimers();
  const say = vi.fn();
  const reading = readPiped(new PassThrough(), say);
  await vi.runAllTimersAsync();
  expect(await reading).toBe("");
  expect(say).toHaveBeenLastCalledWith(expect.stringContaining("without it"));
});

test("waits for a slow writer, but not for a followed log", async () => {
  vi.useFakeTimers();
  const input = new PassThrough();
  const reading = readPiped(input, vi.fn());
  setInterval(() => input.emit("data", Buffer.from("tick\n")), 3000);
  await vi.advanceTimersByTimeAsync(60_000);
  expect(await reading).toBe("tick\n".repeat(6));
});
