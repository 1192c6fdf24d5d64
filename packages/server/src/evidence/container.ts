/** Plain facts of one container. */
import { posix } from "node:path";
import type { Container } from "../engine/records.ts";
import { age, duration } from "../shared/words.ts";

const compose = (container: Container, key: string): string | undefined =>
  container.labels[`com.docker.compose.${key}`];
export const projectOf = (container: Container): string | undefined => compose(container, "project");
export const serviceOf = (container: Container): string | undefined => compose(container, "service");
export const composeFilesOf = (container: Container): string[] =>
  compose(container, "project.config_files")?.split(",") ?? [];

/** Compose's `depends_on`, as each service and the condition that is waited for. */
export const dependenciesOf = (container: Container): string[][] =>
  (compose(container, "depends_on") || undefined)?.split(",").map((entry) => entry.split(":")) ?? [];

export const flag = (container: Container, name: string): string | undefined => container.flags[name]?.[0];
export const hasFlag = (container: Container, name: string): boolean => name in container.flags;

export const argvOf = ({ entrypoint, command }: Container): string[] => [...entrypoint, ...command];

/** The command's words, those inside `sh -c "…"` included. */
export const wordsOf = (container: Container): string[] =>
  argvOf(container).flatMap((argument) =>
    argument
      .slice(0, 4000)
      .split(/[\s;&|"']+/)
      .filter(Boolean),
  );

/** The image's own name: `postgres` of `registry/library/postgres:16`. */
export const imageNameOf = ({ image }: Container): string => posix.basename(image.replace(/@.*|:[^/]*$/, ""));

/** Names of the programs that it may be running: its image, and its command's words. */
export const programsOf = (container: Container): string[] => [
  ...wordsOf(container)
    .filter((word) => /^(?:\/\S*bin\/)?[a-z][\w.-]*$/i.test(word))
    .map((word) => posix.basename(word)),
  imageNameOf(container),
];

export const runs = (container: Container, program: RegExp): boolean =>
  programsOf(container).some((name) => program.test(name));

export const absolutePath = ({ workdir }: Container, path: string): string => posix.resolve("/", workdir, path);

/** It uses the host's network namespace, or another container's. */
export const borrowsNetwork = ({ networkMode }: Container): boolean => /^(?:host|container:)/.test(networkMode);

export const isUp = ({ state }: Container): boolean => state.status === "running";

/** By its state alone. A clean exit or a plain stop does not count. */
export function isDown({ state, health }: Container): boolean {
  if (state.status === "running") return health?.status === "unhealthy";
  if (state.status === "created") return state.error !== "";
  return !["exited", "removed"].includes(state.status) || ![0, 143].includes(state.exitCode) || state.oomKilled;
}

export function stateText({ state, health, created }: Container, now: number): string {
  const { status, exitCode, startedAt = created, finishedAt = created, restarts, oomKilled } = state;
  const extras = [
    status === "running" && health?.status,
    oomKilled && "OOM-killed",
    restarts > 0 && `restarted ×${restarts}`,
  ];
  const texts: Record<string, string> = {
    running: `up ${duration(now - Date.parse(startedAt))}`,
    created: "never started",
    paused: "paused",
  };
  return [texts[status] ?? `${status} (exit ${exitCode}) ${age(finishedAt, now)}`, ...extras]
    .filter(Boolean)
    .join(", ");
}

export const portTexts = ({ ports }: Container): string[] => [
  ...new Set(
    ports.map(({ hostIp, hostPort, port, protocol }) => {
      const address = hostIp.includes(":") ? `[${hostIp}]` : hostIp;
      return `${address && `${address}:`}${hostPort}${address || hostPort ? ":" : ""}${port}${protocol === "tcp" ? "" : `/${protocol}`}`;
    }),
  ),
];
