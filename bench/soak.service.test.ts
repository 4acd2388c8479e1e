import { join } from 'node:path';
import { node, project, root } from '#testing/program';

/** A short soak. `fault` is the source of an observer, which is loaded into its server. */
function soak(args: string[], fault = '{}') {
  const source = `const { key, observe } = require('throughline'); const held = []; observe(${fault});`;
  const preload = join(project({ 'fault.cjs': source }), 'fault.cjs');
  return node(['--import', 'tsx', 'bench/soak.ts', '--requests', '2000', ...args], {
    cwd: root,
    env: { NODE_OPTIONS: `--require ${JSON.stringify(preload)}` },
  });
}

test('a short soak passes on each framework', async () => {
  const { status, stdout, stderr } = await soak([]);
  expect(stdout).toMatch(/^express[^]*12000 reads[^]*passed\nfastify[^]*12000 reads[^]*passed\n$/);
  expect([status, stderr]).toEqual([0, '']);
});

test('it fails on one wrong request, and on a leak', async () => {
  const { status, stdout } = await soak(
    ['--framework', 'fastify'],
    `{ start(context) {
      held.push(Array(200).fill(context));
      if (context.id === 'r3000') key('tenant', { log: true, span: true }).set('other');
    } }`,
  );
  expect(stdout).toContain('FAILED: reads: {"cause":"r3000","id":"r3000","tenant":"other"}');
  expect(stdout).toContain('FAILED: the heap grew');
  expect(status).toBe(1);
});

test('a bad count is refused', async () => {
  expect(await soak(['--requests', 'many'])).toMatchObject({
    status: 1,
    stderr: '--requests takes a whole number above 0.\n',
  });
});
