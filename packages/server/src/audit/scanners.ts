import { tmpdir } from "node:os";
import * as z from "zod";
import { type Limits, type Outcome, runProgram } from "../engine/program.ts";
import { clip } from "../output/fit.ts";
import { Problem } from "../shared/results.ts";

export type Vulnerability = { id: string; severity: string; package: string; version: string; fixedIn?: string };

/** Without `system`, the scanner did not recognise the image's operating system, and saw none of its packages. */
export type Scan = { system: string | undefined; vulnerabilities: Vulnerability[] };

export type Scanner = {
  name: string;
  /** For the user to run. */
  update: string;
  /** Turns off every connection. Variables, unlike flags, are ignored by versions that lack them. */
  env: Limits["env"];
  status: string[];
  /** Reads the time that the database was built. */
  built: z.ZodType<string>;
  scan(archive: string): string[];
  report: z.ZodType<Scan>;
};

const trivyMatch = z
  .object({
    VulnerabilityID: z.string(),
    Severity: z.string(),
    PkgName: z.string(),
    InstalledVersion: z.string(),
    FixedVersion: z.string().optional(),
  })
  .transform((match) => ({
    id: match.VulnerabilityID,
    severity: match.Severity.toLowerCase(),
    package: match.PkgName,
    version: match.InstalledVersion,
    fixedIn: match.FixedVersion,
  }));

const trivy: Scanner = {
  name: "trivy",
  update: "trivy image --download-db-only",
  env: { TRIVY_SKIP_VERSION_CHECK: "true", TRIVY_DISABLE_TELEMETRY: "true", TRIVY_SERVER: undefined },
  status: ["version", "--format=json"],
  built: z
    .object({ VulnerabilityDB: z.object({ UpdatedAt: z.string() }) })
    .transform((s) => s.VulnerabilityDB.UpdatedAt),
  scan: (archive) => [
    ..."image --quiet --format=json --scanners=vuln --skip-db-update --skip-java-db-update --offline-scan".split(" "),
    `--input=${archive}`,
  ],
  report: z
    .object({
      Metadata: z.object({ OS: z.object({ Family: z.string() }).optional() }),
      Results: z.array(z.object({ Vulnerabilities: z.array(trivyMatch).default([]) })).default([]),
    })
    .transform(({ Metadata, Results }) => ({
      system: Metadata.OS?.Family.replace(/^none$/, ""),
      vulnerabilities: Results.flatMap(({ Vulnerabilities }) => Vulnerabilities),
    })),
};

const grypeMatch = z
  .object({
    vulnerability: z.object({ id: z.string(), severity: z.string(), fix: z.object({ versions: z.array(z.string()) }) }),
    artifact: z.object({ name: z.string(), version: z.string() }),
  })
  .transform(({ vulnerability: { id, severity, fix }, artifact }) => ({
    id,
    severity: severity.toLowerCase(),
    package: artifact.name,
    version: artifact.version,
    fixedIn: fix.versions[0],
  }));

const grype: Scanner = {
  name: "grype",
  update: "grype db update",
  env: {
    GRYPE_DB_AUTO_UPDATE: "false",
    GRYPE_DB_VALIDATE_AGE: "false",
    GRYPE_CHECK_FOR_APP_UPDATE: "false",
    GRYPE_EXTERNAL_SOURCES_ENABLE: "false",
  },
  status: ["db", "status", "--output=json"],
  built: z.object({ built: z.string(), valid: z.literal(true) }).transform(({ built }) => built),
  scan: (archive) => ["--output=json", `docker-archive:${archive}`],
  report: z
    .object({ distro: z.object({ name: z.string() }), matches: z.array(grypeMatch) })
    .transform(({ distro, matches }) => ({ system: distro.name, vulnerabilities: matches })),
};

export const SCANNERS = [trivy, grype];

const STATUS_MS = 20_000;
const SCAN_MS = 10 * 60_000;
const LARGEST_REPORT = 100 * 2 ** 20;

function parsed<Value>(schema: z.ZodType<Value>, { stdout }: Outcome): Value | undefined {
  try {
    return schema.parse(JSON.parse(stdout));
  } catch {
    return undefined;
  }
}

/** When its database was built, if it has one. */
export async function databaseOf(scanner: Scanner, signal: AbortSignal): Promise<string | undefined> {
  const limits = { timeoutMs: STATUS_MS, signal, env: scanner.env, cwd: tmpdir() };
  return parsed(scanner.built, await runProgram([scanner.name, ...scanner.status], limits));
}

/** It runs in the archive's own folder, where no project's settings can send it online or hide a result. */
export async function scan(scanner: Scanner, folder: string, archive: string, signal: AbortSignal): Promise<Scan> {
  const env = { ...scanner.env, TMPDIR: folder };
  const limits = { timeoutMs: SCAN_MS, signal, env, cwd: folder, mostBytes: LARGEST_REPORT };
  const outcome = await runProgram([scanner.name, ...scanner.scan(archive)], limits);
  const report = parsed(scanner.report, outcome);
  if (report) return report;
  const reason = outcome.timedOut ? "it ran out of time" : clip(outcome.stderr.slice(-300), 300);
  throw new Problem("scan-failed", `${scanner.name} failed: ${reason || "its report is in an unknown format"}`);
}
