import type { DeclaredKey } from './key';
import type { Scope } from './scope';

/** The values of a scope's keys. It is never changed in place. */
export type Values = readonly unknown[];

export const NO_VALUES: Values = [];

export function readValue(scope: Pick<Scope, 'values'> | undefined, { index }: DeclaredKey): unknown {
  return scope?.values[index];
}

export function withValue(values: Values, { index }: DeclaredKey, value: unknown): Values {
  const copy = values.slice();
  copy[index] = value;
  return copy;
}
