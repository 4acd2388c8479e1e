import { checkOptions, detach, MILLISECONDS, shared, type Key, type Rule } from '@throughline/core/internal';
import { buildProfile } from './model/build-profile';
import type { Profile } from './model/profile-file';
import { startRecorder } from './record/recorder';

export interface ProfileOptions {
  /** In milliseconds. The default is 10,000 or, with a `signal`, until that aborts. */
  readonly duration?: number;
  /** Splits each request name further, by the values of these keys. */
  readonly by?: ReadonlyArray<Pick<Key<unknown>, 'name'> | string>;
  /** Ends the profile early. It then resolves to what it has. */
  readonly signal?: AbortSignal;
}

const DEFAULT_DURATION = 10_000;

const keyName = (key: Pick<Key<unknown>, 'name'> | string): string =>
  typeof key === 'string' ? key : key?.name;

const KEYS: Rule = {
  takes: 'a list of keys from key(), or of their names',
  accepts: (value) => Array.isArray(value) && value.every((key) => shared.keys.has(keyName(key))),
};
const SIGNAL: Rule = { takes: 'an AbortSignal', accepts: (value) => value instanceof AbortSignal };

function waitForEnd(duration: number | undefined, signal: AbortSignal | undefined): Promise<void> {
  return new Promise((resolve) => {
    const timer = duration === undefined ? undefined : detach(() => setTimeout(end, duration));
    function end(): void {
      clearTimeout(timer);
      signal?.removeEventListener('abort', end);
      resolve();
    }
    if (signal?.aborted) end();
    else signal?.addEventListener('abort', end);
  });
}

export async function profile(options?: ProfileOptions): Promise<Profile> {
  const {
    duration,
    by = [],
    signal,
  } = checkOptions('profile()', options, { duration: MILLISECONDS, by: KEYS, signal: SIGNAL });
  const names = [...new Set(by.map(keyName))];
  const stop = startRecorder({ by: names });
  await waitForEnd(duration ?? (signal === undefined ? DEFAULT_DURATION : undefined), signal);
  return buildProfile([stop()], names);
}
