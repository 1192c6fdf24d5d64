import { Problem, type Status } from "../shared/results.ts";

export type Part = Status["parts"][number];
export type Reading = Omit<Part, "name">;

export const ok = (detail: string): Reading => ({ state: "ok", detail, fix: null });
export const absent = (detail: string, fix: string | null = null): Reading => ({ state: "absent", detail, fix });
export const broken = (detail: string, fix: string | null): Reading => ({ state: "broken", detail, fix });

/** A failure to look is one broken row, never the end of the report. */
export async function part(name: string, read: () => Promise<Reading>): Promise<Part> {
  try {
    return { name, ...(await read()) };
  } catch (error) {
    const { code, message, fix } = Problem.from(error);
    return { name, ...(code === "engine-missing" ? absent(message, fix) : broken(message, fix)) };
  }
}
