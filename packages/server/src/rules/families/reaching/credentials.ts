import type { Container } from "../../../engine/records.ts";
import { configLines } from "../../../evidence/config-files.ts";
import { argvOf, isUp, runs } from "../../../evidence/container.ts";
import type { Evidence } from "../../../evidence/evidence.ts";
import type { LogRecord } from "../../../logs/records.ts";
import { extract, mentions } from "../../../logs/signals.ts";
import { listed } from "../../../shared/words.ts";
import type { Case, Clue, Quote, Rules, Verdict } from "../../rule.ts";
import { serverOf } from "../../shared/peers.ts";
import { quote, recordQuote, said } from "../../shared/quotes.ts";
import { complaintOf } from "../../shared/related.ts";

/** Where a password is set, and its placeholder with any stray quotes or white space. */
type Password = { place: string; secret: string; stray: boolean };

function passwordsOf(evidence: Evidence, container: Container): Password[] {
  const inText = (place: string, text: string, whole = false): Password[] =>
    (text.match(/<secret-\d+>/g) ?? []).map((secret) => ({
      place,
      secret,
      stray: whole && text !== secret && text.replace(/["'\s]/g, "") === secret,
    }));
  const mounted = Object.entries(container.env).flatMap(([key, path]) =>
    /(?:PASS|PWD).*_FILE$/i.test(key) ? inText(key, evidence.file(container, path)?.description ?? "") : [],
  );
  const settings = [
    ...mounted,
    ...Object.entries(container.env).flatMap(([key, value]) =>
      /PASS|PWD|AUTH|URL|URI|DSN|TOKEN/i.test(key) ? inText(key, value, true) : [],
    ),
    ...inText("its command", argvOf(container).join(" ")),
  ];
  return settings.length > 0
    ? settings
    : [...configLines(evidence, container)].flatMap(({ path, number, text }) => inText(`${path}:${number}`, text));
}

/** A refused login, and what the server logged at that moment. */
type Refusal = { server?: Container; complaint?: LogRecord; quotes: Quote[]; rejected: string };

function loginRefused(subject: Case, clue: Clue): Verdict | undefined {
  const { container, name } = subject;
  const { server, quotes, account } = serverOf(subject, clue);
  if (!server && isUp(container) && !subject.run.exit && clue.count === 1) return undefined;
  const rejected = `${server?.name ?? "The server"} rejects ${name}'s credentials`;
  const role = extract(clue.record, "unknown-role") ?? (account && extract(account, "unknown-role"));
  if (role) {
    return {
      confidence: "certain",
      cause: `${rejected}: the user (role) ${role} does not exist there.`,
      fix: "Use a user that exists, or create this one.",
      quotes,
    };
  }
  const complaint = server && complaintOf(subject, server, clue);
  if (server && complaint && !mentions(complaint, "login") && !account) {
    return {
      confidence: "likely",
      cause: `${rejected}, and logged why: ${said(complaint.text)}.`,
      fix: "Use an account that may connect from another container.",
      quotes: [recordQuote(server, complaint)],
    };
  }
  return { quotes, ...comparePasswords(subject, clue, { server, complaint, quotes, rejected }) };
}

function comparePasswords(subject: Case, { record }: Clue, refusal: Refusal): Verdict {
  const { evidence, container, name } = subject;
  const { server, complaint, quotes, rejected } = refusal;
  const own = passwordsOf(evidence, container);
  const expected = server ? passwordsOf(evidence, server) : [];
  const [mine] = own;
  const [theirs] = expected;
  if (!mine || mentions(record, "password-not-sent")) {
    const blank = Object.keys(container.env).find((key) => /PASS/i.test(key) && container.env[key] === "");
    return {
      confidence: mentions(record, "password-required") ? "certain" : "likely",
      cause: `${rejected}: authentication requires a password${theirs ? ` (set in ${theirs.place})` : ""}, and ${name} ${blank ? `has an empty ${blank}` : mine ? "sends none" : "has none in its settings"}.`,
      fix: `Give ${name} that password, and create it again.`,
    };
  }
  const stray = own.find((password) => password.stray);
  if (stray) {
    return {
      confidence: "likely",
      cause: `${rejected}: the password in ${stray.place} has quotes or white space (such as a CRLF's carriage return) around it, which count as part of it.`,
      fix: "Remove them where it is set, and create the container again.",
    };
  }
  const same = own.some(({ secret }) => expected.some((other) => other.secret === secret));
  if (server && theirs && !same) {
    return {
      confidence: "certain",
      standing: true,
      cause: `${rejected}: the password in ${name}'s ${mine.place.replace("its ", "")} differs from the one in ${server.name}'s ${theirs.place.replace("its ", "")}, so authentication fails.`,
      fix: `Give ${name} the same password as ${server.name}, and create it again.`,
      quotes: [
        ...quotes,
        quote(container, "settings", `${mine.place} has ${mine.secret}`),
        quote(server, "settings", `${theirs.place} has ${theirs.secret}`),
      ],
    };
  }
  return (
    (server && same ? despiteSamePassword(container, server, rejected) : undefined) ?? {
      confidence: "likely",
      cause: `${rejected}: authentication fails, so the user or the password in ${mine.place} is wrong.${server && complaint ? ` ${server.name} logged ${said(complaint.text)}.` : ""}`,
      fix: "Correct them, and create the container again.",
    }
  );
}

/** These store their first password in their data, and ignore the variable from then on. */
const KEEPS_FIRST_PASSWORD = /^(?:postgres|mysql|mariadb|mongo|rabbitmq)/;

function despiteSamePassword(client: Container, server: Container, rejected: string): Verdict | undefined {
  if (!runs(server, KEEPS_FIRST_PASSWORD)) {
    const accounts = Object.entries(client.env).flatMap(([key, value]) =>
      /USER(?:NAME)?$|_DN$|LOGIN$/.test(key) ? [said(`${key}=${value}`, 100)] : [],
    );
    return {
      confidence: "likely",
      cause: `${rejected}, although both have the same password, so the account name is probably wrong: ${listed(accounts) || "compare the two"}.`,
      fix: `Use the name that ${server.name} has.`,
    };
  }
  if (server.mounts.every(({ type }) => type === "tmpfs")) return undefined;
  return {
    confidence: "likely",
    cause: `${rejected}, although both are given the same password. ${server.name} applies its password variable only when it first initialises its data, and its existing volume still holds an older password.`,
    fix: "Change the password inside the database (ALTER USER), or go back to the old one. Don't delete the volume.",
  };
}

export const credentials: Rules = {
  clues: [
    {
      id: "login-refused",
      recognises:
        "A login fails: the two passwords differ, none is sent, the user is unknown, or the data predates the password.",
      on: ["login-refused"],
      judge: loginRefused,
    },
    {
      id: "client-not-allowed",
      recognises: "The server's access rules don't admit the client's address.",
      on: ["host-refused"],
      judge(subject, clue) {
        const { server, quotes } = serverOf(subject, clue);
        const redis = mentions(clue.record, "protected-mode");
        return {
          confidence: "certain",
          cause: `${server?.name ?? "The server"} does not allow connections from ${subject.name}'s address: ${redis ? "Redis is in protected mode, since it has no password" : "its access rules (such as pg_hba.conf, an IP whitelist or the user's allowed hosts) have no entry for it"}.`,
          fix: redis
            ? "Set a password on Redis (requirepass), and give it to the client."
            : "Add a rule for the container network's subnet, with password authentication, and reload the server.",
          quotes,
        };
      },
    },
    {
      id: "database-missing",
      recognises: "The database that it names does not exist.",
      on: ["database-missing"],
      judge(subject, clue) {
        const { server, quotes } = serverOf(subject, clue);
        if (!server && !subject.run.exit) return undefined;
        const wanted = extract(clue.record, "database") ?? "";
        const made = Object.entries(server?.env ?? {}).find(([key]) => /_(?:DB|DATABASE)$/.test(key));
        return {
          confidence: "certain",
          cause: `${subject.name} asks for the database ${said(wanted)}, which does not exist on ${server?.name ?? "the server"}.${made ? ` That server has ${made.join("=")}, which applies only at its first start.` : ""}`,
          fix: "Use the name of a database that exists, or create this one.",
          quotes,
        };
      },
    },
  ],
};
