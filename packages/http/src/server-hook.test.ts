import { createServer, Server } from 'node:http';
import { Server as NetServer } from 'node:net';
import { listen, send } from '#testing/http';
import { hookServers, type ServerHook } from './server-hook';

function noting(seen: string[], name: string): ServerHook {
  return { request: (req, _res, proceed) => (seen.push(`${name} ${req.url}`), proceed()) };
}

test('hooks run in the order of their adding, on a server that already listens, until they are removed', async () => {
  const seen: string[] = [];
  const origin = await listen((_req, res) => void res.end());
  const removers = [hookServers(noting(seen, 'first')), hookServers(noting(seen, 'second'))];
  for (const [index, remove] of removers.entries()) {
    await send(`${origin}/${index}`);
    remove();
  }
  await send(origin);
  expect(seen).toEqual(['first /0', 'second /0', 'second /1']);
  expect(Object.hasOwn(NetServer.prototype, 'emit')).toBe(false);
});

test.each(['before', 'after'])(
  'an agent that patches http.Server %s us stays outside the hook, which runs once',
  async (when) => {
    const seen: string[] = [];
    function patchLikeAnAgent() {
      const { emit } = Server.prototype;
      Server.prototype.emit = function (this: Server, ...args: unknown[]) {
        if (args[0] === 'request') seen.push('agent');
        return Reflect.apply(emit, this, args);
      };
    }
    if (when === 'before') patchLikeAnAgent();
    const remove = hookServers({ ...noting(seen, 'hook'), listening: () => seen.push('listening') });
    if (when === 'after') patchLikeAnAgent();
    await send(await listen((_req, res) => void res.end()));
    remove();
    await send(await listen((_req, res) => void res.end()));
    Reflect.deleteProperty(Server.prototype, 'emit');
    expect(seen).toEqual(['listening', 'agent', 'hook /', 'agent']);
  },
);

test("a program's own event of the same name is left alone", () => {
  const seen: string[] = [];
  const remove = hookServers(noting(seen, 'hook'));
  const heard = createServer(() => {}).emit('request', 'anything');
  remove();
  expect([heard, seen]).toEqual([true, []]);
});
