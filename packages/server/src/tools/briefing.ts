import * as z from "zod";
import { absolutePath, argvOf, isDown, isUp, stateText } from "../evidence/container.ts";
import { dialsInSettings } from "../evidence/dials.ts";
import { byCloseness, composeDependencies, containerAt, networksOf, sharedNetworks } from "../evidence/neighbours.ts";
import { latestRun, previousRun, type Run, SIGNAL_NAMES } from "../evidence/run.ts";
import { settingsOf, settingText } from "../evidence/settings.ts";
import { lastWords, openErrors, type Suspect } from "../evidence/suspects.ts";
import { condense } from "../logs/condense.ts";
import { endpointsIn, pathsIn } from "../logs/signals.ts";
import { ownerText } from "../output/file-text.ts";
import { clip, fit } from "../output/fit.ts";
import { groupText } from "../output/log-text.ts";
import type { Located } from "../scope/scope.ts";
import { listed } from "../shared/words.ts";
import { defineTool } from "./tool.ts";

const ROUTINE = /^--(?:label|network-alias|health-(?:interval|retries)|hostname|log-opt|workdir)/;
const MOST_DETAILED = 3;

export const briefing = defineTool({
  name: "briefing",
  title: "Brief a model",
  description: "The evidence in a few hundred tokens, with no rule's opinion: state, settings, log and neighbours.",
  internal: true,
  input: { containers: z.array(z.string()).optional() },
  output: z.object({ text: z.string() }),
  async run({ containers = [] }, scope) {
    const named = await scope.find(containers);
    const all = (await scope.all()).sort((a, b) => Number(isDown(b.container)) - Number(isDown(a.container)));
    const briefs = named.slice(0, MOST_DETAILED).map((each) => each.evidence.settle(() => brief(each)));
    const counts = `${all.length} containers: ${all.filter(({ container }) => isUp(container)).length} running, ${all.filter(({ container }) => isDown(container)).length} down.`;
    const overview = (): string => fit([counts, ...all.map(summary)], "list_containers has them all", "first", 700);
    const text =
      named.length > 0 ? fit(await Promise.all(briefs), "ask about one container", "first", 1800) : overview();
    return { text, data: { text } };
  },
});

const summary = ({ evidence, container }: Located): string =>
  `${container.name}: ${stateText(container, evidence.engine.now)}`;

function brief(located: Located): string {
  const { evidence, container } = located;
  evidence.deep.add(container);
  const { run, suspects } = lastRun(located);
  const groups =
    suspects.length > 0
      ? suspects.slice(0, 3).map(({ record, count }) => ({ first: record, count }))
      : condense(run.records, 3).groups;
  // Where a mount comes from is long, and seldom the point.
  const settings = settingsOf(container, evidence.image(container))
    .map(settingText)
    .filter((text) => !ROUTINE.test(text))
    .map((text) => clip(text.replace(/^--volume \/[^:]*\//, "--volume …/"), 80));
  const signals = run.exit?.kills.map(({ signal = 15 }) => SIGNAL_NAMES[signal] ?? `signal ${signal}`) ?? [];
  const probe = container.health?.status === "unhealthy" ? container.health.results.at(-1) : undefined;
  return [
    summary(located),
    `Command: ${clip(argvOf(container).join(" "), 140)}`,
    settings.length > 0 && `Settings: ${clip(settings.join(" "), 320)}`,
    ...neighbourLines(located, suspects),
    signals.length > 0 && `Someone asked the engine to stop it, which sent ${signals.join(", then ")}.`,
    container.state.error && `Engine error: ${clip(container.state.error.slice(-240))}`,
    probe && `Health check output: ${clip(probe.output, 160)}`,
    ...groups.map((group) => `Log: ${groupText(group, 200)}`),
    groups.length === 0 && (run.logged ? "Its log is empty." : "Its log can't be read."),
    ...fileLines(located, suspects),
  ]
    .filter(Boolean)
    .join("\n");
}

function lastRun({ evidence, container }: Located): { run: Run; suspects: Suspect[] } {
  const run = previousRun(evidence, container) ?? latestRun(evidence, container);
  return { run, suspects: run.exit ? lastWords(run.records) : openErrors(run.records) };
}

/** The containers that it dials or depends on, and those near it that are down, each with its own last error. */
function neighbourLines({ evidence, container }: Located, suspects: Suspect[]): string[] {
  const hosts = [...suspects.flatMap(({ record }) => endpointsIn(record.detail)), ...dialsInSettings(container)];
  const related = [
    ...hosts.flatMap(({ host }) => containerAt(evidence, container, host) ?? []),
    ...composeDependencies(evidence, container),
  ];
  const down = byCloseness(evidence, container).filter(
    (other) => isDown(other) && sharedNetworks(container, other).some((name) => name !== "bridge"),
  );
  return [...new Set([...related, ...down])].slice(0, 3).map((other) => {
    const located = { evidence, container: other };
    const isApart = sharedNetworks(container, other).length === 0;
    const [error] = lastRun(located).suspects;
    return [
      `Neighbour ${summary(located)}`,
      isApart ? `, on another network (${listed(networksOf(other))})` : "",
      error ? `. Its log: ${clip(error.record.text, 140)}` : "",
    ].join("");
  });
}

/** The file that the first error names. */
function fileLines({ evidence, container }: Located, [first]: Suspect[]): string[] {
  const [path] = first ? pathsIn(first.record.detail) : [];
  const file = path ? evidence.file(container, absolutePath(container, path)) : undefined;
  if (!file) return [];
  return [file.kind === "missing" ? `${file.path} does not exist.` : `${file.path} exists: ${ownerText(file)}.`];
}
