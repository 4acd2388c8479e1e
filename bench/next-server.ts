// The built app of next-app, in a process that answers as bench/server.ts does.
import { once } from 'node:events';
import { createServer, type RequestListener } from 'node:http';
import type { AddressInfo } from 'node:net';
import type { Reading } from './server';

interface NextApp {
  prepare(): Promise<void>;
  getRequestHandler(): RequestListener;
}

// Next's own types change those of `process.env` for the whole workspace.
const next = require('next') as (options: { dir: string; dev: boolean }) => NextApp;

const BODY_LENGTH = '{"order":"7"}'.length;

async function main(dir: string): Promise<void> {
  const app = next({ dir, dev: false });
  await app.prepare();
  const handle = app.getRequestHandler();
  let served = 0;
  const server = createServer({ keepAliveTimeout: 120_000 }, (req, res) => {
    served++;
    // The client sees a response end by its closing brace, so it must not be chunked. Next drops a route's own length.
    res.setHeader('content-length', BODY_LENGTH);
    handle(req, res);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');

  process.on('message', () => {
    const { user, system } = process.cpuUsage();
    process.send!({ cpu: user + system, served } satisfies Reading);
  });
  process.on('disconnect', () => process.exit());
  process.send!((server.address() as AddressInfo).port);
}

void main(process.argv[2]!);
