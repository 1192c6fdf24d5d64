/** Whom a container's program runs as, and which file stands in that user's way. */
import { posix } from "node:path";
import type { Container, FileEntry } from "../engine/records.ts";
import { findConfigLine, follow } from "./config-files.ts";
import { argvOf, flag, runs } from "./container.ts";
import type { Evidence } from "./evidence.ts";

export type Identity = {
  uid: number;
  gid: number;
  groups: number[];
  label: string;
  /** It started as root and switched. */
  switched: boolean;
};

/** Programs that start as root and then work as one of these users. */
const WORKERS: [program: RegExp, users: string[]][] = [
  [/^nginx/, ["nginx", "www-data"]],
  [/^(apache|httpd|php-?fpm|wordpress|lighttpd)/, ["www-data"]],
  [/^(mysql|mariadb)/, ["mysql"]],
  [/^postgres/, ["postgres"]],
  [/mosquitto/, ["mosquitto"]],
  [/^redis$/, ["redis"]],
  [/^squid/, ["proxy"]],
  [/^named$/, ["bind"]],
];

const USER_SETTING =
  /^(?:user(?:name)?|uid|run_as(?:_user)?|server\.username|cache_effective_user)\b\s*[=: ]\s*["']?([\w-]+)/i;

export const startsAsRoot = ({ user }: Container): boolean => ["", "0", "root"].includes(user.split(":")[0] ?? "");

export function identityOf(evidence: Evidence, container: Container): Identity | undefined {
  const [user = "", group] = container.user.split(":");
  const switched = startsAsRoot(container);
  const named = /(?:--user[= ]|\s-u ?|\b(?:gosu|su-exec|su(?: -)?|setuidgid) )([a-z_][\w-]*|\d+)/.exec(
    argvOf(container).join(" "),
  )?.[1];
  const configured = (): string | undefined =>
    findConfigLine(evidence, container, (text) => USER_SETTING.test(text))?.text.match(USER_SETTING)?.[1];
  const fromSettings = [container.env.PUID, named ?? (switched ? configured() : undefined)].filter(
    (name) => name !== undefined,
  );
  const names = switched
    ? [...fromSettings, ...(WORKERS.find(([program]) => runs(container, program))?.[1] ?? [])]
    : [user];
  const groups = (container.flags["--group-add"] ?? []).map(Number);
  for (const name of names) {
    if (/^\d+$/.test(name))
      return {
        uid: Number(name),
        gid: Number(group) || (group === "0" ? 0 : Number(name)),
        groups,
        label: `user ${name}`,
        switched,
      };
    const accounts = evidence.file(container, "/etc/passwd")?.text?.split("\n") ?? [];
    const [, , uid, gid] = accounts.find((line) => line.startsWith(`${name}:`))?.split(":") ?? [];
    if (uid) return { uid: Number(uid), gid: Number(gid), groups, label: `user ${name} (uid ${uid})`, switched };
  }
  return switched ? { uid: 0, gid: 0, groups, label: "root", switched: false } : undefined;
}

export function lacksCapability(container: Container, name: string): boolean {
  const has = (setting: string): boolean =>
    (container.flags[setting] ?? []).some((value) => new RegExp(`^(CAP_)?(${name}|ALL)$`, "i").test(value));
  return (
    !("--privileged" in container.flags) &&
    flag(container, "--cap-drop") !== undefined &&
    has("--cap-drop") &&
    !has("--cap-add")
  );
}

const BITS = { read: 4, write: 2, enter: 1 };
export type Access = keyof typeof BITS;

export function may({ uid, gid, groups }: Identity, file: FileEntry, access: Access): boolean {
  const shift = file.uid === uid ? 6 : [gid, ...groups].includes(file.gid) ? 3 : 0;
  return ((file.mode >> shift) & BITS[access]) !== 0;
}

export type Obstacle = { file: FileEntry; access: Access };

/** The file or folder that denies a path to a user. `writing` is whether it was to be written. */
export function obstacleTo(
  evidence: Evidence,
  container: Container,
  who: Identity,
  path: string,
  writing: boolean,
): Obstacle | undefined {
  if (writing) evidence.ahead(() => evidence.file(container, posix.dirname(path)));
  let creating = false;
  for (let at = path; ; at = posix.dirname(at)) {
    const file = follow(evidence, container, at);
    if (!file) return undefined;
    if (file.kind === "missing") creating = true;
    else {
      const needs: Access[] = at === path ? ["read"] : [];
      if (file.kind === "folder") needs.push("enter");
      if (creating || (writing && at === path)) needs.unshift("write");
      const access = needs.find((each) => !may(who, file, each));
      if (access) return { file, access };
      creating = false;
    }
    if (at === "/" || (posix.dirname(at) === "/" && !creating)) return undefined;
  }
}
