import { readFileSync, truncateSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import * as v from 'valibot';
import { buildReplay } from '@throughline/tracer/model';
import { formatTrace } from '@throughline/tracer';
import { project } from '#testing/program';
import { UsageError } from '../cli/subcommand';
import {
  fileOf,
  perfettoFile,
  resourceWith,
  savedFindings,
  savedTrace,
  traced,
  traceWith,
} from '../../../tracer/src/fixtures/traces';
import { readFindings, readTraces } from './saved-file';
import { MAX_SAVED_BYTES } from '../cli/saved-json';
import { traceSchema } from './trace-schema';

const text = readFileSync(savedTrace, 'utf8');
const path = join(project({}), 'saved.json');

function read(content: string | Buffer) {
  writeFileSync(path, content);
  return readTraces(path);
}

async function refusal(reading: Promise<unknown>) {
  const error = await reading.catch((thrown: unknown) => thrown);
  expect(error).toBeInstanceOf(UsageError);
  return `${(error as UsageError).message} ${(error as UsageError).fix}`;
}

// These two files were saved by the first release. Never regenerate them.
test('opens a version 1 trace file whole', async () => {
  const traces = await readTraces(savedTrace);
  expect(traces.map(({ id }) => id)).toEqual(['id-orders', 'id-report']);
  expect(traces).toMatchObject(JSON.parse(text).traces);
});

test('opens a version 1 findings file whole', async () => {
  const findings = await readFindings(savedFindings);
  expect(findings.map(({ rule, line }) => `${rule} ${line}`)).toEqual([
    'crossed 12',
    'outlived 16',
    'blocked 17',
  ]);
  expect(JSON.parse(readFileSync(savedFindings, 'utf8')).findings).toMatchObject(findings);
});

test("loses nothing of what today's tracer saves", async () => {
  const traces = await traced(`
    const timer = setInterval(() => {}, 5000).unref();
    (async function main() { await require('node:fs/promises').readFile(__filename); })();`);
  expect(await read(fileOf(...traces))).toEqual(traces);
});

const utf16 = Buffer.from(`\ufeff${text.replaceAll('\n', '\r\n')}`, 'utf16le');
test.each([
  ['a byte order mark', `\ufeff${text}`],
  ['CRLF', text.replaceAll('\n', '\r\n')],
  ['indentation', JSON.stringify(JSON.parse(text), null, 2)],
  ['UTF-16, as PowerShell redirects', utf16],
  ['big-endian UTF-16', Buffer.from(utf16).swap16()],
])('reads a file with %s', async (_, content) => {
  expect(await read(content)).toEqual(await readTraces(savedTrace));
});

test('says that a file is cut off, wherever the cut is', async () => {
  for (let length = 1; length < text.trimEnd().length; length += length < 400 ? 3 : 97)
    expect(await refusal(read(text.slice(0, length)))).toMatch(/is cut off.*trace --json/);
});

const withResources = (...resources: object[]) =>
  fileOf(traceWith({ resources: resources.map(resourceWith) }));
const backwards = [{ before: 2, after: 1, phase: 'poll' }];
test.each([
  ['nothing', '\n', /is empty/],
  ['a page', '<!doctype html>', /is an HTML/],
  ['a printed tree', 'GET /orders  200', /is not JSON/],
  ['broken JSON', '{\n"version":1,,}', /not valid JSON .*position 14/],
  ['null', 'null', /not a Throughline trace file/],
  ['a manifest', '{"name":"app","version":"2.0.0"}', /not a Throughline trace file: it has no "traces"/],
  ['findings', readFileSync(savedFindings, 'utf8'), /is a findings file.*--findings FILE/],
  ['Perfetto events', perfettoFile([traceWith({})]), /is a Perfetto/],
  ['a bare list of events', '[{"ph":"X"}]', /is a Perfetto/],
  ['a newer version', '{"version":2,"traces":{}}', /newer trace file \(version 2\).*Upgrade/],
  ['no version', '{"traces":[]}', /no "version" that is the number 1/],
  ['a missing field', fileOf({ ...traceWith({}), start: undefined }), /traces\[0\]\.start is missing/],
  ['HTML for a number', withResources({}, { id: 2, line: '<b>' }), /resources\[1\]\.line is not a number/],
  ['an endless time', fileOf(traceWith({ duration: 1e300 })), /duration is not a number in range/],
  ['a run that goes backwards', withResources({ runs: backwards }), /runs\[0\] ends before it begins/],
  ['a repeated id', withResources({}, {}), /has the id 1 twice/],
  ['its own parent', withResources({ parent: 1 }), /1, that is its own ancestor/],
  [
    'cyclic parents',
    withResources({ parent: 2 }, { id: 2, parent: 3 }, { id: 3, parent: 2 }),
    /own ancestor/,
  ],
])('refuses a file with %s, and says why', async (_, content, why) => {
  expect(await refusal(read(content))).toMatch(why);
});

test('refuses what is missing, a folder, too large or of the other kind', async () => {
  expect(await refusal(readTraces(`${path}.gone`))).toMatch(/no such file/);
  expect(await refusal(readTraces(__dirname))).toMatch(/it is a folder/);
  expect(await refusal(readFindings(savedTrace))).toMatch(/is a trace file, not a Throughline findings file/);
  writeFileSync(path, '');
  truncateSync(path, MAX_SAVED_BYTES + 1);
  expect(await refusal(readTraces(path))).toMatch(/too large: the limit is 256 MiB.*--only/);
});

test('can show whatever it accepts, however the resources refer to each other', () => {
  const id = fc.integer({ min: 1, max: 8 });
  const time = fc.integer({ min: -5, max: 200 });
  const run = fc.tuple(time, fc.nat(80), fc.constantFrom('microtask', 'nextTick', 'poll'));
  const resource = fc.record({
    id,
    parent: fc.option(id),
    trigger: id,
    within: fc.option(id),
    operation: fc.option(fc.constant('SELECT ?')),
    call: fc.option(id),
    type: fc.constantFrom(
      'PROMISE',
      'Timeout',
      'TickObject',
      'TCPWRAP',
      'Operation',
      'constructor',
      '__proto__',
    ),
    name: fc.constantFrom('await', 'async', 'promise.then', 'Promise.all', 'setInterval', 'toString'),
    file: fc.option(fc.constantFrom('a.js', 'constructor')),
    line: fc.option(id),
    init: time,
    settled: fc.option(time),
    pending: fc.boolean(),
    runs: fc.array(
      run.map(([before, length, phase]) => ({ before, after: before + length, phase })),
      { maxLength: 3 },
    ),
  });
  const shows = fc.property(fc.uniqueArray(resource, { selector: (each) => each.id }), (resources) => {
    const parsed = v.safeParse(traceSchema, { ...traceWith({}), resources });
    fc.pre(parsed.success);
    const trace = parsed.output;
    const { steps, stateAt } = buildReplay(trace);
    expect(steps.map((_, index) => stateAt(index).step)).toEqual(steps);
    expect(formatTrace(trace)).toContain('GET /a');
    expect(JSON.parse(perfettoFile([trace])).traceEvents.length).toBeGreaterThan(0);
  });
  fc.assert(shows, { seed: 7, numRuns: 500 });
});
