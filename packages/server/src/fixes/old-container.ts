/** Shell words that carry a value over from the old container. One that can't be printed is read from it as the command runs. */
import { holdsSecret } from "../secrets/placeholder.ts";
import { type Edit, edited } from "./edit.ts";
import { docker, sedLiteral, shell, substitution, type Target, type Word } from "./shell.ts";

export const isPrintable = (value: string): boolean => !holdsSecret(value) && !/\p{C}/u.test(value);

/** A template that prints the named variables as NAME=value. */
export const envTemplate = (names: string[], print: string): string =>
  `{{range .Config.Env}}{{if eq (index (split . "=") 0) ${names.map((name) => JSON.stringify(name)).join(" ")}}}{{${print}}}{{end}}{{end}}`;

export function settingTemplate(flag: string, value: string): string {
  const [key = ""] = value.split("=");
  const entry = (field: string): string => `{{${JSON.stringify(key)}}}={{index ${field} ${JSON.stringify(key)}}}`;
  const templates: Record<string, string> = {
    "--env": envTemplate([key], "."),
    "--label": entry(".Config.Labels"),
    "--log-opt": entry(".HostConfig.LogConfig.Config"),
    "--health-cmd": '{{join (slice .Config.Healthcheck.Test 1) " "}}',
  };
  const target = JSON.stringify(value.split(":")[1] ?? "");
  return templates[flag] ?? `{{range .HostConfig.Binds}}{{if eq (index (split . ":") 1) ${target}}}{{.}}{{end}}{{end}}`;
}

export class OldContainer {
  constructor(
    private readonly target: Target,
    readonly name: string,
  ) {}

  /** A pipeline that prints a template. `within` limits the edit to lines that start so. */
  print(template: string, edit?: Edit, within = ""): string {
    const inspect = docker(this.target, "inspect", "-f", template, this.name);
    if (!edit) return inspect;
    return `${inspect} | ${shell("sed", `${within && `/^${sedLiteral(within)}/`}${substitution(...edit)}`)}`;
  }

  word(value: string, template: string, edit?: Edit): Word {
    const needed = edit && value.includes(edit[0]) ? edit : undefined;
    if (!isPrintable(value)) return { syntax: `"$(${this.print(template, needed)})"` };
    return needed ? edited(value, needed) : value;
  }
}
