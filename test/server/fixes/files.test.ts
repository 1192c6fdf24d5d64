import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, expect, test } from "vitest";
import { replaceInFile } from "../../../packages/server/src/fixes/files.ts";
import type { Target } from "../../../packages/server/src/fixes/shell.ts";

const scratch = mkdtempSync(join(tmpdir(), "whydown-"));
afterAll(() => rmSync(scratch, { recursive: true }));

// The printed `sed -i` is in the GNU form.
test.skipIf(process.platform === "darwin").each([
  ["host = db", "host = pg"],
  ["db_host = db", "db_host = pg"],
  ["db.host=db", "db.host=pg"],
])("the printed sed changes the value in %j, and not its key", (text, expected) => {
  const source = join(scratch, "app.conf");
  writeFileSync(source, `${text}\n`);
  const mounts = [{ type: "bind", source, target: "/app.conf" }];
  const target = { evidence: { engine: { cli: ["docker"] } }, container: { name: "app", state: {}, mounts } } as Target;
  const [sed] = replaceInFile(target, { path: "/app.conf", number: 1, text }, "db", "pg").commands;
  execFileSync("sh", ["-c", sed]);
  expect(readFileSync(source, "utf8")).toBe(`${expected}\n`);
});
