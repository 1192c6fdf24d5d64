/** From verdicts to findings: for named containers, or for a whole host, grouped by root cause. */
import type { Container } from "../engine/records.ts";
import { byTime, msBetween } from "../engine/time.ts";
import { isDown, isUp } from "../evidence/container.ts";
import type { Evidence } from "../evidence/evidence.ts";
import { composeDependencies } from "../evidence/neighbours.ts";
import { topicWords } from "../evidence/subject.ts";
import type { Finding } from "../shared/results.ts";
import { age, clock, duration, listed, plural } from "../shared/words.ts";
import { explainAll } from "./explain.ts";
import { ruledOut } from "./guesses.ts";
import { asOthersSeeIt } from "./nearby.ts";
import type { Explained } from "./rule.ts";
import { rootOf } from "./shared/chain.ts";

const NEW_MS = 15 * 60_000;
const OLD_MS = 7 * 86_400_000;
const MOST_AHEAD = 4;
const MOST_QUOTES = 7;
/** Each container looked at costs a call to the engine. Those that are down are always looked at. */
const MOST_RUNNING = 60;
const SMALL_HOST = 20;
/** Rules whose warning means that someone wanted it so. A check of the whole host leaves those out. */
const DELIBERATE = ["asked-to-stop", "stop-timed-out", "signalled", "finished", "only-created"];

export async function findingsFor(evidence: Evidence, containers: Container[], question: string): Promise<Finding[]> {
  for (const container of containers) evidence.deep.add(container);
  for (const container of containers) readChainAhead(evidence, container);
  const own = await explainAll(evidence, containers, question);
  const seen = await Promise.all(own.map((verdict) => asOthersSeeIt(evidence, verdict)));
  const verdicts = [...new Map(seen.flat().map((verdict) => [verdict.container, verdict])).values()];
  return Promise.all(verdicts.sort(worstFirst).map((verdict) => toFinding(evidence, verdict, question)));
}

/** The rules follow a chain one read at a time. What it depends on and is down will be needed, so that starts now. */
function readChainAhead(evidence: Evidence, container: Container): void {
  const chain = new Set([container]);
  for (const link of chain) {
    evidence.ahead(() => evidence.log(link));
    if (isDown(link)) evidence.ahead(() => evidence.image(link));
    if (chain.size < MOST_AHEAD)
      for (const other of composeDependencies(evidence, link).filter(isDown)) chain.add(other);
  }
}

export async function findingsForHost(evidence: Evidence, question: string): Promise<Finding[]> {
  const { containers, removed, engine } = evidence;
  const recent = ({ state, created }: Container): boolean =>
    engine.now - Date.parse(state.finishedAt ?? created) < OLD_MS;
  const troubled = (container: Container): boolean =>
    isDown(container) || container.state.restarts > 0 || container.state.oomKilled;
  const suspect = [
    ...containers.filter((each) => troubled(each) || (!isUp(each) && recent(each))),
    ...removed.filter(({ state }) => state.oomKilled),
  ];
  const running = containers
    .filter((each) => isUp(each) && !troubled(each))
    .sort((a, b) => b.ports.length - a.ports.length);
  for (const container of containers.length <= SMALL_HOST ? containers : suspect) evidence.deep.add(container);
  if (running.length > MOST_RUNNING) {
    evidence.unread.push({
      source: `logs of ${plural(running.length - MOST_RUNNING, "running container")}`,
      reason: "On a host this large they are judged by their state alone. Name one to have its log read.",
    });
  }
  const verdicts = await explainAll(evidence, [...suspect, ...running.slice(0, MOST_RUNNING)], "");
  const deliberate = ({ rule, severity }: Explained): boolean =>
    severity === "ok" || (severity === "warning" && DELIBERATE.includes(rule));

  const groups = new Map<Container, Explained[]>();
  for (const verdict of verdicts.filter((each) => !deliberate(each))) {
    const { container, culprit = container } = rootOf(verdict);
    groups.set(culprit, [...(groups.get(culprit) ?? []), verdict]);
  }
  const merged = [...groups.values()].flatMap((group) => merge(evidence, group) ?? []);
  merged.sort(
    (a, b) =>
      worstFirst(a.verdict, b.verdict) ||
      relevance(b.verdict, question) - relevance(a.verdict, question) ||
      b.affected.length - a.affected.length ||
      (b.verdict.time ?? "").localeCompare(a.verdict.time ?? ""),
  );
  return Promise.all(
    merged.map(async ({ verdict, affected }) => ({
      ...(await toFinding(evidence, verdict, question)),
      ...(affected.length > 0 && { affected }),
    })),
  );
}

/** How many of the question's own words begin a word of the cause: "people cant book" is about booking. */
function relevance({ cause }: Explained, question: string): number {
  return topicWords(question).filter((word) =>
    new RegExp(`(?<![a-z])${word.replace(/(?:s|ing|ed)$/, "")}`, "i").test(cause),
  ).length;
}

/** One verdict for a root cause and all that followed from it. */
function merge({ engine }: Evidence, group: Explained[]): { verdict: Explained; affected: string[] } | undefined {
  const [worst] = group.sort(worstFirst);
  if (!worst) return undefined;
  const first = rootOf(worst);
  const root = group.find(({ container, rule }) => container === first.culprit && rule === first.rule) ?? first;
  const followers = group.filter(({ after, culprit, container }) => after || (culprit && culprit !== container));
  const affected = followers.map(({ container }) => container.name);
  const all = [root, ...followers];
  const old =
    affected.length === 0 &&
    root.container.state.status === "exited" &&
    engine.now - Date.parse(root.time ?? "") > OLD_MS;
  const verdict: Explained = {
    ...root,
    severity: old ? "warning" : worst.severity,
    cause: affected.length > 0 ? `${root.cause} ${listed(affected)} failed as a result.` : root.cause,
    fix: worst.fix,
    commands: [...new Set(all.flatMap(({ commands = [] }) => commands))],
    quotes: all.flatMap(({ quotes = [] }) => quotes),
  };
  return { verdict, affected };
}

export const worstFirst = (a: Pick<Finding, "severity">, b: Pick<Finding, "severity">): number => {
  const order = ["fault", "warning", "ok"];
  return order.indexOf(a.severity) - order.indexOf(b.severity);
};

async function toFinding(evidence: Evidence, verdict: Explained, question: string): Promise<Finding> {
  const { container, severity, confidence, time, quotes = [] } = verdict;
  const root = rootOf(verdict);
  const when = time && (await evidence.settle(() => whenText(evidence, root, time)));
  const distinct = [...new Map(quotes.map((each) => [each.container + each.text, each])).values()].slice(
    0,
    MOST_QUOTES,
  );
  const timed = distinct.flatMap((each) => (each.time ? [{ ...each, time: each.time }] : [])).sort(byTime);
  return {
    host: evidence.engine.host,
    container: container.name,
    rule: root.rule,
    severity,
    confidence,
    cause: [verdict.cause, ...ruledOut(question, verdict), when].filter(Boolean).join(" "),
    fix: verdict.fix ?? null,
    commands: verdict.commands ?? [],
    evidence: [...timed, ...distinct.filter((each) => !each.time)],
    time: time ? new Date(time).toISOString() : undefined,
  };
}

function whenText(evidence: Evidence, { container, severity }: Explained, time: string): string {
  const { now } = evidence.engine;
  const isNew = (made: string | undefined): boolean => {
    const before = msBetween(made ?? "", time);
    return severity === "fault" && before >= 0 && before < NEW_MS;
  };
  const image = isDown(container) ? evidence.image(container)?.created : undefined;
  const made = Object.entries({ [`${container.name} was created`]: container.created, "its image was built": image })
    .filter(([, when]) => isNew(when))
    .map(([what, when = ""]) => `${what} ${duration(msBetween(when, time))}`);
  const news = made.length > 0 && `It is new: ${listed(made)} before this.`;
  return [`That was at ${clock(time, now)} (${age(time, now)}).`, news].filter(Boolean).join(" ");
}
