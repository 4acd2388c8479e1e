import { project, start } from '#testing/program';

const source = `const { watchLoop } = require('throughline/loop');
  const durations = [];
  const watchdog = watchLoop({ onBlock: ({ duration }) => durations.push(duration) });
  watchLoop({ onBlock() {} });
  setTimeout(() => {
    const end = Date.now() + 300;
    while (Date.now() < end);
    setTimeout(() => console.log(JSON.stringify({ durations, stats: watchdog.stats() })), 150);
  }, 100);`;

test.each([
  ['deno', ['run', '--allow-read', '--allow-env']],
  ['bun', []],
])('%s gets durations and one message, and exits', async (command, flags) => {
  const cwd = project({ 'main.cjs': source });
  const { status, stdout, stderr } = await start(command, [...flags, 'main.cjs'], {
    cwd,
    env: { NO_COLOR: '1' },
  }).exit;
  expect(stderr).toMatch(/^throughline: watchLoop\(\) reports durations alone.*\n$/);
  const { durations, stats } = JSON.parse(stdout);
  expect(Math.max(...durations)).toBeGreaterThan(200);
  expect(stats.delay.max).toBeGreaterThan(200);
  expect(status).toBe(0);
});
