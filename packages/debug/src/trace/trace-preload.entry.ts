// Loaded into every process and thread of the command that `throughline trace` runs.
import { mayPreload } from '../cli/permissions';

// Not an import: without Deno's permission, loading the other packages would end the program.
if (mayPreload('trace')) (require('@throughline/tracer') as typeof import('@throughline/tracer')).joinTrace();
