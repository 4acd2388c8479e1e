import { callsOf } from './calls';
import { resourcesById } from './steps';
import type { Resource, Trace } from './trace-file';

export const OWN_CODE: Readonly<Record<Trace['kind'], string>> = {
  request: 'request handler',
  job: 'job',
  program: 'top level',
};

/** Names a resource as the tree names its call. No resource stands for the trace's own code. */
export type Labeller = (resource: Resource | undefined) => string;

export function labellerOf(trace: Trace): Labeller {
  const calls = callsOf(trace.resources, resourcesById(trace));
  return (resource) => (resource === undefined ? OWN_CODE[trace.kind] : calls.get(resource.id)!.label);
}
