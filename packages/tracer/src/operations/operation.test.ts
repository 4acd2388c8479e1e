import { resourceWith } from '../fixtures/traces';
import { isSentByPool } from './operation';

const internal = { file: null, line: null };
const made = [
  resourceWith({ id: 1, type: 'TCPWRAP' }),
  resourceWith({ id: 2, type: 'TickObject', parent: 1, ...internal }),
  resourceWith({ id: 3, type: 'PROMISE', ...internal }),
];
const earlier = resourceWith({ id: 4, type: 'Operation', operation: 'SELECT ?' });

test.each([
  ["a connection's tick, after the opener's own call", { parent: 2, ...internal }, [earlier], true],
  ["a connection's tick, as the opener's first call", { parent: 2, ...internal }, [], false],
  ["the user's code in a connection's callback", { parent: 1 }, [earlier], false],
  ["a library's promise", { parent: 3, ...internal }, [earlier], false],
])("whether a call may be another request's: from %s", (_, fields, resources, expected) => {
  const find = (id: number) => made.find((resource) => resource.id === id);
  expect(isSentByPool(resourceWith({ id: 5, ...fields }), { resources }, find)).toBe(expected);
});
