// The Next.js example serves its routes under `check`, with no findings.
import { cpSync, mkdirSync, rmSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { cli, node, root, start } from '#testing/program';
import { freePort } from '#testing/services';
import { until } from '#testing/timing';

// Inside the repository, since Turbopack follows no link out of its root.
const example = join(root, 'examples/next');
const cwd = join(root, `.cache/next-under-check-${process.pid}`);
const NEXT = join(example, 'node_modules/next/dist/bin/next');
const env = { NEXT_TELEMETRY_DISABLED: '1', NODE_ENV: undefined };

beforeAll(() => {
  mkdirSync(cwd, { recursive: true });
  cpSync(example, cwd, { recursive: true, filter: (path) => !/[/\\](?:node_modules|\.next)$/.test(path) });
  symlinkSync(join(example, 'node_modules'), join(cwd, 'node_modules'));
});
afterAll(() => rmSync(cwd, { recursive: true, force: true }));

async function serveUnderCheck(mode: string) {
  const port = await freePort();
  const args = [cli, 'check', '--', process.execPath, NEXT, mode, '-H', '127.0.0.1', '-p', String(port)];
  const { child, output, exit } = start(process.execPath, args, {
    cwd,
    env,
    detached: true,
    timeout: 280_000,
  });
  async function get(path: string) {
    const response = await fetch(`http://127.0.0.1:${port}${path}`);
    return response.ok && (await response.text()).includes('42');
  }
  try {
    await until(() => output.stdout.includes('Ready'), 100_000);
    const paths = [1, 2, 3].flatMap((id) => [`/orders/${id}`, `/api/orders/${id}`]);
    const served = [...(await Promise.all(paths.map(get))), ...(await Promise.all(paths.map(get)))];
    return { served: new Set(served), exit };
  } finally {
    // As Ctrl-C does.
    process.kill(-child.pid!, 'SIGINT');
  }
}

test.each(['dev', 'start'])(
  'next %s',
  async (mode) => {
    if (mode === 'start') await node([NEXT, 'build'], { cwd, env, timeout: 200_000 });
    const { served, exit } = await serveUnderCheck(mode);
    expect(served).toEqual(new Set([true]));
    expect((await exit).stderr).toMatch(/check: no findings.* Saw 1\d requests/);
  },
  300_000,
);
