export { createFindingMarker, type SavedFinding } from './model/finding-marks';
export { resourceLabel } from './model/label';
export { findThreadHolders, findLane, loopLanes, type LoopLane, type Slice } from './model/loop-lane';
export { collectMarks } from './model/marks';
export { buildReplay, type LoopPhase, type LoopState, type Queue } from './model/replay';
export { type Wait } from './model/call-waits';
export { createRouteSummary, type RouteSummary } from './model/route-summary';
export { type Row } from './model/row';
export { createLabeller, createStepLabeller, OWN_CODE, type Labeller } from './model/step-label';
export { listSteps, type Step } from './model/steps';
export {
  TRACE_FILE_VERSION,
  type Delay,
  type Mark,
  type OwnRun,
  type Phase,
  type Resource,
  type Run,
  type Trace,
  type TraceFile,
} from './model/trace-file';
export { buildTree, foldedNote, rowNotes, traceTitle, walkRows, type Tree } from './model/tree';
export { sourceAt } from './model/source-at';
