import type { Flags } from "../cli/flags.ts";
import type { Server } from "../core/server-types.ts";

export const EXIT = { ok: 0, couldNotLook: 1, usage: 2, fault: 3, cancelled: 130 } as const;

export type Invocation = { args: string[]; flags: Flags; server: Server; signal: AbortSignal };

/** Resolves with the exit code. Rejects with a `Problem`. */
export type Run = (invocation: Invocation) => Promise<number>;
