import { startPostgres, type Service } from '#testing/services';
import { linesOf, traceFiles } from '#testing/trace';

let postgres: Service;
beforeAll(async () => void (postgres = await startPostgres()));
afterAll(() => postgres.stop());

const server = (middleware: string) => `const express = require('express'), app = express()${middleware};
  const pool = new (require(${JSON.stringify(require.resolve('pg'))}).Pool)({ connectionString: '${postgres.url}', max: 2 });
  app.get('/rates', (req, res) => res.json({}));
  const rates = (req) => 'http://' + req.headers.host + '/rates';
  app.post('/a', express.json(), async (req, res) => { await pool.query('select pg_sleep(0.01)'); await fetch(rates(req)); setImmediate(() => res.json({})); });
  app.post('/b', express.json(), async (req, res) => { await pool.query('select pg_sleep(0.01)'); await fetch(rates(req)); setImmediate(() => res.json({})); });
  const listener = app.listen(0, '127.0.0.1', async () => {
    const post = (path) => fetch('http://127.0.0.1:' + listener.address().port + path, { method: 'POST', body: '{}', headers: { 'content-type': 'application/json' } });
    await Promise.all(Array.from({ length: 20 }, (_, n) => post(n % 2 ? '/a' : '/b')));
    listener.close(); listener.closeAllConnections(); await pool.end();
  });`;

test.each(['', ".use(require('throughline/express').requestContext())"])(
  'twenty requests on two connections each keep their own short tree: app%s',
  async (middleware) => {
    const { traces, stderr } = await traceFiles({ 'main.cjs': server(middleware) }, ['--only', 'POST']);
    expect(traces).toHaveLength(20);
    for (const trace of traces) {
      expect(linesOf(trace)).toEqual([trace.name === 'POST /a' ? 5 : 6]);
      expect(trace.resources.filter(({ name, line }) => name === 'setImmediate' && line)).toHaveLength(1);
    }
    for (const tree of stderr.split('\n\n').slice(0, 20)) {
      expect(tree).toMatch(/await pg-pool\.query /);
      expect(tree.split('\n').length).toBeLessThanOrEqual(25);
    }
  },
);
