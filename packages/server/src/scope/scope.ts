import type { Engine } from "../engine/engine.ts";
import type { Container } from "../engine/records.ts";
import { Evidence } from "../evidence/evidence.ts";
import { preferHere } from "../evidence/here.ts";
import { matchName, misspelt, preferBroken, unknownName } from "../evidence/names.ts";
import { guess } from "../evidence/subject.ts";
import { type Check, Problem, type Status } from "../shared/results.ts";

export type Located = { evidence: Evidence; container: Container };

/** Rows of the status that depend on how the server was started. */
export type Report = (signal: AbortSignal) => Promise<Status["parts"]>;

/** What one tool call can see: every host that answers, and its containers by any name. */
export class Scope {
  readonly unreachable: Check["unread"] = [];
  readonly notes: string[] = [];
  private gathered?: Promise<Evidence[]>;

  constructor(
    readonly engines: Engine[],
    readonly signal: AbortSignal,
    readonly reports: Report[] = [],
  ) {}

  /** Fails only if no host answers. */
  hosts(): Promise<Evidence[]> {
    this.gathered ??= this.gather();
    return this.gathered;
  }

  async all(): Promise<Located[]> {
    return (await this.hosts()).flatMap((evidence) =>
      evidence.containers.map((container) => ({ evidence, container })),
    );
  }

  /** With several hosts, a container is `host/name`. */
  nameOf({ evidence, container }: Located): string {
    return this.engines.length > 1 ? `${evidence.engine.host}/${container.name}` : container.name;
  }

  async locate(container: Container): Promise<Located> {
    const hosts = await this.hosts();
    const evidence = hosts.find(
      ({ containers, removed }) => containers.includes(container) || removed.includes(container),
    );
    if (!evidence) throw new Error(`${container.name} is on no host`);
    return { evidence, container };
  }

  async find(names: string[]): Promise<Located[]> {
    const hosts = await this.hosts();
    const found = names.flatMap((given) => {
      const host = hosts.find(({ engine }) => given.startsWith(`${engine.host}/`));
      return this.match(host ? [host] : hosts, host ? given.slice(host.engine.host.length + 1) : given);
    });
    return Promise.all([...new Set(found)].map((container) => this.locate(container)));
  }

  /** For tools that read one container, which must still exist. */
  async findOne(name: string): Promise<Located> {
    const found = await this.find([name]);
    const [first] = found;
    if (!first || found.length > 1) {
      const names = found.map((located) => this.nameOf(located)).join(", ");
      throw new Problem("ambiguous-container", `"${name}" fits several containers: ${names}.`, "Name one of them.");
    }
    if (first.container.state.status !== "removed") return first;
    throw new Problem(
      "vanished",
      `${first.container.name} was removed, and its logs and files with it.`,
      `whydown check ${first.container.name}`,
    );
  }

  private match(hosts: Evidence[], name: string): Container[] {
    const present = hosts.flatMap(({ containers }) => containers);
    const match = matchName([...present, ...hosts.flatMap(({ removed }) => removed)], name);
    const fitting = match?.containers ?? misspelt(present, name);
    if (fitting.length === 0) {
      const down = this.unreachable.map(({ source }) => ` It may be on ${source}, which can't be reached.`).join("");
      const hidden = hosts.some(({ engine }) => engine.partial) ? " --only may be hiding it." : "";
      throw new Problem("unknown-container", unknownName(present, name) + down + hidden, "docker ps -a");
    }
    const chosen =
      match?.by === "its Compose project" || match?.rank === 0 ? fitting : preferBroken(preferHere(fitting));
    const why = match ? match.by && `by ${match.by}` : "the nearest spelling";
    if (why || chosen.length < fitting.length)
      this.notes.push(guess(name, chosen, why ?? "of several that fit").note ?? "");
    return chosen;
  }

  private async gather(): Promise<Evidence[]> {
    const results = await Promise.all(this.engines.map((engine) => Evidence.gather(engine).catch(Problem.from)));
    const reached = results.filter((result) => result instanceof Evidence);
    for (const [index, result] of results.entries()) {
      if (result instanceof Problem)
        this.unreachable.push({ source: `host ${this.engines[index]?.host}`, reason: result.message });
    }
    if (reached.length === 0) throw this.engines.length > 1 ? this.noneAnswers() : results[0];
    const isEmpty = ({ engine, containers, removed }: Evidence): boolean =>
      !!engine.partial && containers.length + removed.length === 0;
    if (this.unreachable.length === 0 && reached.every(isEmpty))
      throw new Problem("usage", "--only names no container or Compose project that exists.", "docker ps -a");
    return reached;
  }

  private noneAnswers(): Problem {
    const reasons = this.unreachable.map(({ source, reason }) => `${source}: ${reason}`);
    return new Problem("engine-down", ["No host answers.", ...reasons].join("\n"), "docker context ls");
  }
}
