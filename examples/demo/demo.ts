import { spawnSync } from 'node:child_process';
import { once } from 'node:events';
import type { AddressInfo } from 'node:net';
import { join, relative } from 'node:path';
import { styleText } from 'node:util';
import { startTracer } from 'throughline/debug';
import { logRequests } from 'throughline/logger';
import { app, log } from './app';

const CLI = join(require.resolve('throughline/debug'), '../cli.js');

function heading(text: string): void {
  console.log(`\n${styleText('bold', text)}\n`);
}

/** Runs the faulty example of a rule under the checker, and fails unless that rule is broken. */
function check(rule: string): void {
  const faulty = relative('.', join(__dirname, '../leaks', rule, 'faulty.js'));
  console.log(`$ throughline check -- node ${faulty}`);
  const { stderr } = spawnSync(process.execPath, [CLI, 'check', '--', process.execPath, faulty], {
    stdio: ['ignore', 'inherit', 'pipe'],
    encoding: 'utf8',
  });
  console.error(stderr);
  if (!new RegExp(`^${rule}`, 'm').test(stderr)) process.exitCode = 1;
}

async function main(): Promise<void> {
  const server = app.listen(0, '127.0.0.1');
  await once(server, 'listening');
  async function order(id: string, path: string): Promise<void> {
    const { port } = server.address() as AddressInfo;
    const response = await fetch(`http://127.0.0.1:${port}${path}`, { headers: { 'x-request-id': id } });
    await response.text();
  }

  heading('1. Three requests overlap, and each log line carries its own (examples/demo/app.ts).');
  await Promise.all([
    order('r1', '/acme/orders/1'),
    order('r2', '/globex/orders/2'),
    order('r3', '/initech/orders/3'),
  ]);

  heading(
    '2. The level is info. The request that fails writes its debug line too; the healthy one does not.',
  );
  const summaries = logRequests(log);
  Error.stackTraceLimit = 1;
  await Promise.all([order('healthy', '/acme/orders/3'), order('failed', '/globex/orders/4')]);
  Error.stackTraceLimit = 10;
  summaries.stop();

  heading('3. The tree of one request: what it started, when that ran, and what it waited for.');
  const tracer = startTracer({ when: ({ id }) => id === 'r4' });
  await order('r4', '/acme/orders/1');
  await once(server.close(), 'close');
  tracer.stop();

  heading("4. `throughline check` finds a singleton that gives one customer another's invoice.");
  check('shared');

  heading('5. It also finds a callback that a queue runs in the wrong request.');
  check('crossed');
}

void main();
