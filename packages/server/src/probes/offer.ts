/** Probes are the one part of whydown that is not a pure read. Only main.ts imports this, and only for --probes. */
import type { McpServer } from "@modelcontextprotocol/sdk/server/mcp.js";
import { inert } from "../output/inert.ts";
import { offerPrompt, PROMPTS } from "../prompts.ts";
import { offerTool, type Setup } from "../serve.ts";
import { Problem } from "../shared/results.ts";
import { listed } from "../shared/words.ts";
import { broken, ok } from "../status/part.ts";
import { TOOLS } from "../tools/list.ts";
import type { Probe } from "./definition.ts";
import { parseProbeFile } from "./file.ts";
import { originsOf, readSources, type Source } from "./sources.ts";
import { Thread } from "./thread.ts";
import { ProbeTools } from "./tools.ts";

/** Polling, unlike a watcher, survives a folder that is replaced, and works on network and container mounts. */
const POLL_MS = 1000;
const NOT_A_READ = {
  annotations: { readOnlyHint: false, destructiveHint: true, idempotentHint: false, openWorldHint: true },
  _meta: { "whydown/probe": true },
};

export function offerProbes(server: McpServer, option: string, setup: Setup): void {
  const origins = originsOf(option);
  const tools = new ProbeTools(new Thread(server));
  let probes: Probe[] = [];
  let faults: string[] = [];
  let offered: { remove(): void }[] = [];
  let loaded = "";

  const describe = tools.describing((name) => probes.find((probe) => probe.name === name));
  if (setup.forAgent) offerTool(server, describe, setup);

  function load(sources: Source[]): void {
    for (const each of offered) each.remove();
    [probes, faults, offered] = [[], [], []];
    const prompts = PROMPTS.map(({ name }) => name);
    for (const source of sources) {
      try {
        if ("fault" in source) throw new Error(source.fault);
        const names = [...TOOLS, describe, ...probes].map(({ name }) => name);
        const { probes: found, runbook } = parseProbeFile(source.path, source.text, { tools: names, prompts });
        probes.push(...found);
        offered.push(...found.map((probe) => offerTool(server, tools.running(probe), setup, NOT_A_READ)));
        if (runbook) {
          prompts.push(runbook.name);
          offered.push(offerPrompt(server, runbook));
        }
      } catch (error) {
        faults.push(error instanceof Problem ? error.message : `${source.path}: ${Problem.from(error).message}`);
      }
    }
    for (const fault of faults) console.error(inert(fault));
  }

  function poll(): void {
    const sources = origins.flatMap(readSources);
    const state = JSON.stringify(sources);
    if (state !== loaded) load(sources);
    loaded = state;
  }

  poll();
  setInterval(poll, POLL_MS).unref();
  setup.scopes.reports.push(async () => [
    {
      name: "Probes",
      ...ok(
        listed(
          probes.map(({ name }) => name),
          20,
        ) || "None yet.",
      ),
    },
    ...faults.map((fault) => ({ name: "Probe file", ...broken(fault, null) })),
  ]);
  // Dying at once would leave a throwaway container behind. Closing cancels its call, which removes it.
  for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"]) process.on(signal, () => void server.close());
}
