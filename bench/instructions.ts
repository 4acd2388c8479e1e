// CPU time varies between runs by as much as the differences that matter. A count of instructions does not.
import { execFileSync, fork } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { compile } from './compile';
import { verify } from './contestant';
import { openClient } from './load';
import type { Framework, Variant } from './variants';

const WARM_UP = 8192;
/** A multiple of the 512 spans that the SDK exports at a time. */
const COUNTED = 4096;
/** One thread, fixed seeds, and a young generation of one size. */
const PREDICTABLE = [
  '--predictable',
  '--hash-seed=1',
  '--random-seed=1',
  '--min-semi-space-size=4',
  '--max-semi-space-size=4',
  '--no-flush-bytecode',
];

/** The instructions that a warm server runs for one request, outside the kernel. */
async function countInstructions(program: string, framework: Framework, variant: Variant): Promise<number> {
  const counts = `${program}.callgrind`;
  const callgrind = ['--quiet', '--tool=callgrind', '--instr-atstart=no', `--callgrind-out-file=${counts}`];
  const child = fork(program, [framework, variant], {
    execPath: 'valgrind',
    execArgv: [...callgrind, process.execPath, '--expose-gc', ...PREDICTABLE],
    env: { ...process.env, NODE_ENV: 'production' },
  });
  const exited = once(child, 'exit');
  const count = (state: 'on' | 'off'): unknown =>
    execFileSync('callgrind_control', [`--instr=${state}`, String(child.pid)], { stdio: 'pipe' });
  try {
    const [port] = await once(child, 'message', { signal: AbortSignal.timeout(300_000) });
    // With one connection, each turn of the loop serves exactly one request.
    const client = await openClient(port, 1);
    await client.send(WARM_UP);
    count('on');
    await client.send(COUNTED);
    count('off');
    client.close();
    await verify({ variant, child, port });
  } finally {
    child.disconnect();
  }
  await exited;
  return Number(/^totals: (\d+)/m.exec(readFileSync(counts, 'utf8'))![1]) / COUNTED;
}

/** Prints the instructions for each request of each variant. The first variant is the one that others add to. */
export async function compareInstructions(framework: Framework, chosen: readonly Variant[]): Promise<void> {
  const program = compile('server');
  console.log(`\n${framework} on Node ${process.versions.node}: instructions for each request`);
  let bare: number | undefined;
  for (const variant of chosen) {
    const total = Math.round(await countInstructions(program, framework, variant));
    bare ??= total;
    console.log(`  ${variant.padEnd(40)} ${String(total).padStart(9)} ${`+${total - bare}`.padStart(9)}`);
  }
}
