export const MAX_ID_LENGTH = 128;
const ID_CHARACTERS = /^[A-Za-z0-9._:=/+@-]+$/;

/** Whether an id from outside is safe to put in any log line or header. */
export function isSafeId(id: unknown): id is string {
  return typeof id === 'string' && id.length <= MAX_ID_LENGTH && ID_CHARACTERS.test(id);
}

/** `run()` takes any text as an id. This is that id in a form that a receiver adopts. */
export function sendableId(id: string): string {
  const short = id.slice(0, MAX_ID_LENGTH);
  if (ID_CHARACTERS.test(short)) return short;
  return Array.from(short, (character) => (ID_CHARACTERS.test(character) ? character : '_')).join('');
}
