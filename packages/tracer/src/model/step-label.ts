// Names for the steps of a replay, and for what waits in its queues.
import { resourceType, type SourceLocation } from '@throughline/probe/model';
import { AWAIT, isScheduledByUser, isThen } from './call-names';
import { resourceLabel } from './label';
import type { Step } from './steps';
import type { Resource, Trace } from './trace-file';
import type { Tree } from './tree';

export const OWN_CODE: Readonly<Record<Trace['kind'], string>> = {
  request: 'request handler',
  job: 'job',
  program: 'top level',
};

export interface StepLabel extends SourceLocation {
  readonly label: string;
  /** It is Node's or a library's, and not the user's. */
  readonly internal: boolean;
}

/** Names a resource outside its tree. No resource stands for the trace's own code. */
export type Labeller = (resource: Resource | undefined) => StepLabel;

const NOWHERE: SourceLocation = { file: null, line: null };

export function createLabeller({ trace, index }: Tree): Labeller {
  return (resource) => {
    if (resource === undefined) return { label: OWN_CODE[trace.kind], ...NOWHERE, internal: false };
    const { id, type, file, line, operation } = resource;
    const { name, lead } = index.callById.get(id)!;
    const own = { label: resourceLabel(resource), file, line };
    if (file !== null && resource.name === AWAIT)
      return { ...own, label: resourceLabel(name), internal: false };
    if (isScheduledByUser(resource) && (type !== 'PROMISE' || isThen(resource)))
      return { ...own, internal: false };
    // The later jobs of `fs.readFile` have no frame of the user's, and are named after their call.
    const servesCall =
      type === 'PROMISE' || operation !== undefined || resourceType(type).servedBy !== undefined;
    const call =
      servesCall && lead.file !== null
        ? { label: resourceLabel({ ...name, awaitedIn: undefined }), file: lead.file, line: lead.line }
        : own;
    if (operation !== undefined) return { ...call, label: `${call.label}: ${operation}`, internal: false };
    if (call.file === null) return { ...own, internal: true };
    if (type === 'PROMISE') return { ...call, label: `promise in ${call.label}`, internal: true };
    return { ...call, internal: false };
  };
}

/** Names the steps of the tree's trace. Those that are not `internal` are the user's callbacks. */
export function createStepLabeller(tree: Tree): (step: Step) => StepLabel {
  const describe = createLabeller(tree);
  const ownCode = OWN_CODE[tree.trace.kind];
  // By time, since a replay lists the steps again.
  const firstMade = new Map(Array.from(tree.userSteps, ([{ before }, made]) => [before, made]));
  const firstUserStep = tree.steps.find((step) => tree.userSteps.has(step));

  /** The callback of `zlib.gzip` runs in a tick of Node's, and is named after the call. */
  function nameCallback(resource: Resource | undefined): string {
    if (resource === undefined) return 'listener';
    const { lead } = tree.index.callById.get(resource.id)!;
    const isOwnTick = resource.type === 'TickObject' && lead.file !== null;
    return `callback of ${describe(isOwnTick ? lead : resource).label}`;
  }

  return ({ resource, before }) => {
    const named = describe(resource);
    if (!firstMade.has(before)) {
      const label = resource === undefined ? `${tree.trace.kind} event` : named.label;
      return { ...named, label, internal: true };
    }
    const isFirst = before === firstUserStep?.before;
    const made = firstMade.get(before);
    if (made === undefined || (resource === undefined ? isFirst : !named.internal))
      return { ...named, internal: false };
    // A library or an event called the user's code, which is known by what it went on to make.
    const label = isFirst ? ownCode : (made.caller ?? nameCallback(resource));
    return { label, file: made.file, line: made.line, internal: false };
  };
}
