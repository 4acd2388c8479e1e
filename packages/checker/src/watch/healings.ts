import type { Healing } from '@throughline/rules';
import { pointOf } from './files';

export const healings: Map<string, Healing> = new Map();

export function noteHealing(request: string, by: Function | undefined): void {
  const { file = '', line = 0 } = (by && pointOf(by)) ?? {};
  const middleware = by?.name ? `${by.name}()` : file === '' ? 'before it' : 'on this line';
  const key = `${middleware}:${line}:${file}`;
  const earlier = healings.get(key) ?? { file, line, middleware, request, count: 0 };
  healings.set(key, { ...earlier, count: earlier.count + 1 });
}
