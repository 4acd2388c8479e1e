import { requestContext } from '@throughline/fastify';
import { requestContext as middleware } from '@throughline/http';
import Fastify from 'fastify';
import pino from 'pino';
import { pinoHttp } from 'pino-http';
import { listen, send } from '#testing/http';
import { runScript } from '#testing/program';
import { until } from '#testing/timing';
import { destination } from '../fixtures/lines';
import { pinoOptions } from '../index';

const headers = { 'x-request-id': 'r1' };
type Out = ReturnType<typeof destination>;

test.each([
  ['logger', (stream: Out) => Fastify({ logger: { ...pinoOptions(), stream } })],
  ['logger, with the stream inside', (stream: Out) => Fastify({ logger: pinoOptions({ stream }) })],
  ['loggerInstance', (stream: Out) => Fastify({ loggerInstance: pino(pinoOptions(), stream) })],
])("Fastify's %s", async (_, make) => {
  const out = destination();
  const app = make(out) as ReturnType<typeof Fastify>;
  await app.register(requestContext);
  app.get('/', { logSerializers: { a: String } } as object, async () => 'ok');
  await app.ready();
  await send(await listen(app.server), { headers });
  await until(() => out.lines.length === 2);
  expect(out.parsed()).toMatchObject([
    { request_id: 'r1', msg: 'incoming request' },
    { request_id: 'r1', msg: 'request completed' },
  ]);
});

test.each([
  ['options', (out: Out) => pinoHttp(pinoOptions({ quietReqLogger: false }), out)],
  ['a logger', (out: Out) => pinoHttp({ logger: pino(pinoOptions(), out) })],
  [
    'the id in customProps',
    (out: Out) => pinoHttp({ ...pinoOptions(), customProps: () => ({ request_id: 'r1' }) }, out),
  ],
])('pino-http, given %s', async (_, make) => {
  const out = destination();
  const [context, accessLog] = [middleware(), make(out)];
  await send(await listen((req, res) => context(req, res, () => accessLog(req, res, () => res.end()))), {
    headers,
  });
  await until(() => out.lines.length === 1);
  expect(out.parsed()).toMatchObject([{ request_id: 'r1', msg: 'request completed' }]);
});

test('transports in a worker get the fields', async () => {
  const { stdout } = await runScript(`
    const { pinoOptions } = require('throughline/logger');
    const log = require('pino')(pinoOptions({ transport: { targets: [{ target: 'pino/file' }] } }));
    require('throughline').run({ id: 'r1' }, () => log.info('x'));`);
  expect(JSON.parse(stdout)).toMatchObject({ request_id: 'r1', msg: 'x' });
});

test('custom levels keep their types', () => {
  const out = destination();
  pino(pinoOptions({ customLevels: { audit: 35 } }), out).audit('x');
  expect(out.parsed()).toMatchObject([{ level: 35 }]);
});
