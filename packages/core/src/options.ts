import { inspect } from 'node:util';

/** What an option or argument accepts, and the words for it in an error. */
export interface Rule {
  readonly takes: string;
  readonly accepts: (value: unknown) => boolean;
}

export const ANYTHING: Rule = { takes: 'anything', accepts: () => true };
export const BOOLEAN: Rule = { takes: 'true or false', accepts: (value) => typeof value === 'boolean' };
export const FUNCTION: Rule = { takes: 'a function', accepts: (value) => typeof value === 'function' };
export const NAME: Rule = {
  takes: 'a string that is not empty',
  accepts: (value) => typeof value === 'string' && value.trim() !== '',
};
// Node runs a longer timer after 1 ms.
const LONGEST_TIMER = 2 ** 31 - 1;
export const MILLISECONDS: Rule = {
  takes: `a number of milliseconds from 0 to ${LONGEST_TIMER}`,
  accepts: (value) => typeof value === 'number' && value >= 0 && value <= LONGEST_TIMER,
};
export const OBJECT: Rule = {
  takes: 'an object',
  accepts: (value) => typeof value === 'object' && value !== null && !Array.isArray(value),
};

function brief(value: unknown): string {
  return inspect(value, { depth: 0, maxStringLength: 60, maxArrayLength: 5, breakLength: Infinity }).slice(
    0,
    200,
  );
}

export function checkArgument(caller: string, what: string, value: unknown, rule: Rule): void {
  if (!rule.accepts(value))
    throw new TypeError(`${caller}: ${what} must be ${rule.takes}, but got ${brief(value)}.`);
}

/** Throws on an unknown option or a bad value. An option that is `undefined` counts as left out. */
export function checkOptions<Options extends object>(
  caller: string,
  options: Options | undefined,
  rules: { readonly [Name in keyof Options]-?: Rule },
): Partial<Options> {
  if (options === undefined) return {};
  checkArgument(caller, 'the options', options, OBJECT);
  for (const name of Object.keys(options) as Array<keyof Options & string>) {
    if (!Object.hasOwn(rules, name)) {
      throw new TypeError(
        `${caller}: there is no option ${brief(name)}. It takes: ${Object.keys(rules).join(', ')}.`,
      );
    }
    const value = options[name];
    if (value !== undefined) checkArgument(caller, `the option "${name}"`, value, rules[name]);
  }
  return options;
}
