import { newId } from './uuid';

test('ids are version 4 UUIDs, and none repeats from batch to batch', () => {
  const ids = Array.from({ length: 5000 }, newId);
  expect(
    ids.filter((id) => !/^[\da-f]{8}-[\da-f]{4}-4[\da-f]{3}-[89ab][\da-f]{3}-[\da-f]{12}$/.test(id)),
  ).toEqual([]);
  expect(new Set(ids).size).toBe(5000);
});
