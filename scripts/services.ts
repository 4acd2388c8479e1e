// Real PostgreSQL and Redis servers on loopback, for the service tests and the shop. The programs come from the PATH.
import { once } from 'node:events';
import { createServer, type AddressInfo } from 'node:net';
import { chmodSync, mkdtempSync, readdirSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { execFileSync, spawn, type SpawnOptions } from 'node:child_process';

export interface Service {
  readonly url: string;
  readonly port: number;
  stop(): Promise<void>;
}

/** `detached` keeps a terminal's Ctrl-C from the server, for a caller that stops it after its own clients. */
type ServiceOptions = Pick<SpawnOptions, 'detached'>;

export async function freePort(): Promise<number> {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address() as AddressInfo;
  await once(server.close(), 'close');
  return port;
}

/** Starts a server and waits until its output matches `ready`. Returns the function that stops it. */
export async function launch(
  command: string,
  args: string[],
  ready: RegExp,
  options: SpawnOptions = {},
): Promise<() => Promise<void>> {
  const child = spawn(command, args, { ...options, stdio: ['ignore', 'pipe', 'pipe'] });
  const closed = once(child, 'close');
  let output = '';
  await new Promise<void>((resolve, reject) => {
    for (const stream of [child.stdout!, child.stderr!]) {
      stream.on('data', (chunk: Buffer) => {
        output = (output + chunk.toString()).slice(-4000);
        if (ready.test(output)) resolve();
      });
    }
    closed.then(
      () => reject(new Error(`${command} stopped before it was ready:\n${output}`)),
      (cause: unknown) =>
        reject(new Error(`Cannot start ${command}. Install it, and put it on the PATH.`, { cause })),
    );
  });
  return async () => {
    child.kill('SIGINT');
    await closed;
  };
}

export async function startRedis({ detached }: ServiceOptions = {}): Promise<Service> {
  const port = await freePort();
  const args = ['--port', String(port), '--bind', '127.0.0.1', '--save', ''];
  const stop = await launch('redis-server', args, /Ready to accept connections/, { cwd: tmpdir(), detached });
  return { url: `redis://127.0.0.1:${port}`, port, stop };
}

const NOBODY = 65534;

export async function startPostgres({ detached }: ServiceOptions = {}): Promise<Service> {
  const port = await freePort();
  const folder = mkdtempSync(join(tmpdir(), 'throughline-pg-'));
  chmodSync(folder, 0o777);
  // Debian keeps the server's programs off the PATH.
  const debian = '/usr/lib/postgresql';
  const versions = readdirSync('/usr/lib').includes('postgresql') ? readdirSync(debian) : [];
  const PATH = [process.env.PATH, ...versions.map((version) => join(debian, version, 'bin'))].join(':');
  // PostgreSQL refuses to run as root.
  const user = process.getuid?.() === 0 ? { uid: NOBODY, gid: NOBODY } : {};
  const options = { cwd: folder, env: { PATH, LC_ALL: 'C' }, ...user };

  const remove = (): void => rmSync(folder, { recursive: true, force: true });
  try {
    execFileSync('initdb', ['-D', 'data', '-U', 'app', '-A', 'trust', '-E', 'UTF8', '--no-sync'], options);
  } catch (cause) {
    remove();
    throw new Error("Cannot run initdb. Install PostgreSQL's server, and put its programs on the PATH.", {
      cause,
    });
  }
  const args = ['-D', 'data', '-p', String(port), '-h', '127.0.0.1', '-k', folder, '-F'];
  const stopServer = await launch('postgres', args, /ready to accept connections/, { ...options, detached });
  return {
    url: `postgres://app@127.0.0.1:${port}/postgres`,
    port,
    async stop() {
      await stopServer();
      remove();
    },
  };
}
