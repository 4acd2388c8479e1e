import { join } from 'node:path';
import { check } from '#testing/check';

const FIXTURES = join(__dirname, '../../fixtures');

test("an enterWith() that reaches the connection's next request is named, on the versions where it does", async () => {
  const { stdout, report } = await check(FIXTURES, ['enter-with.js']);
  const finding = {
    rule: 'crossed',
    source: expect.stringContaining('store.enterWith(user)'),
    fix: expect.stringContaining('store.run(value, next)'),
  };
  expect({ stdout, findings: report.findings }).toMatchObject(
    parseInt(process.versions.node) < 24
      ? { stdout: 'ada ada\n', findings: [finding] }
      : { stdout: 'ada nobody\n', findings: [] },
  );
});

test('run() in its place cures it', async () => {
  expect(await check(FIXTURES, ['enter-with.js', '--cured'])).toMatchObject({
    stdout: 'ada nobody\n',
    status: 0,
  });
});
