import { clip } from "../output/fit.ts";
import { statusSchema } from "../shared/results.ts";
import { defineTool } from "./tool.ts";

export const runtimeStatus = defineTool({
  name: "runtime_status",
  title: "Show what is installed and working",
  description: "Show whether Docker, Podman, Compose, Kubernetes and scanners work, and free disk space.",
  input: {},
  output: statusSchema,
  async run(_, scope) {
    const parts = await (await import("../status/status.ts")).statusOf(scope);
    const lines = parts.map(
      ({ name, state, detail, fix }) => `${name}: ${state}. ${clip(detail, 400)}${fix ? ` Fix: ${fix}` : ""}`,
    );
    return { text: lines.join("\n"), data: { parts } };
  },
});
