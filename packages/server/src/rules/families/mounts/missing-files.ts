/** A file or module is not where the program looks for it. */
import { posix } from "node:path";
import { mountAt } from "../../../engine/paths.ts";
import type { FileStat } from "../../../engine/records.ts";
import { follow } from "../../../evidence/config-files.ts";
import { absolutePath, argvOf } from "../../../evidence/container.ts";
import { recreate } from "../../../fixes/recreate.ts";
import { extract, mentions } from "../../../logs/signals.ts";
import type { Case, Rules } from "../../rule.ts";
import { mountText, pathsOf } from "../../shared/files.ts";
import { hiddenByMount, missingFile } from "./missing-path.ts";

/** A module of the project's own that the command names, found in a folder inside the working folder. */
function nestedModule({ evidence, container }: Case, module: string): string | undefined {
  const [top = ""] = module.split(".");
  if (
    !argvOf(container)
      .join(" ")
      .split(/[^\w]+/)
      .includes(top)
  )
    return undefined;
  const inside = (folder: string): FileStat[] => evidence.file(container, folder, true)?.entries ?? [];
  const folders = container.workdir
    ? inside(container.workdir)
    : container.mounts.map(({ target }) => ({ path: target, kind: "folder" }));
  return folders
    .filter(({ kind, path }) => kind === "folder" && !/\/(?:\.|node_modules|venv|__)/.test(path))
    .slice(0, 4)
    .flatMap(({ path }) => inside(path))
    .find(({ path }) => posix.parse(path).name === top)?.path;
}

export const missingFiles: Rules = {
  clues: [
    {
      id: "nothing-to-serve",
      recognises: "A web server's document root has no index, or PHP-FPM does not have the script at the proxy's path.",
      on: ["index-missing", "script-unknown"],
      judge(subject, clue) {
        const { evidence, container, name, run } = subject;
        if (clue.kinds.includes("script-unknown")) {
          return {
            confidence: "likely",
            cause: `PHP-FPM can't find the script at the path that ${name} sends it (SCRIPT_FILENAME): the code is not mounted at the same path in both containers, or the root is wrong.`,
            fix: "Mount the code in the PHP container at the web server's root path, or make SCRIPT_FILENAME name the PHP container's path.",
          };
        }
        const [folder] = pathsOf(subject, clue);
        if (!folder || run.records.some(({ status = 500 }) => status < 400) || !evidence.file(container, folder, true))
          return undefined;
        return { ...missingFile(subject, `${folder}/index.html`, "likely"), standing: true };
      },
    },
    {
      id: "module-missing",
      recognises: "A module, class or extension is not installed, or a mount covers it.",
      on: ["module-missing"],
      judge(subject, clue) {
        const { evidence, container, name } = subject;
        const module = clue.names[0] ?? extract(clue.record, "module") ?? "that it needs";
        if (module.startsWith("/") || module.startsWith("."))
          return missingFile(subject, absolutePath(container, module), "certain");
        const nested = nestedModule(subject, module);
        if (nested) {
          return {
            confidence: "likely",
            cause: `${name} looks for the module ${module} in its working directory ${container.workdir || "/"}, but it is one folder down, at ${nested}.`,
            ...recreate(subject, "Start it in that folder, or put the folder on its module path", {
              set: [["--workdir", posix.dirname(nested)]],
            }),
          };
        }
        const code = clue.record.trace?.place?.path ?? container.workdir;
        const mount = mountAt(container, code || "/");
        const packages = mount && `${mount.target}/node_modules`;
        if (
          mount &&
          packages &&
          mentions(clue.record, "node-module") &&
          evidence.file(container, packages)?.kind === "missing"
        ) {
          return { ...hiddenByMount(subject, `${packages}/${module}`, mount), confidence: "likely" };
        }
        return {
          confidence: "certain",
          cause: `${name} can't load the module ${module}: it is not installed in the image, or is missing from the search path.${mount ? ` Its code comes from ${mountText(mount)}, which hides the image's files there.` : ""}`,
          ...recreate(subject, "Add it to the image's dependencies", { rebuild: true }),
        };
      },
    },
    {
      id: "file-missing",
      recognises: "A file is missing: covered by a mount, behind a broken link, or under another name.",
      on: ["file-missing", "command-missing", "not-folder", "open-failed", "refused"],
      judge(subject, clue) {
        const { evidence, container } = subject;
        if (clue.source === "health" || (clue.kinds[0] === "refused" && !mentions(clue.record, "socket-file")))
          return undefined;
        const [wanted = ""] = pathsOf(subject, clue);
        const tmpfs = mountAt(container, wanted.replace(/^\/var\/run\//, "/run/")) ?? mountAt(container, wanted);
        if (tmpfs?.type === "tmpfs" && clue.kinds.includes("file-missing")) {
          const folder = posix.extname(wanted) ? posix.dirname(wanted) : wanted;
          return {
            confidence: "likely",
            cause: `${subject.name} needs the directory ${folder}, which is missing because ${mountText(tmpfs)} starts empty and hides what the image has there.`,
            ...recreate(subject, "Create it at start, or mount a tmpfs on it too", { set: [["--tmpfs", folder]] }),
          };
        }
        const command = clue.source === "state" ? [absolutePath(container, argvOf(container)[0] ?? "")] : [];
        const path = [...pathsOf(subject, clue), ...command].find(
          (each) => follow(evidence, container, each)?.kind === "missing",
        );
        // Without the errno, a missing file may be one that it failed to create.
        const told = mentions(clue.record, "something-missing");
        return path ? missingFile(subject, path, told ? "certain" : "likely") : undefined;
      },
    },
  ],
};
