/** The user's line is at most this many frames from the top in a direct call, such as `execSync`. */
const SHALLOW_FRAMES = 5;
/** Node loads these, `fetch` among them, at their first use. */
const BUNDLED_LIBRARY = /node:internal\/(?:deps|bootstrap\/web)\//;

/** Whether the frames above the user's line show work inside a library, which is slow the first time that it runs. */
export function isDeep(above: string): boolean {
  return above.split('\n').length > SHALLOW_FRAMES || BUNDLED_LIBRARY.test(above);
}
