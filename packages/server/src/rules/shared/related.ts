/** For an error that no rule knows: the settings and the other containers' words that bear on it. */

import type { Container } from "../../engine/records.ts";
import { msBetween } from "../../engine/time.ts";
import { findConfigLine } from "../../evidence/config-files.ts";
import { argvOf, programsOf } from "../../evidence/container.ts";
import { dialText, originText } from "../../evidence/dials.ts";
import { containerAt } from "../../evidence/neighbours.ts";
import { latestRun } from "../../evidence/run.ts";
import { settingsOf, settingText } from "../../evidence/settings.ts";
import { atLeast, soundsWrong } from "../../logs/levels.ts";
import type { LogRecord } from "../../logs/records.ts";
import { mentions, says } from "../../logs/signals.ts";
import { ownerText } from "../../output/file-text.ts";
import { listed } from "../../shared/words.ts";
import type { Case, Clue, Quote } from "../rule.ts";
import { pathsOf, placeText } from "./files.ts";
import { dialsOf } from "./peers.ts";
import { lineQuote, recordQuote, said } from "./quotes.ts";

const SAME_MOMENT_MS = 1500;
const RESTRICTING = /^--(?:user|read-only|cap-drop|security-opt|ulimit|pids-limit|cpus|sysctl|network (?:host|none))\b/;

/** What another container complained of at the moment of an error. */
export function complaintOf({ evidence }: Case, other: Container, { last }: Clue): LogRecord | undefined {
  const { records } = latestRun(evidence, other);
  // What a program grumbles about as it starts is no answer to a request.
  const ready = records.findLast((record) => says(record, "listening"))?.time ?? records[0]?.time ?? "";
  const near = records.filter(
    ({ time }) => msBetween(ready, time) > 20 && Math.abs(msBetween(time, last)) < SAME_MOMENT_MS,
  );
  const troubled = near.filter(
    ({ level, detail, status = 0 }) =>
      atLeast(level, "warning") || status >= 400 || (level !== "info" && soundsWrong(detail)),
  );
  return troubled.findLast(({ status }) => !status) ?? troubled.at(-1);
}

export function relatedTo(subject: Case, clue: Clue): { text: string; quotes: Quote[] } {
  const { evidence, container } = subject;
  const { detail, trace } = clue.record;
  const words = (detail.toLowerCase().match(/[a-z][\w.-]{4,}/g) ?? []).map((word) => word.replaceAll("_", "-"));
  const mentioned = (text: string): boolean =>
    text.length > 3 && words.some((word) => word.length > 7 && text.toLowerCase().replaceAll("_", "-").includes(word));
  const settings = settingsOf(container, evidence.image(container)).filter(([flag]) => flag !== "--label");
  const bearing = settings.filter(([flag, value = ""]) => {
    const [, content = ""] = value.split(/[=:]/);
    return flag === "--env" && content.length > 3 && detail.includes(content);
  });
  const restrictions = trace ? [] : settings.map(settingText).filter((text) => RESTRICTING.test(text));
  const argv = argvOf(container);
  const options = argv.flatMap((word, index) =>
    word.startsWith("-") && !word.includes("/") && word.length < 80 && mentioned(word)
      ? [word.includes("=") ? word : `${word} ${argv[index + 1] ?? ""}`.trim()]
      : [],
  );
  const names = [...clue.names, ...clue.paths].filter((name) => name.length > 3);
  const line =
    trace || names.length === 0
      ? undefined
      : findConfigLine(evidence, container, (text) => names.some((name) => text.includes(name)));
  const dial = dialsOf(subject, clue).find(({ host }) => containerAt(evidence, container, host));
  const peer = dial && containerAt(evidence, container, dial.host);
  const concerned =
    peer &&
    (clue.endpoints.length > 0 ||
      programsOf(peer).some(
        (program) => program.length > 4 && `${detail} ${trace?.frames}`.includes(program.slice(0, 5)),
      ));
  const [path] = trace ? [] : pathsOf(subject, clue);
  const file = path && !line ? evidence.file(container, path) : undefined;
  const state =
    file?.kind === "missing"
      ? "does not exist"
      : file && `is ${file.size === 0 && file.kind === "file" ? "an empty" : "a"} ${file.kind}, ${ownerText(file)}`;
  const complaint = peer && complaintOf(subject, peer, clue);
  const set = [...bearing.map(settingText), ...options, ...restrictions].slice(0, 4);
  return {
    text: [
      line && `${line.path}:${line.number} has ${said(line.text, 120)}.`,
      file && `${placeText(container, file.path)} ${state}.`,
      mentions(clue.record, "usage") && !trace && `Its command is ${said(argv.join(" "), 160)}.`,
      concerned &&
        `It dials ${dialText(dial)}${originText(dial)}, which is ${peer.name}, running ${said(argvOf(peer).join(" "), 120)}.`,
      set.length > 0 && `It runs with ${listed(set.map((text) => said(text, 100)))}.`,
      peer && complaint && `At that moment ${peer.name}, which it dials, logged ${said(complaint.text)}.`,
    ]
      .filter(Boolean)
      .join(" "),
    quotes: [
      ...(line ? [lineQuote(container, line)] : []),
      ...(peer && complaint ? [recordQuote(peer, complaint)] : []),
    ],
  };
}
