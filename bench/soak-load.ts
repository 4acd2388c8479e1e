import { Agent, request } from 'node:http';
import { pickKind } from './soak-plan';

const CONNECTIONS = 32;
const BODY = 'x'.repeat(2000);
const agent = new Agent({ keepAlive: true });

/** Rejects unless the answer has the right status and id. */
function ask(port: number, count: number): Promise<void> {
  const kind = pickKind(count);
  const id = `r${count}`;
  const headers = {
    'x-request-id': id,
    'x-tenant': `tenant-${id}`,
    ...(count % 2 === 0 && {
      traceparent: `00-${(count + 1).toString(16).padStart(32, '0')}-00f067aa0ba902b7-01`,
    }),
    ...(kind === 'closes-connection' && { connection: 'close' }),
    // The server's "continue" says that it has the request.
    ...(kind === 'left-waiting' && { expect: '100-continue' }),
    ...(kind === 'upload' && { 'content-type': 'application/octet-stream' }),
  };
  const method = kind === 'upload' ? 'POST' : 'GET';

  return new Promise((resolve, reject) => {
    const req = request({
      host: '127.0.0.1',
      port,
      method,
      path: `/${kind}/${id}`,
      headers,
      agent,
      timeout: 60_000,
    });
    function leave(): void {
      resolve();
      req.socket!.resetAndDestroy();
    }
    req.on('error', reject).on('continue', leave);
    req.on('timeout', () => req.destroy(new Error(`${kind} ${id} got no answer.`)));
    req.on('response', (res) => {
      const echoed = res.headers['x-request-id'];
      if (res.statusCode !== (kind === 'throws' ? 500 : 200) || echoed !== id)
        reject(new Error(`${kind} ${id} was answered with ${res.statusCode} and the id ${String(echoed)}.`));
      res.on('error', reject).on('end', resolve).resume();
      if (kind === 'left-streaming') leave();
    });
    req.end(kind === 'upload' ? BODY : undefined);
  });
}

/** Sends the requests numbered from `first` up to `end`, then closes its connections. */
export async function load(port: number, first: number, end: number): Promise<void> {
  let next = first;
  async function keepAsking(): Promise<void> {
    while (next < end) await ask(port, next++);
  }
  await Promise.all(Array.from({ length: CONNECTIONS }, keepAsking));
  agent.destroy();
}
