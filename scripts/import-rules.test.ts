import { importFault } from './import-rules';

const declared = ['@throughline/core', '@throughline/http', '@throughline/probe', 'acorn'];
const IMPURE = 'pure code may import only pure code';

test.each([
  ['packages/express/src/a.ts', '@throughline/http/internal', undefined],
  ['packages/tracer/src/record/a.ts', '../model/tree', undefined],
  ['packages/core/src/a.ts', 'node:async_hooks', undefined],
  ['packages/otel/src/a.ts', '@throughline/http', 'otel may import only [core]'],
  ['packages/loop/src/a.ts', '@throughline/debug', 'loop may import only [core, probe]'],
  ['packages/core/src/a.ts', 'acorn', 'core has no dependencies'],
  [
    'packages/otel/src/a.ts',
    '../../http/src/serve',
    'it leaves its package; import the other package by name',
  ],
  ['packages/tracer/src/model/a.ts', '../record/hooks', IMPURE],
  ['packages/tracer/src/model/a.ts', 'node:async_hooks', IMPURE],
  ['packages/tracer/src/model/a.ts', '@throughline/probe', IMPURE],
  ['packages/tracer/src/model/a.ts', '@throughline/probe/model', undefined],
  ['packages/rules/src/a.ts', 'node:fs', IMPURE],
  [
    'packages/tracer/src/a.ts',
    '@throughline/checker',
    'tracer may import only [core, http, loop, probe, rules]',
  ],
  [
    'packages/viewer/src/a.ts',
    '@throughline/probe',
    'viewer may import only [probe/model, tracer/model, profiler/model]',
  ],
  ['packages/unlisted/src/a.ts', '@throughline/core', 'unlisted may import only []'],
  ['packages/http/src/a.ts', 'undici', 'packages/http/package.json does not list undici'],
])('%s importing %s', (file, specifier, fault) => {
  expect(importFault(file, specifier, declared)).toBe(fault);
});
