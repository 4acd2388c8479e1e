import { node } from '#testing/program';

const answers = (stdout: string) => stdout.match(/\/\w+/g);

test('the blocking route keeps the health check waiting, and is reported at its line', async () => {
  const { status, stdout, stderr } = await node(['blocked.js'], { cwd: __dirname });
  expect(answers(stdout)).toEqual(['/health', '/login', '/health']);
  expect(stderr).toMatch(/by a long native call, in GET \(request login-1\) at .*blocked\.js:5\n/);
  expect(status).toBe(0);
});

test('its cure lets the health check through, and is not reported', async () => {
  const { status, stdout, stderr } = await node(['cured.js'], { cwd: __dirname });
  expect(answers(stdout)).toEqual(['/health', '/health', '/login']);
  expect(stderr).not.toMatch(/login-1|cured\.js/);
  expect(status).toBe(0);
});
