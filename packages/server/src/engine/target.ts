/** Which engines there are to look at. It reads the client's own files, since a docker call would delay every check. */
import { createHash } from "node:crypto";
import { existsSync, readdirSync, readFileSync, realpathSync, statSync } from "node:fs";
import { homedir } from "node:os";
import { basename, delimiter, join } from "node:path";
import * as z from "zod";
import { Problem } from "../shared/results.ts";

/** `cli` is the command that reaches the host. An empty `address` is the client's default socket. */
export type Target = { host: string; cli: string[]; address: string };

const LONGEST_SHIM = 4096;

const configSchema = z.object({ currentContext: z.string() });
const contextSchema = z.object({ Name: z.string(), Endpoints: z.object({ docker: z.object({ Host: z.string() }) }) });

export const isRemote = ({ address }: Target): boolean => !/^(?:$|unix:|npipe:|fd:)/.test(address);

export const isPodman = ({ cli }: Pick<Target, "cli">): boolean => cli[0] === "podman";

const pathOf = (program: string): string | undefined =>
  (process.env.PATH ?? "")
    .split(delimiter)
    .map((folder) => join(folder, process.platform === "win32" ? `${program}.exe` : program))
    .find((path) => existsSync(path));

export const isInstalled = (program: string): boolean => pathOf(program) !== undefined;

/** Podman can stand in for docker, as a link or a short script. */
function onlyPodman(): boolean {
  const docker = pathOf("docker");
  if (!isInstalled("podman")) return false;
  if (!docker || basename(realpathSync(docker)) === "podman") return true;
  return statSync(docker).size < LONGEST_SHIM && /^\s*exec \S*podman\b/m.test(readFileSync(docker, "utf8"));
}

/** The engine that `docker ps` would reach, or `podman ps` where there is no docker. */
export function currentTarget(): Target {
  const { DOCKER_HOST, DOCKER_CONTEXT, CONTAINER_HOST = "" } = process.env;
  if (onlyPodman()) return atAddress("podman", "--url", CONTAINER_HOST);
  const name = DOCKER_CONTEXT || readConfig(configSchema, "config.json")?.currentContext;
  if (DOCKER_HOST || !name || name === "default") return atAddress("docker", "--host", DOCKER_HOST ?? "");
  return inContext(name, readContext(createHash("sha256").update(name).digest("hex"))?.address ?? "");
}

/** Without names, every context. Contexts with one address are one engine, and count once. */
export function contextTargets(names?: string[]): Target[] {
  if (onlyPodman())
    throw new Problem("usage", "Contexts need the docker client.", "For a remote Podman, set CONTAINER_HOST.");
  const folder = configPath("contexts", "meta");
  const stored = (existsSync(folder) ? readdirSync(folder) : []).flatMap((id) => readContext(id) ?? []);
  const known = [
    ...stored.sort((a, b) => a.host.localeCompare(b.host)),
    inContext("default", process.env.DOCKER_HOST || "unix:///var/run/docker.sock"),
  ];
  const named = names?.map((name) => {
    const target = known.find(({ host }) => host === name);
    if (target) return target;
    const all = known.map(({ host }) => host).join(", ");
    throw new Problem("usage", `There is no Docker context "${name}". There are: ${all}.`, "docker context ls");
  });
  return (named ?? known).filter(
    (target, index, all) => all.findIndex(({ address }) => address === target.address) === index,
  );
}

const inContext = (host: string, address: string): Target => ({ host, cli: ["docker", "--context", host], address });

function atAddress(program: string, flag: string, address: string): Target {
  const local = { host: "local", cli: [program], address };
  if (!isRemote(local)) return local;
  const url = address.includes("://") ? address : `tcp://${address}`;
  return { host: (URL.canParse(url) && new URL(url).hostname) || "remote", cli: [program, flag, address], address };
}

function readContext(id: string): Target | undefined {
  const context = readConfig(contextSchema, "contexts", "meta", id, "meta.json");
  return context && inContext(context.Name, context.Endpoints.docker.Host);
}

const configPath = (...parts: string[]): string =>
  join(process.env.DOCKER_CONFIG || join(homedir(), ".docker"), ...parts);

/** The client itself complains of a damaged file. */
function readConfig<Value>(schema: z.ZodType<Value>, ...parts: string[]): Value | undefined {
  try {
    return schema.parse(JSON.parse(readFileSync(configPath(...parts), "utf8")));
  } catch {
    return undefined;
  }
}
