/** Finds containers by what people call them. */
import { distance } from "fastest-levenshtein";
import type { Container } from "../engine/records.ts";
import { imageNameOf, isDown, isUp, programsOf, projectOf, serviceOf } from "./container.ts";

type Match = {
  containers: Container[];
  /** What it matched by, unless that is its name. */
  by?: string;
};

const SAME_PROGRAM = [
  ["postgres", "postgresql", "pg"],
  ["mysql", "mysqld", "mariadb", "mariadbd"],
  ["redis", "redis-server", "valkey"],
  ["apache", "apache2", "apache2ctl", "apachectl", "httpd"],
  ["mongo", "mongodb", "mongod"],
  ["python", "python3"],
  ["node", "nodejs"],
];

const loose = (name: string): string => name.toLowerCase().replace(/[\s_.]+/g, "-");
const partsOf = ({ name }: Container): string[] => loose(name).split("-");

function runsProgram(container: Container, word: string): boolean {
  const names = SAME_PROGRAM.find((group) => group.includes(word)) ?? [word];
  const [first = "", ...rest] = programsOf(container).map((name) =>
    name.toLowerCase().replace(/(?<![\d.])[\d.]+$/, ""),
  );
  // Most words of a command are not programs, but a well-known one may follow a shell or an entrypoint.
  const known = [...SAME_PROGRAM.flat(), "nginx", "haproxy", "java", "gunicorn", "php-fpm", "memcached", "mosquitto"];
  const programs = [first, ...rest.filter((name) => known.includes(name))].filter(
    (name) => !/^(ba)?sh$|^sleep$/.test(name),
  );
  return [loose(imageNameOf(container)), ...programs].some((name) => names.includes(name));
}

/** From the surest way to the loosest. */
const WAYS: [by: string | undefined, fits: (container: Container, word: string) => boolean][] = [
  [undefined, ({ name }, word) => loose(name) === word],
  [undefined, (container, word) => loose(serviceOf(container) ?? "") === word],
  [undefined, (container, word) => loose(`${projectOf(container)}-${serviceOf(container)}`) === word],
  [undefined, ({ id }, word) => /^[\da-f]{4,}$/.test(word) && /\d/.test(word) && id.startsWith(word)],
  ["its published port", ({ ports }, word) => ports.some(({ hostPort }) => hostPort === word.replace(/^.*:/, ""))],
  ["its image or program", (container, word) => loose(container.image) === word || runsProgram(container, word)],
  ["its Compose project", (container, word) => loose(projectOf(container) ?? "") === word],
  ["a part of its name", (container, word) => /[a-z]{2}/.test(word) && partsOf(container).includes(word)],
  [
    "a like word in its name",
    (container, word) =>
      word.length > 6 && partsOf(container).some((part) => part.length > 5 && word.startsWith(part.slice(0, -1))),
  ],
];

/** The containers that fit by the surest way that any does, and that way's rank: lower is surer. */
export function matchName(containers: Container[], given: string): (Match & { rank: number }) | undefined {
  const exact = containers.filter(({ name }) => name === given);
  if (exact.length > 0) return { containers: exact, rank: 0 };
  const word = loose(given.trim().replace(/^["'`/]+|(?<!["'`])["'`]+$/g, ""));
  if (!word) return undefined;
  for (const [rank, [by, fits]] of WAYS.entries()) {
    const found = containers.filter((container) => fits(container, word));
    if (found.length > 0) return { containers: found, by, rank };
  }
  return undefined;
}

/** Of several that fit, the broken ones; failing that, the stopped ones. */
export function preferBroken(containers: Container[]): Container[] {
  const present = containers.filter(({ state }) => state.status !== "removed");
  const choices = [present.filter(isDown), present.filter((container) => !isUp(container)), present, containers];
  return choices.find((choice) => choice.length > 0) ?? [];
}

const swapped = (a: string, b: string): boolean =>
  [...a].sort().join() === [...b].sort().join() && distance(a, b) === 2;

/** Edits between two names, where two swapped letters count as one. */
export const edits = (a: string, b: string): number => (swapped(a, b) ? 1 : distance(a, b));

export function nearest(containers: Container[], given: string): { container: Container; edits: number }[] {
  const word = loose(given.trim()).slice(0, 200);
  const spellings = (container: Container): string[] =>
    [
      container.name,
      serviceOf(container) ?? container.name,
      imageNameOf(container),
      programsOf(container)[0] ?? "",
    ].map(loose);
  return containers
    .map((container) => ({ container, edits: Math.min(...spellings(container).map((name) => edits(word, name))) }))
    .sort((a, b) => a.edits - b.edits);
}

/** One slip in a word that is long enough for that to be the likeliest explanation. */
export function misspelt(containers: Container[], given: string): Container[] {
  const allowed = given.length >= 9 ? 2 : Number(given.length >= 4);
  const near = nearest(containers, given).filter(({ edits: count }) => count <= allowed);
  return near.filter(({ edits: count }) => count === near[0]?.edits).map(({ container }) => container);
}

export function unknownName(containers: Container[], given: string): string {
  const names = nearest(containers, given).map(({ container }) => container.name);
  return `No container is called "${given}". ${names.length > 0 ? `Nearest: ${names.slice(0, 4).join(", ")}.` : "There are none."}`;
}
