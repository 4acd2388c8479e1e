// What can be timed only as a whole process.
import { execFileSync } from 'node:child_process';
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { times } from './case';

const cwd = join(__dirname, '../dist/processes');
const cli = join(__dirname, '../../dist/debug/cli.js');

function node(...args: string[]): string {
  mkdirSync(cwd, { recursive: true });
  return execFileSync(process.execPath, args, { cwd, encoding: 'utf8', stdio: 'pipe', maxBuffer: Infinity });
}

function milliseconds(...args: string[]): number {
  const start = performance.now();
  node(...args);
  return performance.now() - start;
}

function script(name: string, source: string): string {
  mkdirSync(cwd, { recursive: true });
  writeFileSync(join(cwd, name), source);
  return name;
}

function importTime(): number[] {
  const file = script(
    'import.js',
    `const { performance } = require('node:perf_hooks'), start = performance.now();
    require('throughline/express'); const took = performance.now() - start; console.log(took);`,
  );
  return times(9, () => Number(node(file)));
}

function checkTime(files: number): number[] {
  const handlers = times(
    12,
    (index) =>
      `exports.f${index} = async (items) => {\n  await null;\n  return items.map((item) => item + ${index});\n};\n`,
  );
  const requires = times(
    files,
    (index) => `require('./${script(`part${index}.js`, `// ${index}\n${handlers.join('')}`)}');\n`,
  );
  const main = script(
    'check.js',
    `${requires.join('')}require('throughline').run(() => require('./part0.js').f0([1]));`,
  );
  return times(3, () => milliseconds(cli, 'check', '--', process.execPath, main) - milliseconds(main));
}

/** A server and its client in one process, with state that all requests share. */
function commandTime(command: string[], requests: number): number[] {
  const main = script(
    'server.js',
    `const http = require('node:http'), counts = new Map();
    const server = http.createServer(async (req, res) => {
      await new Promise(setImmediate);
      counts.set(req.url, (counts.get(req.url) ?? 0) + 1);
      res.end();
    });
    server.listen(0, '127.0.0.1', async () => {
      const get = (path) => new Promise((resolve) => http.get({ ...server.address(), host: '127.0.0.1', path }, (res) => res.resume().on('end', resolve)));
      for (let sent = 0; sent < ${requests}; sent += 10) await Promise.all(Array.from({ length: 10 }, (_, order) => get('/orders/' + order)));
      server.close();
    });`,
  );
  return times(3, () => milliseconds(cli, ...command, '--', process.execPath, main) - milliseconds(main));
}

const commandCases = [['check'], ['trace', '--json', 'trace.json'], ['profile']].flatMap((command) =>
  [10, 5000].map((requests) => [
    `${command[0]} on ${requests} requests, added ms`,
    () => commandTime(command, requests),
  ]),
);

/** An otherwise empty process, after V8 has made its start-up collections: all of its CPU is the watchdog. */
function watchdog(measure: 'idle' | 'memory'): number[] {
  const file = script(
    'watchdog.js',
    `const rss = process.memoryUsage.rss();
    require('throughline/loop').watchLoop();
    setTimeout(() => {
      const before = process.cpuUsage();
      setTimeout(() => {
        const { user, system } = process.cpuUsage(before);
        console.log(JSON.stringify({ idle: (user + system) / 1e5, memory: (process.memoryUsage.rss() - rss) / 2 ** 20 }));
      }, ${measure === 'idle' ? 10000 : 2000});
    }, ${measure === 'idle' ? 12000 : 0});`,
  );
  return times(3, () => (JSON.parse(node(file)) as Record<typeof measure, number>)[measure]);
}

export const processCases: Record<string, () => number[]> = {
  'importing throughline/express, ms': importTime,
  'check on 10 files, added ms': () => checkTime(10),
  'check on 2,000 files, added ms': () => checkTime(2000),
  ...Object.fromEntries(commandCases),
  'idle watchdog, % of a core': () => watchdog('idle'),
  'watchdog, MiB of memory': () => watchdog('memory'),
};
