/** The kernel's limits on processes and files. */

import { formatBytes } from "../../../engine/sizes.ts";
import { flag } from "../../../evidence/container.ts";
import { recreate } from "../../../fixes/recreate.ts";
import { thenStart } from "../../../fixes/restart.ts";
import type { Remedy } from "../../../fixes/shell.ts";
import { update } from "../../../fixes/update.ts";
import type { Case, Rules } from "../../rule.ts";

const ulimit = ({ container }: Case, name: string): number | undefined =>
  Number(container.flags["--ulimit"]?.find((value) => value.startsWith(`${name}=`))?.split(/[=:]/)[1]) || undefined;

const raiseUlimit = (subject: Case, name: string, value: number): Remedy =>
  recreate(subject, "Raise the limit", { set: [["--ulimit", `${name}=${value}:${value}`]] });

export const ulimits: Rules = {
  clues: [
    {
      id: "process-limit",
      recognises: "It can't start more processes or threads.",
      on: ["no-processes"],
      judge(subject) {
        const pids = Number(flag(subject.container, "--pids-limit"));
        const nproc = ulimit(subject, "nproc");
        const cause = `${subject.name} can't start more processes or threads`;
        if (pids)
          return {
            confidence: "certain",
            cause: `${cause}: it reached its pids limit of ${pids}. This is not about memory.`,
            ...update(subject, "Raise the limit; if it fills up again, threads are leaking", [
              "--pids-limit",
              String(Math.max(pids * 4, 256)),
            ]),
          };
        if (nproc)
          return {
            confidence: "certain",
            cause: `${cause}: it reached its ulimit nproc of ${nproc}, which counts all of that user's processes on the host.`,
            ...raiseUlimit(subject, "nproc", Math.max(nproc * 4, 4096)),
          };
        return {
          confidence: "likely",
          cause: `${cause}, though it has no such limit of its own: the host's limit or memory, or an old seccomp profile, refuses them.`,
          fix: "Compare the host's tasks with its limit:",
          commands: ["cat /proc/loadavg /proc/sys/kernel/threads-max"],
        };
      },
    },
    {
      id: "open-files",
      recognises: "It has too many open files.",
      on: ["no-descriptors"],
      judge(subject) {
        const limit = ulimit(subject, "nofile");
        return {
          confidence: "certain",
          cause: `${subject.name} ran out of file descriptors: too many open files${limit ? ` for its ulimit nofile of ${limit}` : ", most likely because it leaks files or sockets"}.`,
          ...(limit
            ? raiseUlimit(subject, "nofile", Math.max(limit * 4, 8192))
            : thenStart(subject, "Find what it leaves open")),
        };
      },
    },
    {
      id: "file-size",
      recognises: "It wrote past its file size limit.",
      on: ["file-too-large"],
      judge(subject) {
        const limit = ulimit(subject, "fsize");
        if (!limit) return undefined;
        return {
          confidence: "certain",
          cause: `${subject.name} wrote a file past its file size limit, ulimit fsize of ${formatBytes(limit)}.`,
          ...raiseUlimit(subject, "fsize", -1),
        };
      },
    },
  ],
};
