// Runs the commands of docs/ci.md, as they stand, in a small project. They need sh and curl.
import { mkdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { cli, root, start } from '#testing/program';
import { freePort } from '#testing/services';
import { addTimer, shop } from './fixtures/shop';

const page = readFileSync(join(root, 'docs/ci.md'), 'utf8');
const [update = '', ...gates] = page.match(/npx throughline check .*/g)!;
const cwd = shop(String, { 'e2e.sh': /^```sh e2e\.sh\n([^]*?)^```/m.exec(page)![1]! });
const orders = readFileSync(join(cwd, 'orders.js'), 'utf8');

const run = async (command: string) =>
  start('sh', ['-c', command], { cwd, env: { PORT: String(await freePort()), npm_config_offline: 'true' } })
    .exit;

beforeAll(async () => {
  mkdirSync(join(cwd, 'node_modules/.bin'));
  symlinkSync(cli, join(cwd, 'node_modules/.bin/throughline'));
  symlinkSync(join(root, 'packages/debug/node_modules/c8/bin/c8.js'), join(cwd, 'node_modules/.bin/c8'));
  await run(update);
});

test.each(gates)('%s passes the old findings, and fails on a new one', async (command) => {
  writeFileSync(join(cwd, 'orders.js'), orders);
  expect(await run(command)).toMatchObject({
    status: 0,
    stderr: expect.stringContaining('2 in the baseline'),
  });
  writeFileSync(join(cwd, 'orders.js'), addTimer(orders));
  expect(await run(command)).toMatchObject({ status: 1, stderr: expect.stringContaining('1 new finding') });
});
