/** Environment variables. */
import type { Container } from "../../../engine/records.ts";
import { argvOf } from "../../../evidence/container.ts";
import { edits } from "../../../evidence/names.ts";
import { recreate } from "../../../fixes/recreate.ts";
import { mentions } from "../../../logs/signals.ts";
import { holdsSecret } from "../../../secrets/placeholder.ts";
import type { Rules } from "../../rule.ts";
import { thrownAt } from "../../shared/files.ts";
import { quote, said } from "../../shared/quotes.ts";

const SHELLS_OWN = /^(?:HOME|HOSTNAME|PWD|RANDOM|UID|PPID|SECONDS|IFS)$/;

const variablesIn = (code: string): string[] =>
  [...code.matchAll(/env(?:iron)?(?:\.get|\.fetch)?[.[(]["']?([A-Z][A-Z\d_]+)/gi)].flatMap(([, name = ""]) =>
    /^[A-Z\d_]+$/.test(name) ? [name] : [],
  );

/** A shell drops an empty variable from a command, and the program then complains of its arguments. */
function emptyInCommand(container: Container): string[] {
  const { env } = container;
  const command = argvOf(container).join(" ");
  const used = [...command.matchAll(/\$\{?([A-Z][A-Z\d_]+)\b(?!:?[-=])/g)].map(([, each = ""]) => each);
  return used.filter(
    (each) => env[each] === "" || !(each in env || SHELLS_OWN.test(each) || command.includes(`${each}=`)),
  );
}

const misspellingOf = (variable: string, env: Container["env"]): string | undefined =>
  Object.keys(env).find(
    (key) =>
      key !== variable &&
      env[key] &&
      (edits(key.trim().toUpperCase(), variable) <= Math.min(2, variable.length / 4) || key.endsWith(`_${variable}`)),
  );

function flawOf(value: string): string {
  if (value === "") return ", which is empty";
  if (/^["'].*["']$/.test(value)) return ", whose quotes are part of the value, as --env-file keeps them";
  return value === value.trim() ? "" : ", which ends or starts in stray white space";
}

export const unsetVariables: Rules = {
  clues: [
    {
      id: "variable-missing",
      recognises: "A variable that it needs is unset, empty, or set under a slightly different name.",
      on: ["variable-missing", "syntax", "any"],
      judge(subject, clue) {
        const { container, name } = subject;
        const { env } = container;
        const told = clue.kinds.includes("variable-missing");
        const candidates = [...(told ? clue.variables : []), ...variablesIn(thrownAt(subject, clue)?.text ?? "")];
        const dropped = subject.run.exit && !clue.record.trace ? emptyInCommand(container) : [];
        const variable = [...candidates, ...dropped].find((each) => !env[each]?.trim());
        if (!variable) return undefined;
        const near = misspellingOf(variable, env);
        const state =
          variable in env
            ? "is set but empty, as happens when Compose or the shell has no value to substitute"
            : "is not set";
        const value = near && !holdsSecret(env[near] ?? "") ? env[near] : undefined;
        return {
          confidence: told && (variable in env || mentions(clue.record, "environment")) ? "certain" : "likely",
          cause: `${name} needs the environment variable ${variable}, which ${state}.${near ? ` It has ${JSON.stringify(near)}, which looks like a misspelling of it.` : ""}`,
          // Without a value, the flag passes the variable on from the user's shell.
          ...recreate(
            subject,
            value
              ? "Set it under the right name"
              : `Give ${variable} a value in your shell or .env file, and pass it on`,
            { set: [["--env", value ? `${variable}=${value}` : variable]] },
          ),
          quotes: [quote(container, "settings", `${variable} ${variable in env ? "is empty" : "is not set"}`)],
        };
      },
    },
    {
      id: "locale",
      recognises: "It can't handle non-ASCII text, because its locale is unset or not installed.",
      on: ["encoding"],
      judge(subject) {
        const { env } = subject.container;
        const variable = env.LC_ALL ? "LC_ALL" : "LANG";
        if (env[variable] === "C.UTF-8") return undefined;
        return {
          confidence: "likely",
          cause: `${subject.name} has no working UTF-8 locale, so it takes text as ASCII: ${variable} is ${env[variable] ? `${env[variable]}, which is not UTF-8 or not installed in the image` : "not set"}.`,
          ...recreate(subject, "Use the locale that every image has", { set: [["--env", `${variable}=C.UTF-8`]] }),
        };
      },
    },
  ],
};

/** Listed after the configuration files, since a line at fault there is the better explanation. */
export const rejectedVariables: Rules = {
  clues: [
    {
      id: "variable-rejected",
      recognises: "The value that an error complains of comes from an environment variable.",
      on: ["any"],
      judge(subject, clue) {
        const { evidence, container, name, run } = subject;
        if (!run.exit) return undefined;
        const defaults = evidence.image(container)?.env ?? {};
        const inCode = variablesIn(thrownAt(subject, clue)?.text ?? "");
        const [variable, value] =
          Object.entries(container.env).find(([key, each]) => {
            const quoted = clue.names.some((word) =>
              [each, each.replace(/^["']|["']$/g, "")].includes(word.replace(/\\r$/, "\r")),
            );
            const blank = each === "" && mentions(clue.record, "empty-value");
            return (
              defaults[key] !== each &&
              (blank || quoted || (clue.variables.includes(key) && inCode.length === 0) || inCode.includes(key))
            );
          }) ?? [];
        if (variable === undefined || value === undefined) return undefined;
        const bare = value.trim().replace(/^(["'])(.*)\1$/, "$2");
        return {
          confidence: "likely",
          cause: `${name} fails on its environment variable ${variable}=${said(value, 80)}${flawOf(value)}.`,
          ...(bare && bare !== value && !holdsSecret(value)
            ? recreate(subject, "Give it the bare value, and mend the file that it comes from", {
                set: [["--env", `${variable}=${bare}`]],
              })
            : { fix: `Correct or remove ${variable}, and create the container again.` }),
          quotes: [quote(container, "settings", `${variable}=${value}`)],
        };
      },
    },
  ],
};
