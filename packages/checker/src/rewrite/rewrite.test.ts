import { SourceMap } from 'node:module';
import { createContext, runInContext } from 'node:vm';
import { transformSync } from 'esbuild';
import { publishHook } from './header';
import { VALUE_HOOKS, type Call, type SiteRow } from './protocol';
import { rewrite } from './rewrite';

/** Runs a script with a checker that only logs, and gives what the script pushed to `out`. */
async function execute(code: string, { hooked = true } = {}) {
  const out: unknown[] = [];
  const events: string[] = [];
  const open = (_prefix: string, _files: string[], table: string): Call => {
    const rows: SiteRow[] = JSON.parse(table);
    const call: Call = {
      ...(Object.fromEntries(
        VALUE_HOOKS.map((hook) => [hook, (_: number, value: unknown) => value]),
      ) as unknown as Call),
      enter: (point) => (events.push(`enter ${rows[point]![1]}`), call),
      exit: () => void events.push('exit'),
      wait: (point, value) => (events.push(`wait ${rows[point]![1]}`), value),
      resume: (value) => (events.push('resume'), value),
    };
    return call;
  };
  const realm = createContext({ out });
  if (hooked) publishHook(runInContext('Boolean.prototype', realm), open);
  runInContext(code, realm);
  await new Promise(setImmediate);
  return { out: JSON.stringify(out), events };
}

const PROGRAMS = {
  'names and lengths': `const a = (x, y) => 1, o = { m(z) {}, p: function () {} }; class C { f = () => {}; static s() {} }
    out.push(a(), a.name, a.length, o.m.name, o.m.length, o.p.name, new C().f.name, (async () => {}).constructor.name);`,
  'this, arguments and new.target': `function f(a) { a = 2; return [this.x, arguments[0], (() => this.x)(), !new.target] }
    out.push(f.call({ x: 1 }, 1));`,
  "'use strict' with no semicolon": `'use strict'\nfunction f() { return this }\nout.push(f() === undefined)`,
  "a function's own 'use strict'": `function f() { "use strict"\n return this } function g() {'use strict'} out.push(f() === undefined, g())`,
  'sloppy mode': `function f() { with ({ a: 010 }) return a } function g() { var let = 1, await = 2; return let + await }
    out.push(f(), g())`,
  'functions declared twice': `function f() { var a = 1; function a() {} return a }
    function g() { 'use strict'; function b() { return 1 } function b() { return 2 } return b() } out.push(f(), g())`,
  hoisting:
    'function f(p) { return [g(), typeof p]; function g() { return 1 } function p() {} } out.push(f(1))',
  'expression bodies': `out.push((() => ({ a: 1 }))(), (() => (1, 2))(), (a => b => a + b)(1)(2), (() => // why
    3)(), (true ? () => 4 : () => 5)(), (() => \`\${(() => 6)()}\`)())`,
  'empty and minified bodies':
    'function f(){}out.push(f(),(()=>{})(),(async()=>await(await 1))().constructor.name)',
  'closures in defaults and keys': `function f(a = () => 1, { [(() => 'k')()]: b } = { k: 2 }) { return a() + b }
    out.push(f(), { [(() => 'm')()]() { return 3 } }.m())`,
  classes: `class A { #p = 1; constructor(x) { this.x = x } get p() { return this.#p } #m() { return 2 } m() { return this.#m() } static { out.push((() => 0)()) } }
    class B extends A { constructor() { const x = () => 5; super(x()) } m() { return super.m() + 1 } } out.push(new B().x, new B().p, new B().m())`,
  generators: `function* g() { try { yield yield 1 } finally { out.push('end') } } out.push([...g()]);
    (async function* () { yield await 2 })().next().then((r) => out.push(r))`,
  'the order of microtasks': `(async () => { out.push(1); await null; out.push(3); try { await Promise.reject(5) } catch (e) { out.push(e) } finally { out.push(6) }
      outer: for await (const x of [7, 8]) for (;;) { out.push(x); continue outer } return Promise.resolve() })().then(() => out.push('done'));
    let p = Promise.resolve(); for (let i = 0; i < 14; i++) p = p.then(() => out.push('t' + i)); out.push(2)`,
  'no semicolons':
    'async function f() {\nlet a = 1\nawait a\nout.push(a)\nconst g = () => a\n++a\nout.push(g())\n}\nf()',
  'bind, wherever it stands': `function g(a) { return [this.x, a] } class A { bind() { return 1 } }
    class B extends A { p = g.bind({ x: 2 }); constructor() { super();g.bind({ x: 3 })(); out.push(super.bind()) } }
    function f(h = g.bind({ x: 4 })) {g.bind(0); return[h(), new B().p(), (() => g.bind({ x: 5 }).bind(0, 6))()(), f.no?.bind(1)] } out.push(f())`,
  'a finally that overrides': 'function f() { try { return 1 } finally { return 2 } } out.push(f())',
  'a Symbol of its own': 'const Symbol = 1; out.push((() => Symbol)())',
  'a function sent elsewhere as text': `const f = async (n) => [await n].map((x) => x + 1);
    const inert = String(f).replace(/\\$tl\\w+_0/g, 'absent'); (0, eval)(inert)(1).then((r) => out.push(r))`,
  'reads and writes, wherever they stand': `let n, o; class A { #p = 1; static B = class { v = 1 }; m(v) { this.#p = v; return this.#p } }
    function set(v) { n = v; o = { a: { b: [v], C: A, f() { return this.b } } }; o.a['c'] = v; o.a[v] = v; o.a[(0, 'k'), v] = v }
    function f(k) { set(2); const { a: { b }, z = o.a.b[0] } = o; [o.a[k], ...o.a.rest] = b; ({ q: o.a[k] = 3 } = {}); for (o.a.i of b); o.a.b[0]++;
      return [{ n, o: typeof missing }, b, z, new o.a.C().m(n), new o.a.C.B().v, o.a[k + '']?.x, o.a['f'](), (o.a.f)(), o.a.f\`\`, delete o.a[k], o] }
    out.push(f('g'))`,
  'optional chains': `const none = null, some = { a: { get() { return this.v }, v: [1] } }, k = 'a';
    out.push((() => [none?.a.b.c, none?.[k].v[0], none?.a.get().x, none?.a.setX(k), some?.[k].get()[0], some.a.get?.().length, none?.a?.b])())`,
  'setters and collections': `const map = new Map(), list = [], store = {}; function g(...rest) { return rest }
    function f(v) { map.set('a', v); list.push(v, ...g(v)); Object.assign(store, { v }); out.push([...map], [...list], store); return v, 1 }
    function clear() { map.clear(); list.length = 0 } out.push(f(4), clear(), list)`,
  'yield, with and without a value': `function* g() { const a = yield
 out.push(a); try { yield* [1, 2] } catch (e) { return yield e } }
    const it = g(); out.push(it.next(), it.next(5), it.throw(6), it.next(7))`,
  'the names of assigned functions':
    'let f, C; (() => { f = () => {}; C = class {} })(); out.push(f.name, C.name)',
  CRLF: 'function f() {\r\n  return `a\r\nb` // c\r\n}\r\nout.push(f())\r\n',
  'a BOM': '\uFEFF"use strict"; out.push((function () { return this })() === undefined)',
  'a shebang': '#!/usr/bin/env node\nout.push((() => 1)()) // no final newline',
  'wide characters': 'out.push("😀", ((é) => "\u2028😀" + é)(1))',
};

describe.each(Object.entries(PROGRAMS))('%s', (_, code) => {
  test('gives the same result on the same lines, with a checker and without', async () => {
    const rewritten = rewrite(code, '/app/main.js').code;
    const { out } = await execute(code);
    const hooked = await execute(rewritten);
    expect(hooked.out).toBe(out);
    expect(hooked.events).not.toEqual([]);
    expect((await execute(rewritten, { hooked: false })).out).toBe(out);
    expect(rewritten.split('\n')).toHaveLength(code.split('\n').length);
  });
});

test('a call reports its start, each wait and its end', async () => {
  const code = '(async () => {\n  try {\n    await Promise.reject();\n  } catch {}\n  await 1;\n})()';
  const { events } = await execute(rewrite(code, '/app/main.js').code);
  expect(events).toEqual(['enter 1', 'wait 3', 'resume', 'wait 5', 'resume', 'exit']);
});

test.each([
  [
    'a.ts',
    'const f = <T,>(x: T): T => <T>x; abstract class A { abstract m(): void; constructor(private p = 1) {} }',
  ],
  ['a.ts', '@seal export class A { @log m(@arg x: number) { return x satisfies number } } enum E { A }'],
  [
    'a.ts',
    'export @seal class A { accessor x = () => 1 } function f(): void; function f() { function g(): void; function g() {} }',
  ],
  ['a.tsx', 'export default (p: Props) => <a onClick={() => p.go()}>{p.x}</a>'],
  [
    'a.js',
    'import data from "./a.json" with { type: "json" }; export const f = () => <b />; await f(); import.meta.url',
  ],
  ['a.mjs', 'export default async function () { await using x = open(); }'],
])('%s is understood: %s', (name, code) => {
  const rewritten = rewrite(code, `/app/${name}`).code;
  expect(rewritten).toContain('.enter(');
  const loader = name.includes('.ts') ? (name.slice(2) as 'ts') : 'jsx';
  const tsconfigRaw = { compilerOptions: { experimentalDecorators: true } };
  expect(() => transformSync(rewritten, { loader, tsconfigRaw })).not.toThrow();
});

test("a compiler's own helpers are left alone", () => {
  const options = { format: 'cjs', minifyWhitespace: true, keepNames: true, sourcemap: 'inline' } as const;
  const { code } = transformSync('import a from "a";\nexport const f = () => a;', options);
  expect(rewrite(code, '/app/a.js').code.match(/\.enter\(/g)).toHaveLength(1);
});

test('the source map of a minified file still leads to the right lines', () => {
  const source =
    'export const a = () => {\n  first();\n};\nexport async function b() {\n  await second();\n  third();\n}\n';
  const { code } = transformSync(source, { minifyWhitespace: true, sourcemap: 'inline', sourcefile: 'a.ts' });
  const rewritten = rewrite(code, '/app/a.js').code;
  const map = new SourceMap(JSON.parse(Buffer.from(rewritten.split('base64,').at(-1)!, 'base64').toString()));
  const lines = ['first(', 'second(', 'third('].map((call) => map.findOrigin(1, rewritten.indexOf(call) + 1));
  expect(lines).toMatchObject([2, 5, 6].map((lineNumber) => ({ lineNumber, fileName: 'file:///app/a.ts' })));
});
