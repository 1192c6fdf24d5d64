import * as z from "zod";
import { findingsText } from "../output/findings-text.ts";
import { diagnosisSchema } from "../shared/results.ts";
import { plural } from "../shared/words.ts";
import { defineTool } from "./tool.ts";

export const audit = defineTool({
  name: "audit",
  title: "Audit settings and images",
  description: "Find risky container settings and known vulnerabilities in their images. Not for outages.",
  input: { containers: z.array(z.string()).max(100).optional().describe("Default: the whole host") },
  output: diagnosisSchema,
  async run({ containers = [] }, scope) {
    const data = await (await import("../audit/audit.ts")).auditOf(scope, containers);
    return { text: findingsText(data, `No risky setting among ${plural(data.examined, "container")}.`), data };
  },
});
