// Each tool is loaded when it is first used, so that an application pays only for those that it calls.
import type * as Checker from '@throughline/checker';
import type * as Profiler from '@throughline/profiler';
import type * as Tracer from '@throughline/tracer';
import type * as Attach from './profile/allow-attach';

export type { CheckOptions } from '@throughline/checker';
export type { FormatProfileOptions, ProfileOptions } from '@throughline/profiler';
export type {
  Profile,
  ProfileFrame,
  ProfileGroup,
  ProfileLine,
  ProfileStack,
  Usage,
} from '@throughline/profiler/model';
export type { Finding, FindingsFile, Summary } from '@throughline/rules';
export type { FormatOptions, TracerOptions } from '@throughline/tracer';
export type { Mark, OwnRun, Phase, Resource, Run, Trace, TraceFile } from '@throughline/tracer/model';

const checker = (): typeof Checker => require('@throughline/checker');
const profiler = (): typeof Profiler => require('@throughline/profiler');
const attach = (): typeof Attach => require('./profile/allow-attach');
const tracer = (): typeof Tracer => require('@throughline/tracer');

export const checkContexts: typeof Checker.checkContexts = (...args) => checker().checkContexts(...args);
export const startTracer: typeof Tracer.startTracer = (...args) => tracer().startTracer(...args);
export const formatTrace: typeof Tracer.formatTrace = (...args) => tracer().formatTrace(...args);

/**
 * Splits this thread's time by request name and by the keys in `by`, down to lines. It runs for `duration`
 * milliseconds: 10,000 by default or, with a `signal`, until that aborts. `by` is empty by default.
 *
 * @example
 * ```ts
 * import { pbkdf2Sync } from 'node:crypto';
 * import { key, run } from 'throughline';
 * import { profile } from 'throughline/debug';
 *
 * const tenant = key<string>('tenant');
 * const profiling = profile({ duration: 200, by: [tenant] });
 * run({ name: 'import' }, () => {
 *   tenant.set('acme');
 *   pbkdf2Sync('secret', 'salt', 50_000, 32, 'sha256');
 * });
 * profiling.then(({ groups }) => console.log(groups.map(({ name, keys, cpu }) => ({ name, keys, cpu }))));
 * ```
 */
export const profile: typeof Profiler.profile = (...args) => profiler().profile(...args);

/**
 * A profile as a table: the heaviest groups, each with its heaviest lines. By default it has no colour and no limit on
 * its width, and paths are shown from the folder that was profiled.
 *
 * @example
 * ```ts
 * import { formatProfile, profile } from 'throughline/debug';
 *
 * profile({ duration: 100 }).then((result) => console.log(formatProfile(result, { width: 100 })));
 * ```
 */
export const formatProfile: typeof Profiler.formatProfile = (...args) => profiler().formatProfile(...args);

/**
 * Lets `throughline profile --pid` and `throughline trace --pid` reach this process, through a local socket that only
 * the same user can open. It keeps no process alive, and does nothing until someone attaches. It takes no options.
 *
 * @example
 * ```ts
 * import { allowAttach } from 'throughline/debug';
 *
 * allowAttach();
 * console.log(`npx throughline profile --pid ${process.pid} --for 10s`);
 * ```
 */
export const allowAttach: typeof Attach.allowAttach = () => attach().allowAttach();
