import { runScript } from '#testing/program';

// In a process of its own, since a copy of Express is healed once.
test.each(
  [
    ['express', 'express4'],
    ['express4', 'express'],
  ].flatMap(([outer, inner]) => [
    [outer, inner, 'Router()', 'inner'],
    [outer, inner, 'call()', 'inner'],
    [outer, inner, 'call()', `require('${outer}').Router().use(inner)`],
  ]),
)(
  'in an app of %s, %s.%s mounted as %s is healed and names its routes',
  async (outer, inner, make, mounted) => {
    const { stdout, stderr } = await runScript(
      `const { current, run } = require('throughline');
    const inner = require('${inner}').${make};
    const stray = (req, res, next) => setImmediate(() => run({ from: undefined, id: 'other' }, next));
    inner.get('/orders/:id', stray, (req, res) => res.send(current().id + ' ' + current().name));
    const app = require('${outer}')().use(require('throughline/express').requestContext());
    const server = app.use('/shops/:shop', ${mounted}).listen(0, '127.0.0.1', async () => {
      for (const id of ['r1', 'r2']) {
        const url = 'http://127.0.0.1:' + server.address().port + '/shops/acme/orders/7';
        console.log(await (await fetch(url, { headers: { 'x-request-id': id } })).text());
      }
      process.exit();
    });`,
    );
    expect(stdout + stderr).toBe('r1 GET /shops/:shop/orders/:id\nr2 GET /shops/:shop/orders/:id\n');
  },
);
