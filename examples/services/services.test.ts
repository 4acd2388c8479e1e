import { start } from '#testing/program';
import { until } from '#testing/timing';

test('one request is one trace over OTLP, and one id in the logs, across three processes', async () => {
  const { child, output, exit } = start(process.execPath, ['--import', 'tsx', 'start.ts'], {
    cwd: __dirname,
  });
  const tree = [
    '  POST /shops/:shop/checkout (gateway, tenant "acme")',
    '    POST (gateway, tenant "acme")',
    '      POST /orders (orders, tenant "acme")',
    '        save order (orders, tenant "acme")',
    '        send receipt (worker, tenant "acme", linked)',
  ].join('\n');
  try {
    await until(() => output.stdout.includes(tree), 90_000);
  } finally {
    child.kill();
  }
  // The output closes only when all three have gone too.
  const { stdout, stderr } = await exit;
  expect(stderr).toBe('');
  const lines = stdout.split('\n').flatMap((line) => (line.startsWith('{') ? [JSON.parse(line)] : []));
  const shared = {
    request_id: lines[0].request_id,
    trace_id: /^trace (\w+)/m.exec(stdout)![1],
    tenant: 'acme',
  };
  expect(lines.sort((a, b) => a.service.localeCompare(b.service))).toMatchObject(
    ['gateway', 'orders', 'worker'].map((service) => ({ service, ...shared })),
  );
});
