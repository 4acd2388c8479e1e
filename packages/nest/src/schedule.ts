// @nestjs/schedule: a scope for each run of a cron job, an interval or a timeout.
import { recordError, reportMoved, run } from '@throughline/core/internal';
import { patchPrivate, patchShared, type Method, type Undo } from './patches';
import { findPrototypes, type ProviderClasses } from './providers';

const scopedTasks = new WeakSet<Method>();

/** With `from`, a run inherits nothing from the request that happened to start its timer. */
function scopeTask(name: string, task: Method): Method {
  function scoped(this: unknown, ...args: unknown[]): unknown {
    return run({ name, from: undefined }, () => task.apply(this, args));
  }
  scopedTasks.add(scoped);
  return scoped;
}

/** Nest wraps a decorated method in a function that logs its error. The scope goes around both, for that line. */
function scopeDecorated(wrapInTryCatch: Method): Method {
  return function (method: Method, instance: object) {
    async function recording(...args: unknown[]): Promise<void> {
      try {
        await method.apply(instance, args);
      } catch (error) {
        recordError(error);
        throw error;
      }
    }
    const name = `${instance.constructor.name}.${method.name}`;
    return scopeTask(name, wrapInTryCatch.call(this, recording, instance) as Method);
  };
}

function scopeAdded(addCronJob: Method): Method {
  return function (name: string, job: { _callbacks?: Method[] }) {
    if (Array.isArray(job._callbacks))
      job._callbacks = job._callbacks.map((task) =>
        scopedTasks.has(task) ? task : scopeTask(`cron ${name}`, task),
      );
    else
      reportMoved("A CronJob's _callbacks", 'a job that is given to addCronJob() has no context of its own');
    return addCronJob.call(this, name, job);
  };
}

export function hookSchedule(classes: ProviderClasses): Undo[] {
  const [registry] = findPrototypes(classes, 'SchedulerRegistry');
  if (registry === undefined) return [];
  return [
    patchShared(registry, 'addCronJob', scopeAdded),
    ...patchPrivate(
      findPrototypes(classes, 'ScheduleExplorer')[0],
      'ScheduleExplorer.wrapFunctionInTryCatchBlocks',
      'intervals and timeouts have no context, and the errors of cron jobs are not recorded',
      scopeDecorated,
    ),
  ];
}
