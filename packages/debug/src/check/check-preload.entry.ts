// Loaded into every process and thread of the command that `throughline check` runs.
import { mayPreload } from '../cli/permissions';

// Deno and Bun run it too, but have neither Node's loaders nor its hooks. It cannot ask core which runtime this is:
// without a permission, loading another file would end the program.
if (process.versions.deno ?? process.versions.bun) {
  console.error('throughline: check works on Node only. This process runs unchecked.');
} else if (mayPreload('check', { needsWorker: true })) {
  // Core keeps its process-wide state here, if this exists, and so adds no global.
  const slots = Symbol.for('throughline.slots');
  if (!(slots in Boolean)) Reflect.defineProperty(Boolean, slots, { value: {}, configurable: true });
  (require('@throughline/checker') as typeof import('@throughline/checker')).checkThisThread();
}
