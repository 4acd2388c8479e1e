import { resourceType, type SourceLocation } from '@throughline/probe/model';
import { AWAIT, isScheduledByUser, isThen } from './call-names';
import { groupCalls } from './calls';
import { resourceLabel } from './label';
import type { Row } from './row';
import { resourcesById } from './steps';
import type { Resource, Trace } from './trace-file';
import { walkRows, type Tree } from './tree';

export const OWN_CODE: Readonly<Record<Trace['kind'], string>> = {
  request: 'request handler',
  job: 'job',
  program: 'top level',
};

export interface StepLabel extends SourceLocation {
  readonly label: string;
  /** Node or a library made it for its own use. */
  readonly internal: boolean;
}

/** Names a resource outside its tree. No resource stands for the trace's own code. */
export type Labeller = (resource: Resource | undefined) => StepLabel;

export function createLabeller({ trace, rows }: Tree): Labeller {
  const calls = groupCalls(trace.resources, resourcesById(trace));
  const rowByResource = new Map<Resource, Row>();
  for (const { row } of walkRows(rows))
    for (const resource of row.resources) rowByResource.set(resource, row);

  return (resource) => {
    if (resource === undefined)
      return { label: OWN_CODE[trace.kind], file: null, line: null, internal: false };
    const { id, type, name, file, line } = resource;
    const own = { label: resourceLabel(resource), file, line };
    if (file !== null && name === AWAIT)
      return { ...own, label: resourceLabel(calls.get(id)!.name), internal: false };
    if (isScheduledByUser(resource) && (type !== 'PROMISE' || isThen(resource)))
      return { ...own, internal: false };
    // The later steps of `fs.readFile` have no frame of the user's. They are what its row made before its callback.
    const row =
      file === null && (type === 'PROMISE' || resourceType(type).servedBy)
        ? rowByResource.get(resource)
        : undefined;
    const isStep = row !== undefined && resource.init < (row.before ?? Infinity);
    const call = isStep
      ? { label: resourceLabel({ ...row.name, awaitedIn: undefined }), file: row.file, line: row.line }
      : own;
    if (call.file === null) return { ...own, internal: true };
    if (type === 'PROMISE') return { ...call, label: `promise in ${call.label}`, internal: true };
    return { ...call, internal: false };
  };
}
