// Times a debug line that is held and then dropped, against the same line written to a stream that does nothing.
import { ok } from 'node:assert';
import { Writable } from 'node:stream';
import { setImmediate as nextTurn } from 'node:timers/promises';
import pino from 'pino';
import { median } from 'simple-statistics';
import { key, recordError, run } from 'throughline';
import { bindWinston, pinoOptions, type HoldOptions } from 'throughline/logger';
import winston from 'winston';

const LINES_PER_JOB = 10;
const WARM_UP_ROUNDS = 10;
const ROUNDS = 30;
const BATCH_MS = 25;

type Debug = (data: object, message: string) => void;

const tenant = key<string>('tenant', { log: true });
let written = 0;

function createNullStream(): Writable {
  return new Writable({ write: (_chunk, _encoding, done) => (written++, done()) });
}

function createPino(level: string, options: HoldOptions, stream: pino.DestinationStream): Debug {
  const log = pino(pinoOptions({ level, ...options }), stream).child({ part: 'orders' });
  return (data, message) => log.debug(data, message);
}

const LOGGERS: Record<string, (level: string, options: HoldOptions) => Debug> = {
  pino: (level, options) => createPino(level, options, createNullStream()),
  // Stricter than any stream: the pieces of the line are never even joined.
  'pino, empty write()': (level, options) => createPino(level, options, { write: () => written++ }),
  winston(level, options) {
    const transports = new winston.transports.Stream({ stream: createNullStream() });
    const log = bindWinston(winston.createLogger({ level, transports }), options);
    return (data, message) => log.debug(message, data);
  },
};

const SHAPES: Record<string, () => object> = {
  'no data': () => ({}),
  flat: () => ({ order: 7, sku: 'A-1001', cached: false }),
  nested: () => ({ order: { id: 7, items: [{ sku: 'A-1001', count: 2 }], address: { city: 'Utrecht' } } }),
};

function runJob(debug: Debug, makeData: () => object, fails = false): void {
  run(() => {
    tenant.set('acme');
    for (let line = 0; line < LINES_PER_JOB; line++) debug(makeData(), 'loaded the order from the cache');
    if (fails) recordError(new Error('On purpose.'));
  });
}

/** In µs of CPU. */
async function timeLine(debug: Debug, makeData: () => object): Promise<number> {
  const before = process.cpuUsage();
  let jobs = 0;
  for (const end = performance.now() + BATCH_MS; performance.now() < end; await nextTurn())
    for (let count = 0; count < 20; count++, jobs++) runJob(debug, makeData);
  const { user, system } = process.cpuUsage(before);
  return (user + system) / jobs / LINES_PER_JOB;
}

async function compare(held: Debug, shown: Debug, makeData: () => object): Promise<object> {
  const rounds: Array<{ held: number; shown: number }> = [];
  for (let round = 0; round < WARM_UP_ROUNDS + ROUNDS; round++) {
    const job = await timeLine(() => {}, makeData);
    rounds.push({
      held: (await timeLine(held, makeData)) - job,
      shown: (await timeLine(shown, makeData)) - job,
    });
  }
  // A logger that skipped its work would look cheap.
  written = 0;
  for (const fails of [false, true]) runJob(held, makeData, fails);
  runJob(shown, makeData);
  await nextTurn();
  ok(written === 2 * LINES_PER_JOB, `${written} lines were written.`);

  const typical = (pick: (round: (typeof rounds)[number]) => number): number =>
    Number(median(rounds.slice(WARM_UP_ROUNDS).map(pick)).toFixed(2));
  const ratio = typical((round) => round.held / round.shown);
  return {
    held: typical((round) => round.held),
    written: typical((round) => round.shown),
    ratio,
    goal: 1,
    met: ratio < 1,
  };
}

async function main(): Promise<void> {
  const rows: Record<string, object> = {};
  for (const [name, create] of Object.entries(LOGGERS)) {
    const [held, shown] = [create('info', { hold: { level: 'debug', slow: 1000 } }), create('debug', {})];
    for (const [shape, makeData] of Object.entries(SHAPES))
      rows[`${name}, ${shape}`] = await compare(held, shown, makeData);
  }
  console.log(
    `\nNode ${process.versions.node}: CPU of a debug line in µs, held and dropped, or written to a null stream`,
  );
  console.table(rows);
}

void main();
