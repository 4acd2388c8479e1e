import { join } from 'node:path';
import { project, root, start } from '#testing/program';

test('a line of TypeScript on Deno is mapped once', async () => {
  const cwd = project({
    'main.ts': `import { createRequire } from 'node:module';
      const frames = createRequire(import.meta.url)(${JSON.stringify(join(root, 'dist/probe/index.js'))});
      interface Gone {
        at: 'run time';
      }
      console.log(String(frames.nearestUserFrame(frames.captureStack(5)).line));
      ${'void 0;\n'.repeat(10)}`,
  });
  expect((await start('deno', ['run', '--allow-read', '--allow-env', 'main.ts'], { cwd }).exit).stdout).toBe(
    '6\n',
  );
});
