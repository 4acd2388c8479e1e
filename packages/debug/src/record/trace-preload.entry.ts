// Loaded into every process and thread of the command that `throughline trace` runs.
import { mayPreload } from './runtimes';

// Not an import: without Deno's permission, loading the other packages would end the program.
if (mayPreload('trace')) (require('./join-trace') as typeof import('./join-trace')).joinTrace();
