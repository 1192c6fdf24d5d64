import { Command } from "commander";
import { version } from "../../../../package.json";
import { type Load, subcommands } from "../commands/list.ts";
import { type Flags, options } from "./flags.ts";

export type Request = { load: Load | "mcp"; args: string[]; flags: Flags };

const EXAMPLES = `
Examples:
  whydown "why did nginx stop?"
  whydown check api --json
  docker logs api 2>&1 | whydown -p "what went wrong?"
  whydown --demo

Exit codes: 0 answered, or nothing wrong; 1 could not look; 2 usage;
3 check or audit found a fault; 130 cancelled.`;

/** Throws a `CommanderError` for a mistake, and after it has printed help or the version. */
export function parse(argv: string[]): Request {
  const program = new Command("whydown")
    .description("Ask why a container is down. whydown only reads, and stays offline.")
    .version(version, "-v, --version")
    .argument("[question...]", "opens the chat with this question")
    .configureHelp({ showGlobalOptions: true })
    .configureOutput({ outputError: () => {} })
    .addHelpText("after", EXAMPLES)
    .exitOverride();
  for (const option of options()) program.addOption(option);

  let chosen: Pick<Request, "load" | "args"> | undefined;
  const choose = (command: Command, load: Request["load"]): Command =>
    command.action(() => {
      chosen = { load, args: command.args };
    });
  for (const [usage, summary, load] of subcommands) choose(program.command(usage).description(summary), load);
  choose(program.command("mcp").description("the server on stdio, for any MCP client"), "mcp");
  program.action(() => {}).parse(argv, { from: "user" });

  const flags = program.opts<Flags>();
  const interactive = process.stdin.isTTY && process.stdout.isTTY && process.env.TERM !== "dumb";
  const ask: Load =
    interactive && !flags.print && !flags.json
      ? () => import("../commands/chat.ts")
      : () => import("../commands/print.ts");
  return { load: ask, args: program.args, ...chosen, flags };
}
