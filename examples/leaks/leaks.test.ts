import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { check } from '#testing/check';

/** A line in which a customer is given what is their own. */
const OWN = /^\w+ (\w+) .* \1$/;

// The rule, the faulty line, a part of the printed fix, the code that applies it, and each line of the right output.
test.each<[string, string, string, string, RegExp?]>([
  ['crossed', 'payments.push(customer, () => {', 'bind(callback)', 'bind(() => {', OWN],
  ['lost', 'batch.push(() => {', 'await the promise form', 'await new Promise(', OWN],
  ['shared', 'this.customer = customer;', "const customerKey = key('customer')", 'customerKey.get()', OWN],
  [
    'borrowed',
    'return { owner: tenant.get() };',
    'one pending promise for each tenant',
    'pending.get(owner)',
    OWN,
  ],
  [
    'outlived',
    'flusher ??= setInterval(flush, 80);',
    'detach(() => ...)',
    'detach(() => setInterval',
    /in request undefined$/,
  ],
  ['retained', 'return Promise.race([shutdown, sleep(5)]);', 'detach(() => ...)', 'detach(loadPrices)'],
  [
    'blocked',
    "const hash = pbkdf2Sync(req.params.customer, 'salt', 600_000, 64, 'sha512');",
    'the asynchronous form',
    'promisify(pbkdf2)',
  ],
  [
    'starved',
    'process.nextTick(retry, deadline, done);',
    'requeue with setImmediate()',
    'setImmediate(retry',
  ],
  ['unfinished', 'const release = await lock();', 'on every path', '} finally {'],
])(
  '%s is named at its line, and its advice cures the program',
  async (rule, text, advice, cure, rightLine = /^$/) => {
    const [file, curedFile] = [join(__dirname, rule, 'faulty.js'), join(__dirname, rule, 'cured.js')];
    const line =
      readFileSync(file, 'utf8')
        .split('\n')
        .findIndex((source) => source.trim() === text) + 1;

    const faulty = await check(__dirname, [file]);
    expect(faulty.report.findings).toMatchObject([
      { rule, file, line, fix: expect.stringContaining(advice) },
    ]);
    expect(faulty.status).toBe(1);

    expect(readFileSync(curedFile, 'utf8')).toContain(cure);
    const cured = await check(__dirname, [curedFile]);
    for (const printed of cured.stdout.trim().split('\n')) expect(printed).toMatch(rightLine);
    expect(cured.report).toMatchObject({ findings: [], summary: { requests: 3 } });
    expect(cured.status).toBe(0);
  },
);
