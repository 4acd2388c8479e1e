import { CALLERS, isExpected, listCases, runCase, type StoreName } from './fixtures/harness';

const STORES: StoreName[] = ['Throughline', 'its own', "a package's"];

describe.each([
  ['shared.js', [...STORES, 'no' as const], CALLERS],
  ['borrowed.js', STORES, CALLERS.map((id) => `${id}-inc`)],
  ['callbacks.js', STORES, CALLERS],
])('%s', (file, stores, rightAnswers) => {
  describe.each(stores)('with %s store', (store) => {
    const cases = listCases(file).filter(([, { needsContext }]) => !needsContext || store !== 'no');
    const having = (field: string) => cases.filter(([, fields]) => fields[field]);

    test.each(having('faulty'))(
      '%s is named',
      async (name, { serialOnly = false, givesRightValues = false, advice = /./ }) => {
        const { answers, findings } = await runCase(file, name, 'faulty', store, serialOnly);
        expect(answers.join() === rightAnswers.join()).toBe(givesRightValues);
        expect(findings.filter((finding) => finding.note || !isExpected(finding))).toEqual([]);
        expect(findings).toHaveLength(1);
        expect(findings[0]!.fix).toMatch(advice);
      },
    );

    for (const [name, { serialOnly = false }] of having('cured'))
      test(`${name} is right and silent once its advice is followed`, async () => {
        expect(await runCase(file, name, 'cured', store, serialOnly)).toEqual({
          answers: rightAnswers,
          findings: [],
        });
      });

    for (const [name] of having('isPredictable'))
      test(`${name} gets a note from requests that never overlap`, async () => {
        const { answers, findings } = await runCase(file, name, 'faulty', store, true);
        expect(answers).toEqual(rightAnswers);
        expect(findings.map((finding) => [finding.note, isExpected(finding)])).toEqual([[true, true]]);
      });

    test.each(having('healthy'))('%s is no fault', async (name, { overlapOnly }) => {
      expect(await runCase(file, name, 'healthy', store, false)).toEqual({
        answers: rightAnswers,
        findings: [],
      });
      if (overlapOnly) return;
      const { findings } = await runCase(file, name, 'healthy', store, true);
      expect(findings.filter(({ note }) => !note)).toEqual([]);
    });
  });
});
