import * as z from "zod";
import { checkSchema } from "../shared/results.ts";
import { plural } from "../shared/words.ts";
import { diagnosisOf } from "./diagnose.ts";
import { defineTool } from "./tool.ts";

export const writeSnapshot = defineTool({
  name: "write_snapshot",
  title: "Save the evidence",
  description: "Write the masked evidence to a file, for --from.",
  internal: true,
  input: { file: z.string(), containers: z.array(z.string()).optional() },
  output: z.object({ file: z.string(), containers: z.number(), unread: checkSchema.shape.unread }),
  async run({ file, containers = [] }, scope) {
    const [{ recordHost }, snapshot] = await Promise.all([
      import("../evidence/record.ts"),
      import("../engine/snapshot.ts"),
    ]);
    const subjects = containers.length > 0 ? await scope.find(containers) : await scope.all();
    // The rules read what they need as they go, and all that is read is recorded.
    await diagnosisOf(
      scope,
      subjects.map((subject) => scope.nameOf(subject)),
      "",
    );
    const hosts = (await scope.hosts()).map((host) =>
      recordHost(
        host,
        subjects.flatMap(({ evidence, container }) => (evidence === host ? [container] : [])),
      ),
    );
    await snapshot.writeSnapshot(file, await Promise.all(hosts));
    const missed = scope.unreachable.map(({ source, reason }) => ` Not read: ${source}: ${reason}`).join("");
    return {
      text: `Saved ${plural(subjects.length, "container")} to ${file}.${missed}`,
      data: { file, containers: subjects.length, unread: scope.unreachable },
    };
  },
});
