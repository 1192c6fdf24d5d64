#!/usr/bin/env node
import { execute } from "./cli/execute.ts";

// Leaves at once, rather than wait on an open stdin or a model that is still loading.
process.exit(await execute(process.argv.slice(2)));
