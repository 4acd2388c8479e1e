import { isDeep } from './depth';

test.each([
  [[], false],
  [['pbkdf2Sync (node:internal/crypto/pbkdf2:78:17)'], false],
  [['Request (node:internal/deps/undici/undici:13001:18)'], true],
  [['fetch (node:internal/bootstrap/web/exposed-window-or-worker:85:12)'], true],
  [Array(6).fill('compile (/app/node_modules/templates/index.js:1:1)'), true],
])('%j is deep: %s', (frames, deep) => {
  expect(isDeep([...frames, ''].map((frame) => `    at ${frame}`).join('\n'))).toBe(deep);
});
