import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { node, project } from '#testing/program';
import { parseLine } from './fixtures/lines';

const COUNT = 1000;
const source = readFileSync(join(__dirname, 'fixtures/overlap.cjs'), 'utf8');
const idOf = (url: string) => `id-${Number(url.slice(1)) >> 1}`;

/** `url` is what the line says of its request by other means than the context. */
function expectRight(lines: Array<{ url: string; request_id: string; tenant: string }>, perRequest: number) {
  expect(lines).toHaveLength(COUNT * perRequest);
  expect(new Set(lines.map(({ url }) => url)).size).toBe(COUNT);
  expect(lines.filter((line) => line.request_id !== idOf(line.url) || line.tenant !== line.url)).toEqual([]);
}

test.each(['http', 'express4', 'express', 'fastify'])(
  'on %s, no line of 1,000 overlapping requests has a wrong, missing or doubled field',
  async (framework) => {
    const cwd = project({ 'main.cjs': source });
    const { status, stdout, stderr } = await node(['main.cjs', framework, String(COUNT)], { cwd });
    expect({ status, stderr }).toEqual({ status: 0, stderr: '' });
    const read = (name: string) =>
      readFileSync(join(cwd, `${name}.log`), 'utf8')
        .trimEnd()
        .split('\n')
        .map(parseLine);

    expectRight(read('pino'), 3);
    expectRight(
      read('pino-http').map((line) => ({ ...line, url: line.req.url })),
      4,
    );
    expectRight(read('winston'), 3);
    expect(read('winston').some((line) => line.late)).toBe(true);

    const printed = stdout
      .trimEnd()
      .split('\n')
      .map((line) => /^\[request_id=(\S+) tenant=(\S+)] (\S+)$/.exec(line)!);
    expectRight(
      printed.map(([, id, tenant, url]) => ({ request_id: id!, tenant: tenant!, url: url! })),
      3,
    );

    if (framework !== 'fastify') return;
    const incoming = read('fastify').filter((line) => line.msg === 'incoming request');
    const urls = new Map(incoming.map((line) => [line.reqId, line.req.url]));
    expect(urls.size).toBe(COUNT);
    expect(incoming.filter((line) => line.request_id !== idOf(line.req.url) || 'tenant' in line)).toEqual([]);
    // Three from the handler, and "request completed".
    const later = read('fastify').filter((line) => line.msg !== 'incoming request');
    expectRight(
      later.map((line) => ({ ...line, url: urls.get(line.reqId) })),
      4,
    );
  },
);
