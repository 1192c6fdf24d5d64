/** Fixes that need a new container. It gets the old one's settings and volumes, the old one stays, and no secret is printed. */
import type { Container } from "../engine/records.ts";
import { argvOf, hasFlag } from "../evidence/container.ts";
import { type Setting, settingsOf } from "../evidence/settings.ts";
import { type Change, changed, changeText } from "./change.ts";
import { editsByWord } from "./edit.ts";
import { envTemplate, isPrintable, OldContainer, settingTemplate } from "./old-container.ts";
import { composePlace, composeUp } from "./restart.ts";
import { docker, type Remedy, type Target, type Word } from "./shell.ts";

/** `advice` says what the change is for, as a command to the reader. */
export function recreate(target: Target, advice: string, change: Change): Remedy {
  const { container } = target;
  const up = composeUp(target, ...(change.rebuild ? ["--build"] : []));
  const edits = changeText(change, !!up);
  if (up) return { fix: `${advice}${edits && `: ${edits}`} (${composePlace(target)}), then:`, commands: [up] };
  const fix = `${advice}${edits && ` (${edits})`}.`;
  // Stopping a container that was run with --rm deletes it, and its settings with it.
  if (container.state.status === "removed" || hasFlag(container, "--rm")) return { fix, commands: [] };
  const build = change.rebuild ? [docker(target, "build", "-t", container.image, ".")] : [];
  const where = change.rebuild ? " Run the first command in the image's source folder." : "";
  return {
    fix: `${fix}${where} The new container gets the same settings and volumes, and the old one is kept:`,
    commands: [...build, ...replace(target, change)],
  };
}

function replace(target: Target, change: Change): string[] {
  const { evidence, container } = target;
  const { name, state } = container;
  let oldName = `${name}-old`;
  for (let n = 2; evidence.containers.some((other) => other.name === oldName); n += 1) oldName = `${name}-old${n}`;
  const old = new OldContainer(target, oldName);
  const settings = changed(settingsOf(container, evidence.image(container)), change);
  const { secrets, flags } = flagWords(container, old, settings, change);

  const home = settings.find(([flag]) => flag === "--network")?.[1] ?? "bridge";
  const others = container.networks.filter((network) => ![home, "bridge", "host", "none"].includes(network.name));
  const connects = others.map(({ name: network, aliases, fixedAddress }) => {
    const options = [
      ...aliases.flatMap((alias) => ["--alias", alias]),
      ...(fixedAddress ? ["--ip", fixedAddress] : []),
    ];
    return docker(target, "network", "connect", ...options, network, name);
  });
  const verb = others.length > 0 ? ["create"] : ["run", "-d"];
  const create = docker(target, ...verb, "--name", name, ...flags, ...commandWords(target, old, change));
  return [
    ...(hasFlag(container, "--restart") ? [docker(target, "update", "--restart", "no", name)] : []),
    ...(["running", "restarting", "paused"].includes(state.status) ? [docker(target, "stop", name)] : []),
    docker(target, "rename", name, oldName),
    secrets ? `${secrets} | ${create}` : create,
    ...(others.length > 0 ? [...connects, docker(target, "start", name)] : []),
  ];
}

/** Secret variables go through a pipe, so that they are in no process's arguments either. */
function flagWords(
  container: Container,
  old: OldContainer,
  given: Setting[],
  change: Change,
): { secrets?: string; flags: Word[] } {
  const [edited, from = "", to = ""] = change.env ?? [];
  const variableOf = ([flag, value = ""]: Setting): string => (flag === "--env" ? (value.split("=")[0] ?? "") : "");
  const fromImage = edited && !given.some((setting) => variableOf(setting) === edited);
  const settings: Setting[] = fromImage ? [...given, ["--env", `${edited}=${container.env[edited]}`]] : given;
  const isPiped = (setting: Setting): boolean =>
    setting[0] === "--env" && !isPrintable(setting[1] ?? "") && !container.multilineEnv.includes(variableOf(setting));
  const piped = settings.filter(isPiped).map(variableOf);
  const flags = settings
    .filter((setting) => !isPiped(setting))
    .flatMap((setting): Word[] => {
      const [flag, value] = setting;
      if (value === undefined) return [flag];
      return [
        flag,
        old.word(value, settingTemplate(flag, value), variableOf(setting) === edited ? [from, to] : undefined),
      ];
    });
  if (piped.length === 0) return { flags };
  const secrets = old.print(
    envTemplate(piped, "println ."),
    edited && piped.includes(edited) ? [from, to] : undefined,
    `${edited}=`,
  );
  return { secrets, flags: ["--env-file", "/dev/stdin", ...flags] };
}

/** The entrypoint if it is not the image's, then the image and the command. */
function commandWords(
  { evidence, container }: Target,
  old: OldContainer,
  { command: edit, append = [] }: Change,
): Word[] {
  const edits = edit ? editsByWord(argvOf(container), edit) : [];
  const words = (values: string[], field: string, offset: number): Word[] =>
    values.flatMap((value, index) => {
      const own = edits[offset + index];
      return value === own?.[0] && !own[1] ? [] : [old.word(value, `{{index .Config.${field} ${index}}}`, own)];
    });
  const entrypoint = words(container.entrypoint, "Entrypoint", 0);
  const inherited = JSON.stringify(entrypoint) === JSON.stringify(evidence.image(container)?.entrypoint ?? []);
  const [program = "", ...leading] = entrypoint;
  const start = inherited ? [container.image] : ["--entrypoint", program, container.image, ...leading];
  return [...start, ...words(container.command, "Cmd", container.entrypoint.length), ...append];
}
