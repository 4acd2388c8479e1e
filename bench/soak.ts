// npm run soak -- [--requests 1000000] [--framework express|fastify]
import { fork } from 'node:child_process';
import { once } from 'node:events';
import { parseArgs } from 'node:util';
import { compile } from './compile';
import { load } from './soak-load';
import { pickKind, type Kind, type Tally } from './soak-plan';

const FRAMEWORKS = ['express', 'fastify'];
const MAX_GROWTH_BYTES = 2_000_000;
const MAX_WARM_UP = 20_000;
const CHECKPOINTS = 4;

const megabytes = (bytes: number): string => `${(bytes / 1e6).toFixed(2)} MB`;

function findFaults(tally: Tally, requests: number, growth: number): string[] {
  const kinds = Array.from({ length: requests }, (_, request) => pickKind(request));
  const count = (...wanted: Kind[]): number => kinds.filter((kind) => wanted.includes(kind)).length;
  const expected = {
    ended: requests,
    aborted: count('left-waiting', 'left-streaming'),
    reads: 3 * requests,
    lines: 3 * requests,
    held: 3 * count('throws'),
    summaries: requests + count('background'),
    spans: 2 * requests + count('background'),
    wrong: 0,
  };
  const miscounts = Object.entries(expected)
    .map(([name, wanted]) => ({ name, wanted, found: tally[name as keyof typeof expected] }))
    .filter(({ wanted, found }) => wanted !== found)
    .map(({ name, wanted, found }) => `${name}: ${found}, but should be ${wanted}`);
  const leaks = growth < MAX_GROWTH_BYTES ? [] : [`the heap grew by ${megabytes(MAX_GROWTH_BYTES)} or more`];
  return [...miscounts, ...tally.examples, ...leaks];
}

/** Warms a server up, sends it `requests` more, and returns what went wrong. */
async function soak(framework: string, requests: number): Promise<string[]> {
  // V8 would drop start-up code in mid-run, and the room that this frees could hide a leak.
  const execArgv = ['--expose-gc', '--no-flush-bytecode'];
  const server = fork(compile('soak-server'), [framework], { execArgv });
  const gone = new AbortController();
  server.on('exit', () => gone.abort('The server exited.'));
  const reply = async <Message>(): Promise<Message> => (await once(server, 'message', gone))[0];

  try {
    const port = await reply<number>();
    let sent = 0;
    async function advanceTo(total: number): Promise<Tally> {
      await load(port, sent, total);
      server.send((sent = total));
      const tally = await reply<Tally>();
      console.log(`  ${sent} requests: heap ${megabytes(tally.heapBytes)}, ${tally.wrong} wrong`);
      return tally;
    }

    const warmUp = Math.min(requests, MAX_WARM_UP);
    console.log(
      `${framework} on Node ${process.versions.node}: ${requests} requests, after ${warmUp} to warm up`,
    );
    const warm = await advanceTo(warmUp);
    let last = warm;
    for (let step = 1; step <= CHECKPOINTS; step++)
      last = await advanceTo(warmUp + Math.round((requests * step) / CHECKPOINTS));

    const growth = last.heapBytes - warm.heapBytes;
    const { reads, lines, held, summaries, spans, aborted } = last;
    console.log(
      `  ${reads} reads, ${lines} lines, ${held} held lines, ${summaries} summaries, ${spans} spans, ${aborted} aborts; heap growth ${megabytes(growth)}`,
    );
    return findFaults(last, sent, growth);
  } finally {
    server.kill();
  }
}

async function main(): Promise<void> {
  const { values } = parseArgs({
    options: {
      requests: { type: 'string', default: '1000000' },
      framework: { type: 'string', multiple: true, default: FRAMEWORKS },
    },
  });
  const requests = Number(values.requests.replaceAll(/[,_]/g, ''));
  const frameworks = values.framework.map((name) => name.toLowerCase());
  if (!Number.isSafeInteger(requests) || requests < 1)
    throw new Error('--requests takes a whole number above 0.');
  if (!frameworks.every((name) => FRAMEWORKS.includes(name)))
    throw new Error(`--framework takes ${FRAMEWORKS.join(' or ')}.`);

  for (const framework of frameworks) {
    const faults = await soak(framework, requests);
    console.log(faults.length === 0 ? '  passed' : faults.map((fault) => `  FAILED: ${fault}`).join('\n'));
    if (faults.length > 0) process.exitCode = 1;
  }
}

main().catch((error: Error) => {
  console.error(error.message);
  process.exitCode = 1;
});
