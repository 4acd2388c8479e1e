import { setImmediate as nextTurn } from 'node:timers/promises';
import { background, bind, current, key, run } from './index';
import { storage } from './internal';

const locale = key<string>('locale');
const tenant = key<string>('tenant', { log: true });

test('the value holds for fn and all that it starts, while other work keeps its own', async () => {
  await run(async () => {
    locale.set('en');
    const later = async () => (await nextTurn(), locale.get());
    const results = [locale.with('fr', later), later(), locale.with('de', () => run(later))];
    expect(await Promise.all(results)).toEqual(['fr', 'en', 'de']);
    expect(locale.with('fr', () => bind(locale.get))()).toBe('fr');
  });
});

test('it is the same context, and other keys read and write the scope around it', async () => {
  await run(async () => {
    const context = current();
    const inside = locale.with('fr', async () => {
      expect(current()).toBe(context);
      tenant.set('inner');
      await nextTurn();
      return tenant.get();
    });
    expect(tenant.get()).toBe('inner');
    tenant.set('outer');
    expect(await inside).toBe('outer');
    expect(context!.ended).toBe(false);
  });
});

test('a write to an overridden key stays inside its own with()', () => {
  run(() => {
    locale.with('fr', () => {
      tenant.with('acme', () => locale.set('de'));
      expect([locale.get(), tenant.get()]).toEqual(['de', undefined]);
    });
    expect(locale.get()).toBeUndefined();
  });
});

test("the logger's cache is neither shared with the scope around it nor stale", () => {
  run(() => {
    storage.getStore()!.logCache = 'outer';
    const setOutside = bind(tenant.set);
    locale.with('fr', () => {
      const scope = storage.getStore()!;
      expect(scope.logCache).toBeUndefined();
      scope.logCache = 'inner';
      expect([scope.logCache, scope.base.logCache]).toEqual(['inner', 'outer']);
      setOutside('acme');
      expect(scope.logCache).toBeUndefined();
    });
  });
});

test('a lazy thenable, a generator and background work get the value', async () => {
  await run(async () => {
    expect(await locale.with('fr', () => ({ then: (resolve: any) => resolve(locale.get()) }))).toBe('fr');
    const words = locale.with('fr', function* () {
      yield locale.get();
    });
    expect([...words]).toEqual(['fr']);
    const seen = jest.fn();
    await tenant.with('acme', () => background('audit', () => seen(tenant.get())));
    expect(seen).toHaveBeenCalledWith('acme');
  });
});

test('outside any context, or with no function, it throws', () => {
  expect(() => locale.with('fr', () => {})).toThrow('runs outside any context');
  expect(() => run(() => locale.with('fr', undefined as never))).toThrow('must be a function');
});
