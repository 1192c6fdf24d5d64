import * as z from "zod";
import { findingsText } from "../output/findings-text.ts";
import { findingsFor, findingsForHost, worstFirst } from "../rules/findings.ts";
import type { Scope } from "../scope/scope.ts";
import { type Diagnosis, diagnosisSchema } from "../shared/results.ts";
import { plural } from "../shared/words.ts";
import { defineTool } from "./tool.ts";

const MOST_FINDINGS = 500;

export const diagnose = defineTool({
  name: "diagnose",
  title: "Find the root cause",
  description: "Find why containers are down or misbehaving: the root cause, the evidence and the fix.",
  input: {
    containers: z.array(z.string()).max(100).optional().describe("Default: the whole host"),
    question: z.string().optional().describe("What the user asked"),
  },
  output: diagnosisSchema,
  async run({ containers = [], question = "" }, scope) {
    const data = await diagnosisOf(scope, containers, question.slice(0, 2000));
    return { text: findingsText(data, `No fault among ${plural(data.examined, "container")}.`), data };
  },
});

export async function diagnosisOf(scope: Scope, names: string[], question: string): Promise<Diagnosis> {
  const hosts = await scope.hosts();
  const named = await scope.find(names);
  const perHost = hosts.map((host) =>
    names.length === 0
      ? findingsForHost(host, question)
      : findingsFor(
          host,
          named.flatMap(({ evidence, container }) => (evidence === host ? [container] : [])),
          question,
        ),
  );
  const findings = (await Promise.all(perHost)).flat().sort(worstFirst);
  const omitted =
    findings.length > MOST_FINDINGS
      ? [{ source: "findings", reason: `Only the worst ${MOST_FINDINGS} are given.` }]
      : [];
  return {
    findings: findings.slice(0, MOST_FINDINGS),
    unread: [...scope.unreachable, ...omitted, ...hosts.flatMap(({ unread }) => unread).slice(0, 100)],
    examined: named.length || (await scope.all()).length,
    notes: scope.notes,
    now: new Date(hosts[0]?.engine.now ?? Date.now()).toISOString(),
  };
}
