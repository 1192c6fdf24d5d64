import * as z from "zod";
import type { Container } from "../engine/records.ts";
import { parseWhen } from "../engine/when.ts";
import { isDown, isUp, portTexts, projectOf, stateText } from "../evidence/container.ts";
import { matchName } from "../evidence/names.ts";
import { docker } from "../fixes/shell.ts";
import { clip, fit, table } from "../output/fit.ts";
import { containerListSchema } from "../shared/results.ts";
import { age } from "../shared/words.ts";
import { defineTool } from "./tool.ts";

const STATES: Record<string, (container: Container) => boolean> = {
  all: () => true,
  running: isUp,
  stopped: (container) => !isUp(container),
  exited: ({ state }) => state.status === "exited",
  down: isDown,
};

export const listContainers = defineTool({
  name: "list_containers",
  title: "List containers",
  description: "List containers with state, image, ports and age.",
  input: {
    state: z
      .enum(["all", "running", "stopped", "exited", "down"])
      .optional()
      .describe("Default all; down means failed or unhealthy"),
    name: z.string().optional().describe("Part of a name, or an image"),
    project: z.string().optional().describe("Compose project"),
    since: z.string().optional().describe("Created since, such as 2d or last week"),
    until: z.string().optional().describe("Created before"),
    limit: z.number().int().min(1).max(5000).optional().describe("Default 50"),
  },
  output: containerListSchema,
  async run({ state = "all", name = "", project = "", limit = 50, ...args }, scope) {
    const all = await scope.all();
    const now = scope.engines[0]?.now ?? Date.now();
    const [since = "", until = "9"] = await Promise.all([parseWhen(args.since, now), parseWhen(args.until, now)]);
    const part = name.trim().toLowerCase();
    const found = all
      .filter(({ container }) => STATES[state]?.(container) && container.created >= since && container.created <= until)
      .filter(({ container }) => container.name.toLowerCase().includes(part) || matchName([container], part))
      .filter(({ container }) => !project.trim() || projectOf(container) === project.trim().toLowerCase())
      .sort(
        (a, b) =>
          Number(isDown(b.container)) - Number(isDown(a.container)) || a.container.name.localeCompare(b.container.name),
      );
    const shown = found.slice(0, limit);
    const containers = shown.map(({ evidence, container }) => ({
      host: evidence.engine.host,
      cli: docker({ evidence }),
      id: container.id.slice(0, 12),
      name: container.name,
      image: container.image,
      state: stateText(container, now),
      down: isDown(container),
      ports: portTexts(container),
      project: projectOf(container),
      created: container.created,
    }));
    const rows = containers.map((row, index) => [
      shown[index] ? scope.nameOf(shown[index]) : row.name,
      row.state,
      clip(row.image, 40),
      age(row.created, now),
      clip(row.ports.join(" "), 40),
    ]);
    const lines = rows.length > 0 ? table([["NAME", "STATE", "IMAGE", "CREATED", "PORTS"], ...rows]) : [];
    const omitted = found.length - shown.length;
    const footer = `${found.length} of ${all.length} containers${omitted > 0 ? `; the first ${limit} are listed` : ""}`;
    const unreachable = scope.unreachable.map(({ source, reason }) => `Not read: ${source}: ${reason}`);
    return {
      text: [fit(lines, "filter by state, name or project"), footer, ...unreachable].filter(Boolean).join("\n"),
      data: { hosts: scope.engines.map(({ host }) => host), containers, omitted, unread: scope.unreachable },
    };
  },
});
