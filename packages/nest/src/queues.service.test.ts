// Queues on real Redis, and requests, with the package as `npm pack` gives it.
import { execFileSync } from 'node:child_process';
import { cpSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { project, root } from '#testing/program';
import { startRedis } from '#testing/services';
import { createProject } from './fixtures/project';

/** The build is packed from a copy with no scripts, since `prepare` would build again under the other tests. */
function installTarball(target: string) {
  const manifest = { ...JSON.parse(readFileSync(join(root, 'package.json'), 'utf8')), scripts: {} };
  const cwd = project({});
  writeFileSync(join(cwd, 'package.json'), JSON.stringify(manifest));
  cpSync(join(root, 'dist'), join(cwd, 'dist'), { recursive: true });
  const tarball = execFileSync('npm', ['pack', '--silent'], { cwd, encoding: 'utf8' }).trim();
  mkdirSync(target);
  execFileSync('tar', ['xzf', tarball, '-C', target, '--strip-components=1'], { cwd });
}

describe.each([11, 12])('Nest %s', (major) => {
  const runProgram = createProject(major, installTarball);

  test('each job of BullMQ and Bull goes on in the context that queued it', async () => {
    const redis = await startRedis();
    const { contexts, stderr } = await runProgram('queues', String(redis.port)).finally(() => redis.stop());
    expect(stderr).toBe('');
    const jobs = contexts.filter(({ name }: { name: string }) => name !== 'sender');
    expect(jobs).toHaveLength(12);
    for (const job of jobs) {
      const [queue, name, end] = job.id.split('-');
      const error = end === 'broken' ? end : undefined;
      expect(job).toEqual({
        id: job.id,
        name: `job ${queue} ${name}`,
        tenant: `${job.id}-corp`,
        lines: [job.id],
        error,
      });
    }
  });

  test.each(['express', 'fastify'])('requests on %s are named and keep their keys', async (platform) => {
    const { contexts } = await runProgram('requests', platform);
    expect(contexts).toContainEqual(
      expect.objectContaining({ id: 'r7', name: 'GET /orders/:id', tenant: 'r7-corp' }),
    );
  });
});
