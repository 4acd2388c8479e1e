import { importFault } from './import-rules';

const declared = ['@throughline/core', '@throughline/http', '@throughline/debug', 'acorn'];

test.each([
  ['packages/express/src/a.ts', '@throughline/http/internal', undefined],
  ['packages/tracer/src/record/a.ts', '../model/tree', undefined],
  ['packages/core/src/a.ts', 'node:async_hooks', undefined],
  ['packages/logger/src/a.ts', '@throughline/http', 'logger may import only [core]'],
  ['packages/loop/src/a.ts', '@throughline/debug', 'loop may import only [core, probe]'],
  ['packages/core/src/a.ts', 'acorn', 'core has no dependencies'],
  [
    'packages/otel/src/a.ts',
    '../../http/src/serve',
    'it leaves its package; import the other package by name',
  ],
  [
    'packages/debug/src/model/a.ts',
    '../record/hooks',
    'a pure layer cannot depend on one that touches the runtime',
  ],
  ['packages/http/src/a.ts', 'undici', 'packages/http/package.json does not list undici'],
])('%s importing %s', (file, specifier, fault) => {
  expect(importFault(file, specifier, declared)).toBe(fault);
});
