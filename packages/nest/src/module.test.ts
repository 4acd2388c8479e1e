import { freePort } from '#testing/services';
import { createProject } from './fixtures/project';
import { ThroughlineModule } from './index';

type Context = {
  id: string;
  name: string;
  status?: number;
  error?: string;
  tenant?: string;
  lines: string[];
};

const STEPS = ['middleware', 'guard', 'pipe', 'handler', 'interceptor'];
const ROUTE = 'GET /orders/:id';
const findById = (contexts: Context[], id: string) =>
  contexts.find((each) => each.id === id && each.name !== 'sender')!;
const filterByName = (contexts: Context[], name: string) => contexts.filter((each) => each.name === name);

describe.each([11, 12])('Nest %s', (major) => {
  const runProgram = createProject(major);

  test.each([
    ['express', 'factory'],
    ['fastify', 'factory'],
    ['express', 'testing'],
    ['fastify', 'testing'],
  ])(
    'on %s, from a %s module, each request has its context and its own outcome',
    async (platform, variation) => {
      const { contexts, answers, skipped, spans, stderr } = await runProgram('requests', platform, variation);
      expect(stderr).toBe('');
      for (const id of Array.from({ length: 20 }, (_, n) => `r${n}`)) {
        expect(findById(contexts, id)).toEqual({
          id,
          name: ROUTE,
          status: 200,
          tenant: `${id}-corp`,
          lines: STEPS,
        });
        expect(answers[id]).toEqual({ echoed: id, body: { tenant: `${id}-corp` } });
      }
      expect(findById(contexts, 'posted')).toMatchObject({ name: 'POST /orders/:id', lines: STEPS });
      expect(skipped).toEqual({ echoed: null, body: {} });

      const outcomes = {
        broken: [500, 'handler'],
        'guard-broken': [500, 'guard'],
        gateway: [502, 'upstream'],
        down: [503, 'down'],
        recorded: [404, 'recorded'],
        absent: [404, undefined],
        forbidden: [403, undefined],
        malformed: [400, undefined],
        unrouted: [404, undefined],
      };
      for (const [id, [status, error]] of Object.entries(outcomes)) {
        const context = findById(contexts, id);
        expect([id, context.status, context.error, answers[id].echoed]).toEqual([id, status, error, id]);
      }
      expect(findById(contexts, 'guard-broken').lines).toEqual(['middleware', 'guard', 'guard']);
      expect(findById(contexts, 'down').lines.at(-1)).toBe('filter');
      expect(spans).toContainEqual({ name: ROUTE, tenant: 'broken-corp', status: 2, events: ['handler'] });
      expect(spans).toContainEqual({ name: ROUTE, tenant: 'absent-corp', status: 0, events: [] });
    },
  );

  test('each cron run, message and gateway event has a scope of its own', async () => {
    const { contexts, answers, restored, stderr } = await runProgram(
      'work',
      'trusting',
      String(await freePort()),
    );
    expect([stderr, restored]).toEqual(['', true]);

    const started = (contexts as Context[]).filter(({ name }) => /^(Tasks|Chat|cron|event)/.test(name));
    expect(new Set(['boot', 'trigger', 'claimed', ...started.map(({ id }) => id)]).size).toBe(
      started.length + 3,
    );
    expect(started.map(({ tenant }) => tenant)).not.toContain('boot-corp');
    expect(filterByName(contexts, 'Tasks.report')).toMatchObject([{ lines: ['report'] }]);
    expect(filterByName(contexts, 'cron added')).toMatchObject([{ lines: ['added'] }]);
    expect(filterByName(contexts, 'Tasks.poll').slice(0, 2)).toMatchObject([
      { lines: ['poll'] },
      { lines: ['poll'] },
    ]);
    expect(filterByName(contexts, 'Tasks.warm')).toMatchObject([{ error: 'cold', lines: ['warm', 'cold'] }]);

    expect(answers).toMatchObject([
      ['m0-corp'],
      ['m1-corp'],
      ['m2-corp'],
      { status: 'error' },
      { message: 'expected' },
      [1, 2],
      [1],
      'feed',
    ]);
    const messages = {
      m1: ['message find', undefined, 'guard', 'find'],
      broken: ['message find', 'broken', 'guard', 'find', 'broken'],
      expected: ['message find', undefined, 'guard', 'find'],
      list: ['message {"cmd":"list"}', undefined, 'guard', 'item 1', 'item 2'],
      watch: ['message watch', 'feed', 'guard', 'filter'],
      paid: ['message paid', undefined, 'guard', 'guard', 'paid', 'paid'],
      scoped: ['message scoped', undefined, 'constructed'],
    };
    for (const [id, expected] of Object.entries(messages)) {
      const { name, error, lines } = findById(contexts, id);
      expect([name, error, ...lines]).toEqual(expected);
    }
    expect(contexts.find(({ id }: Context) => id === 'feeder')).not.toHaveProperty('error');

    expect(filterByName(contexts, 'Chat.handleConnection')).toMatchObject([{ lines: ['connected'] }]);
    const events = filterByName(contexts, 'event say').map(({ tenant, error, lines }) => [
      tenant,
      error,
      ...lines.slice(0, 2),
    ]);
    expect(events.sort((a, b) => a[0]!.localeCompare(b[0]!))).toEqual([
      ['a', undefined, 'guard', 'a'],
      ['b', undefined, 'guard', 'b'],
      ['broken', 'broken', 'guard', 'broken'],
      ['refused', undefined, 'guard', 'refused'],
    ]);
  });

  test("a gRPC call goes on in its sender's context, to the end of its stream", async () => {
    const { contexts } = await runProgram('grpc', String(await freePort()));
    expect(['a', 'b', 'c'].map((id) => findById(contexts, id))).toEqual([
      { id: 'a', name: 'message Words/Say', tenant: 'a-corp', lines: ['a'] },
      { id: 'b', name: 'message Words/SayAll', tenant: 'b-corp', lines: ['b', 'bb'] },
      { id: 'c', name: 'message Words/SayAll', tenant: 'c-corp', lines: ['c', 'cc'] },
    ]);
  });
});

describe("when Nest's private APIs have moved", () => {
  const runProgram = createProject(12);
  const listMoved = (stderr: string) =>
    stderr
      .trimEnd()
      .split('\n')
      .map((line) => /Nest's (\S+) is not as/.exec(line)?.[1]);

  test('an exception that no filter catches is still recorded', async () => {
    const { contexts, stderr } = await runProgram('requests', 'express', 'moved');
    expect(listMoved(stderr)).toEqual(['ExceptionsHandler.next']);
    expect(findById(contexts, 'broken')).toMatchObject({ name: ROUTE, status: 500, error: 'handler' });
  });

  test('cron runs, messages and events still have scopes; and by default a message sets the id but no key', async () => {
    const { contexts, answers, stderr } = await runProgram('work', 'moved', String(await freePort()));
    expect(listMoved(stderr)).toEqual([
      'ScheduleExplorer.wrapFunctionInTryCatchBlocks',
      'ListenersController.registerPatternHandlers',
      'RpcProxy.create',
      'WsProxy.create',
    ]);
    expect(findById(contexts, 'm1')).toEqual({ id: 'm1', name: 'message find', lines: ['guard', 'find'] });
    expect(answers[1]).toEqual([null]);
    expect(filterByName(contexts, 'cron yearly')).toMatchObject([{ lines: ['report'] }]);
    expect(filterByName(contexts, 'event say')).toHaveLength(4);
  });
});

test.each<[() => unknown, RegExp]>([
  [() => new ThroughlineModule(), /Fix: imports: \[ThroughlineModule.forRoot\(\)\]/],
  [() => ThroughlineModule.forRoot({ global: true } as never), /forRoot\(\): there is no option 'global'/],
  [
    () => ThroughlineModule.forRoot({ trustMessages: 'yes' as never }),
    /"trustMessages" must be true or false/,
  ],
  [() => ThroughlineModule.forRootAsync({} as never), /"useFactory" must be a function/],
])('mistake %# is refused at its line', (mistake, message) => {
  expect(mistake).toThrow(message);
});
