import { Problem } from "@whydown/server/results";
import { CommanderError } from "commander";
import { EXIT } from "../commands/command.ts";
import { problemText } from "../ui/event-text.ts";
import { lookOf, printJson } from "../ui/output.ts";

export function reportFailure(error: unknown, json: boolean): number {
  const problem =
    error instanceof CommanderError
      ? new Problem("usage", error.message.replace(/^error: /, ""), "whydown --help")
      : Problem.from(error);
  if (json) printJson({ error: problem });
  else process.stderr.write(`${problemText(problem, lookOf(process.stderr))}\n`);
  return problem.code === "usage" ? EXIT.usage : EXIT.couldNotLook;
}
