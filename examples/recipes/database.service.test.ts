import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import knex, { type Knex } from 'knex';
import { send } from '#testing/http';
import { startPostgres, type Service } from '#testing/services';
import { until } from '#testing/timing';
import { startCollector } from './fixtures/collectors';
import { callers, fieldsFor, headersFor, startRecipe, type Recipe } from './fixtures/recipe';

let postgres: Service;
let admin: Knex;
let recipe: Recipe;

beforeAll(async () => {
  postgres = await startPostgres();
  admin = knex({ client: 'pg', connection: postgres.url });
  await admin.raw(`
    CREATE TABLE entries (id serial, account text, cents int);
    CREATE TABLE audit (id serial, account text, note text);
    ${readFileSync(join(__dirname, 'row-level-security.sql'), 'utf8')}
    CREATE ROLE web LOGIN;
    ALTER TABLE notes OWNER TO web;`);
});
afterEach(async () => {
  await recipe.stop();
  await admin.raw('TRUNCATE entries, audit');
});
afterAll(async () => {
  await admin.destroy();
  await postgres.stop();
});

/** Every other transfer is over the limit, and throws half-way. */
const fails = (caller: string) => callers.indexOf(caller) % 2 === 1;
const transferAll = () =>
  Promise.all(
    callers.map((caller) =>
      send(recipe.url(`/transfers/${fails(caller) ? 500 : 5}`), {
        method: 'POST',
        headers: headersFor(caller),
      }),
    ),
  );

test.each(['transaction-knex.ts', 'transaction-typeorm.ts'])(
  '%s: repositories join the transaction of their own request, which a throw rolls back',
  async (file) => {
    recipe = await startRecipe([file], { DATABASE_URL: postgres.url });
    const answers = await transferAll();
    for (const [index, caller] of callers.entries()) {
      const lines = await recipe.ended(caller, 2);
      const rows = (table: string) =>
        admin(table)
          .where({ account: `tenant-${caller}` })
          .orderBy('id');
      const error = expect.objectContaining({ ...fieldsFor(caller), step: 'credit', msg: 'Over the limit.' });
      expect(answers[index]).toMatchObject(fails(caller) ? { status: 500 } : { status: 200, body: '2' });
      expect(await rows('entries').pluck('cents')).toEqual(fails(caller) ? [] : [-5, 5]);
      expect(await rows('audit').pluck('note')).toEqual(['attempted']);
      expect(lines.filter(({ err }) => err)).toEqual(fails(caller) ? [error] : []);
    }
  },
);

test.each(['transaction-knex.ts', 'transaction-typeorm.ts'])(
  "%s under NodeSDK: each of pg's spans has the id and the tenant of its trace",
  async (file) => {
    const { spans, env } = await startCollector();
    const settings = { ...env, DATABASE_URL: postgres.url, OTEL_BSP_SCHEDULE_DELAY: '50' };
    recipe = await startRecipe(['--import', './node-sdk.ts', file], settings);
    await transferAll();
    const ours = () => spans.filter(({ library }) => library === 'throughline');
    await until(() => ours().length === callers.length * 2);
    for (const caller of callers) {
      const { traceId } = ours().find(({ request_id }) => request_id === caller);
      const queries = spans.filter((span) => span.traceId === traceId && span.library !== 'throughline');
      expect(queries.length).toBeGreaterThan(5);
      expect(queries).toMatchObject(queries.map(() => fieldsFor(caller)));
    }
  },
);

test('row-level security: each tenant reads and writes its own rows alone, on connections that all share', async () => {
  recipe = await startRecipe(['row-level-security.ts'], {
    DATABASE_URL: postgres.url.replace('app@', 'web@'),
  });
  const post = (caller: string, note: object) =>
    send(recipe.url('/notes'), {
      method: 'POST',
      headers: { ...headersFor(caller), 'content-type': 'application/json' },
      body: JSON.stringify(note),
    });

  await Promise.all(
    callers.map(async (caller) => {
      await post(caller, { body: `first of ${caller}` });
      expect((await post(caller, { body: 'forged', tenant: 'tenant-other' })).status).toBe(403);
      expect((await send(recipe.url('/notes'), { headers: headersFor(caller) })).body).toBe('[]');
      const { body } = await post(caller, { body: `second of ${caller}` });
      expect(JSON.parse(body).sort()).toEqual([`first of ${caller}`, `second of ${caller}`]);
    }),
  );
  expect(await admin('notes')).toHaveLength(callers.length * 2);
});
