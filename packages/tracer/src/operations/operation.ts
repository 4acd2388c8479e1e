import { resourceType } from '@throughline/probe/model';
import type { Resource, Trace } from '../model/trace-file';

/** A query, a command or an HTTP call that is being recorded. Only the first use of each method counts. */
export interface OpenOperation {
  /** It has a connection, and waits in no queue any more. */
  connected(): void;
  end(): void;
}

/**
 * Records an operation in the running code's trace, if it is in one. Only then is `label` called. `api` names the
 * call for a caller that is a wrapper, and so has no frame of the library on its stack.
 */
export type StartOperation = (label: () => string, api?: string) => OpenOperation | undefined;

/**
 * A pool sends a waiting call from its connection's callback, which is in the trace of whoever opened the connection.
 * Such a call may belong to any request. It is taken for the opener's only if that trace has no operation yet.
 */
export function isSentByPool(
  { file, parent }: Resource,
  { resources }: Pick<Trace, 'resources'>,
  findResource: (id: number) => Resource | undefined,
): boolean {
  let sender = findResource(parent!);
  while (sender?.file === null && (sender.type === 'TickObject' || sender.type === 'Microtask'))
    sender = findResource(sender.parent!);
  const isFromConnection = file === null && resourceType(sender?.type ?? '').handle === 'connection';
  return isFromConnection && resources.some(({ operation }) => operation !== undefined);
}
