import { node, root } from '#testing/program';

test('the demo logs overlapping requests and a failed one, prints a tree, catches two faults, and exits by itself', async () => {
  const { status, stdout, stderr } = await node(['--import', 'tsx', 'examples/demo/demo.ts'], { cwd: root });
  const lines = stdout.match(/^\{.*/gm)!.map((line) => JSON.parse(line));
  const loaded = lines
    .filter(({ msg }) => msg === 'stock loaded')
    .map(({ request_id, tenant, order }) => `${request_id} ${tenant} ${order}`);
  expect(loaded.toSorted()).toEqual([
    'healthy acme 3',
    'r1 acme 1',
    'r2 globex 2',
    'r3 initech 3',
    'r4 acme 1',
  ]);
  expect(lines.filter(({ held }) => held)).toMatchObject([
    { request_id: 'failed', msg: 'asking the warehouse' },
  ]);
  const outcomes = lines
    .filter(({ outcome }) => outcome)
    .map(({ request_id, outcome }) => `${request_id} ${outcome}`);
  expect(outcomes.toSorted()).toEqual(['failed error', 'healthy ok']);
  expect(stderr).toMatch(/GET \/:tenant\/orders\/:id +200 +request r4[^]*app\.ts:\d+/);
  expect(stderr).toMatch(/^shared.*faulty\.js:\d+/m);
  expect(stderr).toMatch(/crossed.*faulty\.js:10/);
  expect(status).toBe(0);
});
