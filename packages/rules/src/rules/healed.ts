import type { Place } from '../finding';
import type { Rule } from '../rule';

/** A middleware that passed a request on in the wrong context. `file` is empty for a library's. */
export interface Healing extends Place {
  readonly request: string;
  /** The function's name; empty if it has none. */
  readonly middleware: string;
  readonly count: number;
}

export const healed: Rule<Healing, Healing> = {
  name: 'healed',
  find: (healings) =>
    healings.map((facts) => {
      const { file, line, request, count } = facts;
      return { file, line, requests: [request], count, isNote: true, facts };
    }),
  describe({ middleware, file, request }) {
    const which = middleware ? `${middleware}()` : file === '' ? 'before it' : 'on this line';
    return {
      message: `The middleware ${which} passed request ${request} on outside its context, which was then restored.`,
      fix: 'Later middleware is safe. To keep the context inside this one too, wrap its callback in bind().',
    };
  },
};
