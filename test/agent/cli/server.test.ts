import { execFileSync } from "node:child_process";
import { expect, onTestFinished, test } from "vitest";
import { startServer } from "../../../packages/agent/src/core/server.ts";
import { SNAPSHOT } from "../../e2e/whydown.ts";

test("a server that dies fails the call in flight, and is started again for the next", async () => {
  const server = startServer([`--from=${SNAPSHOT}`]);
  onTestFinished(() => server.close());
  await server.client();
  const pid = Number(execFileSync("pgrep", ["-P", String(process.pid), "-f", "server.js"], { encoding: "utf8" }));
  expect(pid).toBeGreaterThan(0);

  process.kill(pid, "SIGKILL");
  await expect(server.call("list_containers", {})).rejects.toMatchObject({ code: "server-died" });
  expect((await server.call("list_containers", { state: "all" })).text).toContain("front");
});
