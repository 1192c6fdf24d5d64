import { application } from "./families/application.ts";
import { beingReached } from "./families/being-reached.ts";
import { badFile } from "./families/configuration/bad-file.ts";
import { unsuitableOptions } from "./families/configuration/options.ts";
import { rejectedVariables, unsetVariables } from "./families/configuration/variables.ts";
import { ended } from "./families/ended.ts";
import { health } from "./families/health.ts";
import { otherSignals } from "./families/killed/other-signals.ts";
import { oomKills } from "./families/killed/out-of-memory.ts";
import { stopRequests } from "./families/killed/stop-requests.ts";
import { heapLimits } from "./families/limits/heap.ts";
import { serverLimits } from "./families/limits/server-limits.ts";
import { spaceLimits } from "./families/limits/space.ts";
import { ulimits } from "./families/limits/ulimits.ts";
import { storedData } from "./families/mounts/data.ts";
import { missingFiles } from "./families/mounts/missing-files.ts";
import { mountPoints } from "./families/mounts/mount-points.ts";
import { commandLine } from "./families/never-started/command-line.ts";
import { programs } from "./families/never-started/programs.ts";
import { startRefused } from "./families/never-started/start-refused.ts";
import { nothingFound } from "./families/nothing-found.ts";
import { fileAccess } from "./families/permissions/file-access.ts";
import { privileges } from "./families/permissions/privileges.ts";
import { questions } from "./families/questions.ts";
import { certificates } from "./families/reaching/certificates.ts";
import { credentials } from "./families/reaching/credentials.ts";
import { misrouted } from "./families/reaching/misrouted.ts";
import { outOfReach } from "./families/reaching/out-of-reach.ts";
import { proxyChecks } from "./families/reaching/proxy-checks.ts";
import { silentDependencies } from "./families/reaching/silent-dependencies.ts";
import { unanswered } from "./families/reaching/unanswered.ts";
import { wrongAddress } from "./families/reaching/wrong-address.ts";
import type { Rules } from "./rule.ts";

const family = (title: string, ...files: Rules[]): Required<Rules> & { title: string } => ({
  title,
  first: files.flatMap(({ first = [] }) => first),
  clues: files.flatMap(({ clues = [] }) => clues),
  last: files.flatMap(({ last = [] }) => last),
});

/** Within each stage, the first rule that fits wins. */
export const FAMILIES = [
  family("Never started", startRefused, commandLine, programs),
  family("Killed", stopRequests, oomKills, otherSignals),
  family("Limits", heapLimits, spaceLimits, ulimits, serverLimits),
  family(
    "Reaching others",
    proxyChecks,
    misrouted,
    credentials,
    outOfReach,
    wrongAddress,
    unanswered,
    silentDependencies,
    certificates,
  ),
  family("Mounts and data", mountPoints, missingFiles, storedData),
  family("Permissions", privileges, fileAccess),
  family("Configuration", unsetVariables, unsuitableOptions, badFile, rejectedVariables),
  family("Ended by itself", ended),
  family("Up but not working", health),
  family("Being reached", beingReached),
  family("The application's own error", application),
  family("Running, but not as expected", questions),
  family("Nothing wrong, or can't tell", nothingFound),
];
