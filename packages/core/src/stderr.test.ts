import { project, start } from '#testing/program';

test('reports to a stderr that is closed leave the application running', async () => {
  const cwd = project({
    'main.cjs': `
      const { background } = require('throughline');
      process.stdin.on('end', async () => {
        for (let count = 0; count < 4; count++) {
          await background('work', () => { throw new Error('boom'); });
          await new Promise((resolve) => setTimeout(resolve, 5));
        }
        console.log('alive');
      }).resume();`,
  });
  const { child, exit } = start(process.execPath, ['main.cjs'], { cwd });
  child.stderr.destroy().on('close', () => child.stdin.end());
  expect(await exit).toMatchObject({ status: 0, stdout: 'alive\n' });
});
