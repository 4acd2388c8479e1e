// Loaded into every process and thread of the command that `throughline check` runs.

// Deno and Bun run it too, but have neither Node's loaders nor its hooks. An import could end a Deno program.
if (process.versions.deno ?? process.versions.bun)
  console.error('throughline: check works on Node only. This process runs unchecked.');
else (require('@throughline/checker') as typeof import('@throughline/checker')).joinCheck();
