// @nestjs/bullmq and @nestjs/bull: a scope for each job.
import { promisify } from 'node:util';
import { patch, run } from '@throughline/core/internal';
import { patchPrivate, type Method, type Undo } from './patches';
import { findPrototypes, type ProviderClasses } from './providers';
import { findRecord } from './records';

interface Job {
  readonly name: string;
  readonly data: unknown;
  readonly queue: { readonly name: string };
}

const LOSS = 'queue jobs have no context';

function scopeProcessor(processor: Method): Method {
  const scoped: Method = (job: Job, ...rest: unknown[]) =>
    run({ name: `job ${job.queue.name} ${job.name}`, from: findRecord(job.data) }, () =>
      processor(job, ...rest),
    );
  // BullMQ makes an abort signal only for a processor that takes one.
  return Object.defineProperty(scoped, 'length', { value: processor.length });
}

/** Each BullMQ processor passes through `decorate()`, which Nest provides for this purpose. */
function scopeBullMq(decorate: Method): Method {
  return function (processor: Method) {
    return scopeProcessor(decorate.call(this, processor) as Method);
  };
}

/** Nest hands each Bull processor to its queue's `process()`, from within `handleProcessor()`. */
function scopeBull(handleProcessor: Method): Method {
  return function (instance: unknown, key: unknown, queue: { process: Method }, ...rest: unknown[]) {
    const undo = patch(queue, 'process', (register) => (...args: unknown[]) => {
      const processor = args.pop() as Method;
      // One that takes `done` has not finished when it returns.
      const untilDone = (job: Job): unknown => promisify(processor)(job);
      return register.call(queue, ...args, scopeProcessor(processor.length > 1 ? untilDone : processor));
    });
    try {
      return handleProcessor.call(this, instance, key, queue, ...rest);
    } finally {
      undo();
    }
  };
}

export function hookQueues(classes: ProviderClasses): Undo[] {
  // Both packages have a class of this name. BullMQ's is the one with workers.
  return findPrototypes(classes, 'BullExplorer').flatMap((explorer) =>
    'registerWorkers' in explorer
      ? patchPrivate(
          findPrototypes(classes, 'ProcessorDecoratorService')[0],
          'ProcessorDecoratorService.decorate',
          LOSS,
          scopeBullMq,
        )
      : patchPrivate(explorer, 'BullExplorer.handleProcessor', LOSS, scopeBull),
  );
}
