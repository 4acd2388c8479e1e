// Runs each command of docs/incident.md that has an output, and compares the two. Numbers may differ.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { cli, project, root, start } from '#testing/program';
import { until } from '#testing/timing';

const read = (...path: string[]) => readFileSync(join(...path), 'utf8');
const steps = [...read(root, 'docs/incident.md').matchAll(/^```sh\n([^`]*)```\n\n```text\n([^`]*)^```/gm)];
const withoutNumbers = (text: string) => text.replaceAll(/(?<![:\d])\d[\d.,]*/g, '0').replaceAll(/ +/g, ' ');

test('the commands lead to a tenant and a line, and to the held lines of a 500', async () => {
  const cwd = project({ 'server.js': read(__dirname, 'server.js'), 'app.log': '' });
  const shell = (script: string, env = {}) =>
    start('bash', ['-c', script], {
      cwd,
      env: { NODE: process.execPath, CLI: cli, NODE_ENV: 'production', ...env },
    });
  // V8 cannot name a loop that it optimised in mid-run before the profile began, and when it does that is chance.
  const server = shell('exec "$NODE" --no-use-osr server.js > app.log', { PORT: '0' });
  await until(() => read(cwd, 'app.log').includes('listening'));
  const PORT = /"port":(\d+)/.exec(read(cwd, 'app.log'))![1];
  const traffic = start(process.execPath, [join(__dirname, 'traffic.js')], { env: { PORT } });
  try {
    await until(() => read(cwd, 'app.log').includes('"status":500'));
    expect(steps).toHaveLength(4);
    for (const [, command, shown] of steps) {
      const script = command!.replace('npx throughline', '"$NODE" "$CLI"').replace('10s', '3s');
      const { status, stdout, stderr } = await shell(script, { PID: String(server.child.pid) }).exit;
      expect(status).toBe(0);
      const output = withoutNumbers(stdout + stderr);
      for (const piece of withoutNumbers(shown!).split(/\.\.\.|\n/)) expect(output).toContain(piece.trim());
    }
  } finally {
    for (const { child } of [traffic, server]) child.kill();
  }
});
