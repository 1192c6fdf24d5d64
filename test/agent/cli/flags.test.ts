import { expect, test } from "vitest";
import { serverFlags, sessionOptions } from "../../../packages/agent/src/cli/flags.ts";
import { parse } from "../../../packages/agent/src/cli/parse.ts";

test("flags reach the server from either side of a subcommand, and a value stays a value", () => {
  const { args, flags } = parse(["--context", "a,b", "check", "web", "--only=--probes", "db", "--timeout", "5s"]);
  expect(args).toEqual(["web", "db"]);
  expect(serverFlags(flags)).toEqual(["--context=a,b", "--only=--probes", "--timeout=5s"]);
});

test.each([
  [["-c"], { resume: "latest" }],
  [["-r", "abc"], { resume: "abc" }],
  [["-m", "x:1b", "--think", "--max-turns", "3"], { model: "x:1b", think: true, maxTurns: 3 }],
])("%j sets the session's options", (argv, options) => {
  expect(sessionOptions(parse(argv).flags)).toEqual(options);
});

test("a question may start with a subcommand's word", () => {
  expect(parse(["-p", "check the logs"]).args).toEqual(["check the logs"]);
});
