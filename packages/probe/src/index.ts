export { captureCallSites, captureStack, toSite, type Site } from './frames/capture';
export { toPath } from './frames/files';
export {
  nearestLibraryFrame,
  nearestUserFrame,
  resolveSite,
  type Frame,
  type LibraryFrame,
} from './frames/frame';
export { isUserFile, ownerOf, type Owner } from './frames/owner';
export { sourceLine } from './frames/source-line';
export {
  loaderMap,
  originalPosition,
  positionIn,
  provideMap,
  readMap,
  type LoadedMap,
  type Position,
} from './frames/source-map';
export { joinRun, type Run } from './command/join-run';
export { isPackageManager } from './command/package-manager';
export { type Stop } from './command/process-end';
export {
  invitationVariable,
  STOP_SIGNALS,
  type Invitation,
  type Line,
  type Sender,
  type StopSignal,
} from './command/run-protocol';
export { createHooks, isOwnTrigger, unheard } from './resources/hooks';
export {
  delayOf,
  isClosing,
  isLive,
  isOneShot,
  isOpen,
  isPending,
  isTimer,
  isUnref,
  nativeOf,
  queuePhase,
  repeats,
  wasCleared,
  type Native,
} from './resources/liveness';
export { terminalOf } from './terminal/stream';
export { clip, pad, paint, placeText, PLAIN, widthOf, wrap, type Terminal } from './terminal/text';
