export { markFindings, type SavedFinding } from './model/finding-marks';
export { labelOf } from './model/label';
export { heldBy, laneOf, loopLanes, type LoopLane, type Slice } from './model/loop-lane';
export { marksOf } from './model/marks';
export { replayOf, type LoopPhase, type LoopState, type Queue } from './model/replay';
export { type Row } from './model/row';
export { labellerOf, OWN_CODE, type Labeller } from './model/step-label';
export { stepsOf, type Step } from './model/steps';
export {
  TRACE_FILE_VERSION,
  type Mark,
  type OwnRun,
  type Phase,
  type Resource,
  type Run,
  type Trace,
  type TraceFile,
} from './model/trace-file';
export { buildTree, foldedNote, notesOf, titleOf, walkRows, type Tree } from './model/tree';
export { sourceAt } from './model/source-at';
