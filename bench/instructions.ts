// CPU time varies between runs by as much as the differences that matter. A count of instructions does not.
import { execFile, fork } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync, rmSync } from 'node:fs';
import { promisify } from 'node:util';
import { max, median, min } from 'simple-statistics';
import { compile } from './compile';
import { verify } from './contestant';
import { openClient } from './load';
import type { Framework, Variant } from './variants';

const WARM_UP = 8192;
/** A multiple of the 512 spans that the SDK exports at a time. */
const COUNTED = 2048;
/** One thread, fixed seeds, and a young generation of one size. */
const PREDICTABLE = [
  '--predictable',
  '--hash-seed=1',
  '--random-seed=1',
  '--min-semi-space-size=4',
  '--max-semi-space-size=4',
  '--no-flush-bytecode',
];
/** V8 would otherwise still be optimising after 16,000 requests, and its compiler would be counted. */
const OPTIMISE_EARLY =
  Number.parseInt(process.versions.node) >= 22
    ? ['--invocation-count-for-maglev=100', '--invocation-count-for-turbofan=400']
    : ['--interrupt-budget=16000'];

/** The instructions that a warm server runs for one request, outside the kernel. */
async function countInstructions(program: string, framework: Framework, variant: Variant): Promise<number> {
  const callgrind = [
    '--quiet',
    '--tool=callgrind',
    '--instr-atstart=no',
    `--callgrind-out-file=${program}.%p`,
  ];
  const child = fork(program, [framework, variant], {
    execPath: 'valgrind',
    execArgv: [...callgrind, process.execPath, '--expose-gc', ...PREDICTABLE, ...OPTIMISE_EARLY],
    env: { ...process.env, NODE_ENV: 'production' },
  });
  const exited = once(child, 'exit');
  const count = (state: 'on' | 'off'): Promise<unknown> =>
    promisify(execFile)('callgrind_control', [`--instr=${state}`, String(child.pid)]);
  try {
    const [port] = await once(child, 'message', { signal: AbortSignal.timeout(300_000) });
    // With one connection, each turn of the loop serves exactly one request.
    const client = await openClient(port, 1);
    await client.send(WARM_UP);
    await count('on');
    await client.send(COUNTED);
    await count('off');
    client.close();
    await verify({ variant, child, port });
  } finally {
    child.disconnect();
  }
  await exited;
  const counts = `${program}.${child.pid}`;
  const total = Number(/^totals: (\d+)/m.exec(readFileSync(counts, 'utf8'))![1]);
  rmSync(counts);
  return total / COUNTED;
}

/** Prints the instructions for each request of each variant. The first variant is the one that others add to. */
export async function compareInstructions(
  framework: Framework,
  chosen: readonly Variant[],
  runs: number,
): Promise<void> {
  const program = compile('server');
  console.log(
    `\n${framework} on Node ${process.versions.node}: instructions for each request, added, and the range of ${runs} runs`,
  );
  let bare: number | undefined;
  for (const variant of chosen) {
    // A count does not depend on what else the machine is doing.
    const counts = await Promise.all(
      Array.from({ length: runs }, () => countInstructions(program, framework, variant)),
    );
    const total = Math.round(median(counts));
    bare ??= total;
    const range = `${((100 * (max(counts) - min(counts))) / total).toFixed(2)}%`;
    const columns = [total, `+${total - bare}`, range].map((text) => String(text).padStart(10));
    console.log(`  ${variant.padEnd(40)}${columns.join('')}`);
  }
}
