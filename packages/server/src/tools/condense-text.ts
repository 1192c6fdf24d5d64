import * as z from "zod";
import { visibleText } from "../engine/log-stream.ts";
import { lastWords } from "../evidence/suspects.ts";
import { condense } from "../logs/condense.ts";
import { atLeast } from "../logs/levels.ts";
import { toRecords } from "../logs/records.ts";
import { fit } from "../output/fit.ts";
import { groupText } from "../output/log-text.ts";
import { said } from "../rules/shared/quotes.ts";
import { maskText } from "../secrets/masked-host.ts";
import { diagnosisSchema, type Finding } from "../shared/results.ts";
import { plural } from "../shared/words.ts";
import { defineTool } from "./tool.ts";

const MOST_GROUPS = 10;
// What `docker logs --timestamps` and `docker compose logs` put before each line.
const DOCKER_PREFIX = /^(?:[\w.-]{1,80} {1,60}\| )?(?:\d{4}-\d\d-\d\dT[\d:]{8}\.\d{9}Z )?/;

export const condenseText = defineTool({
  name: "condense_text",
  title: "Condense a piped log",
  description: "The lines that matter, and the error that the rest follows from.",
  internal: true,
  input: { text: z.string() },
  output: diagnosisSchema,
  async run({ text }) {
    const lines = maskText(text.split("\n").map(visibleText).join("\n")).split("\n");
    const records = toRecords(
      lines.map((line) => ({ time: "", stream: "stdout", text: line.replace(DOCKER_PREFIX, "") })),
    );
    const { groups } = condense(records, MOST_GROUPS);
    const errors = groups.filter(({ first }) => atLeast(first.level, "error"));
    const decisive =
      lastWords(records).find(({ record }) => atLeast(record.level, "error"))?.record ?? errors[0]?.first;
    const finding: Finding = {
      host: "",
      container: "piped text",
      rule: decisive ? "application-error" : "unexplained",
      severity: decisive ? "fault" : "ok",
      confidence: decisive ? "likely" : "possible",
      cause: decisive
        ? `The decisive error in the piped text is ${said(decisive.text, 320)}.`
        : `No error stands out in the ${plural(records.length, "record")} of the piped text.`,
      fix: null,
      commands: [],
      evidence: errors.slice(0, 5).map((group) => ({ container: "", source: "log", text: groupText(group) })),
    };
    const data = { findings: [finding], unread: [], examined: 0, notes: [], now: new Date().toISOString() };
    return {
      text: fit(
        groups.map((group) => groupText(group)),
        "pipe less of it",
      ),
      data,
    };
  },
});
