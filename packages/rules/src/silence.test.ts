import type { Finding } from './finding';
import { applySilence } from './silence';

const finding: Finding = {
  rule: 'crossed',
  file: 'a.js',
  line: 2,
  requests: ['a'],
  count: 1,
  message: '',
  fix: '',
};

test.each([
  ['f(); // throughline-ignore crossed: it is shared', ''],
  ['f(); //throughline-ignore crossed it is shared', ''],
  ['f(); // Throughline-Ignore CROSSED -- it is shared  ', ''],
  ['f(/* throughline ignore: crossed – it is shared */ g);', ''],
  ['f(); // throughline-ignore-line crossed, it is shared', ''],
  ['f();', '\t// throughline-ignore crossed: it is shared'],
  ['f();', '// throughline-disable-next-line crossed -- it is shared'],
  ['f();', '// throughline-ignore lost, crossed: it is shared'],
  ['f();', '/** @throughline-ignore crossed: it is shared */'],
  ['f();', 'g(); // throughline-ignore-next-line crossed: it is shared'],
  ['f(); // throughline-ignore lost: other', '// throughline-ignore crossed: it is shared'],
])('%j below %j silences it', (own, above) => {
  expect(applySilence(finding, own, above)).toEqual([{ ...finding, reason: 'it is shared' }]);
});

test.each([
  ['f(); // throughline-ignore lost: another rule', ''],
  ['f();', 'g(); // throughline-ignore crossed: that line only'],
  ['f(); // throughline-ignore-next-line crossed: the next', ''],
  ['f("throughline-ignore crossed: text");', ''],
])('%j below %j does not', (own, above) => {
  expect(applySilence(finding, own, above)).toEqual([finding]);
});

test.each([
  ['f(); // throughline-ignore crossed', 'gives no reason'],
  ['f(); /* throughline-ignore crossed: */', 'gives no reason'],
  ['f(); // throughline-ignore crossed, lost', 'gives no reason'],
  ['f(); // throughline-ignore', 'names no rule'],
  ['f(); // throughline-ignore crosed: a slip', 'names no rule'],
])('%j is pointed out', (own, why) => {
  expect(applySilence(finding, own, '')).toMatchObject([
    finding,
    { note: true, message: expect.stringContaining(why) },
  ]);
});
