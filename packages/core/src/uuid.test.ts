import { join } from 'node:path';
import { buildSync } from 'esbuild';
import { node, project } from '#testing/program';
import { newId } from './uuid';

test('ids are version 4 UUIDs, and none repeats from batch to batch', () => {
  const ids = Array.from({ length: 5000 }, newId);
  expect(
    ids.filter((id) => !/^[\da-f]{8}-[\da-f]{4}-4[\da-f]{3}-[89ab][\da-f]{3}-[\da-f]{12}$/.test(id)),
  ).toEqual([]);
  expect(new Set(ids).size).toBe(5000);
});

// Before Node 24, a program that uses AsyncLocalStorage cannot be saved in a snapshot.
const testSnapshots = Number.parseInt(process.versions.node) < 24 ? test.skip : test;

testSnapshots('processes that start from one snapshot make different ids', async () => {
  const cwd = project({});
  const entryPoints = [join(__dirname, 'fixtures/snapshot.cjs')];
  buildSync({ entryPoints, bundle: true, platform: 'node', outfile: join(cwd, 'app.js') });
  await node(['--snapshot-blob', 'app.blob', '--build-snapshot', 'app.js'], { cwd });
  const start = async () => (await node(['--snapshot-blob', 'app.blob'], { cwd })).stdout.trim().split(' ');
  // oxlint-disable-next-line jest/no-standalone-expect
  expect(new Set([...(await start()), ...(await start())]).size).toBe(4);
});
