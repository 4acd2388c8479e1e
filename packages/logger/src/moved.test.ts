import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { node, project } from '#testing/program';
import { parseLine } from './fixtures/lines';
import { HOLD_SYMBOLS } from './pino/hold';
import { FIELD_SYMBOLS } from './pino/internals';

const cwd = project({ 'main.cjs': readFileSync(join(__dirname, 'fixtures/moved.cjs'), 'utf8') });

async function logWithMoved(...args: string[]) {
  const { status, stdout, stderr } = await node(['main.cjs', ...args], { cwd });
  expect({ status, stderr }).toMatchObject({ status: 0 });
  return { lines: stdout.trimEnd().split('\n'), notices: stderr.split('\n').slice(0, -1) };
}

const notice = (api: string) => [
  expect.stringContaining(`throughline: ${api} is not as this release expects`),
];
const redacted = { request_id: 'r1', user: { pin: '[Redacted]' } };

test.each([...FIELD_SYMBOLS, ...HOLD_SYMBOLS])(
  "with pino's %s moved, lines have their fields, redacted",
  async (name) => {
    const { lines, notices } = await logWithMoved('pino', `pino.${name}`);
    expect(lines.map(parseLine)).toMatchObject([redacted, redacted]);
    expect(notices).toEqual(notice("pino's private API"));
  },
);

test.each(['wildcardFirst', 'redactFmt'])("with pino's %s moved, nothing is lost", async (name) => {
  const { lines, notices } = await logWithMoved('pino', `pino.${name}`);
  expect(lines.map(parseLine)).toMatchObject([redacted, redacted]);
  expect(notices).toEqual([]);
});

test.each([
  ['_transform', notice("winston's stream API")],
  ['_write', notice("winston's stream API")],
  ['_writev', []],
])("with winston's %s moved, lines have their fields", async (name, expected) => {
  const { lines, notices } = await logWithMoved('winston', name);
  expect(lines.map(parseLine)).toMatchObject([{ request_id: 'r1' }, { request_id: 'r1' }]);
  expect(notices).toEqual(expected);
});

test('if a winston child forwards to its parent and does not inherit, nothing is lost', async () => {
  const child = 'Object.create({ info: (text) => logger.info(text), debug() {} }';
  const { lines, notices } = await logWithMoved(
    'winston',
    'Object.create\\(logger',
    `${child}, {}) || Object.create(logger`,
  );
  expect(lines.map(parseLine)).toMatchObject([{ request_id: 'r1' }, { request_id: 'r1' }]);
  expect(notices).toEqual([]);
});

test.each(['trace', 'assert', 'count'])(
  'if console.%s prints by itself, the others have their fields',
  async (name) => {
    const { lines, notices } = await logWithMoved('console', name);
    expect(lines).toEqual(['one', 'two'].map((text) => `[request_id=r1 user={"pin":1234}] ${text}`));
    expect(notices).toEqual(notice("Node's console"));
  },
);
