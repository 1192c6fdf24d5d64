// Recordings of one Compose stack with three unrelated faults, and of the same after each was mended.
import { expect, test } from "vitest";
import { toolsOn } from "../call.ts";

const broken = toolsOn(`${import.meta.dirname}/clinic-broken.json`);
const mended = toolsOn(`${import.meta.dirname}/clinic-mended.json`);
const findings = async (call, args = {}) => (await call("diagnose", args)).data.findings;

test("each fault is one finding, though both a server and its client log it", async () => {
  expect((await findings(broken)).map(({ rule, severity }) => `${severity} ${rule}`).sort()).toEqual([
    "fault certificate-file-expired",
    "fault connection-limit",
    expect.stringMatching(/^fault .*access/),
  ]);
});

test("of two servers that it dials, the expired certificate is that of the one with TLS", async () => {
  const [{ cause, commands }] = await findings(broken, { containers: ["reminders"] });
  expect(cause).toMatch(/^The TLS certificate of oakvet-sms-1, \/certs\/sms\.crt, expired/);
  expect(cause).not.toContain("queue");
  expect(commands[0]).toBe("docker restart oakvet-sms-1");
});

test("a server that logs nothing of its expired certificate is not called normal when asked about it", async () => {
  const [{ severity }] = await findings(broken, { containers: ["sms"], question: "is its cert expired?" });
  expect(severity).toBe("fault");
});

test("a connection limit names the largest pool, and restarts no victim", async () => {
  const [{ fix, commands }] = await findings(broken, { containers: ["web"] });
  expect(fix).toContain("oakvet-insights-1 (WORKERS=8, POOL_SIZE=5)");
  expect(commands).toEqual([]);
});

test("the fault that the question's words point to comes first", async () => {
  const [{ container }] = await findings(broken, { question: "attachments won't save" });
  expect(container).toBe("oakvet-records-1");
});

test("an error that came steadily and has stopped is no longer a fault", async () => {
  const left = await findings(mended);
  expect(left.map(({ severity }) => severity)).toEqual(["warning", "warning"]);
  expect(left[0].fix).toMatch(/^Only if it comes back/);
});
