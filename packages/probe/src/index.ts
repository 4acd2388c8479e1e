export { captureCallSites, captureStack, toSite, type Site } from './frames/capture';
export { adoptCompiledMaps } from './frames/compiled-maps';
export { toPath } from './frames/files';
export {
  isWrittenByUser,
  nearestLibraryFrame,
  nearestUserFrame,
  resolveSite,
  type Frame,
  type LibraryFrame,
} from './frames/frame';
export { isBundlerLoader, isUserFile, classifyFile, type CodeOwner } from './frames/owner';
export { sourceLine } from './frames/source-line';
export {
  findLoaderMap,
  originalPosition,
  mapPosition,
  provideMap,
  readMap,
  resolveSource,
  type LoadedMap,
  type Position,
} from './frames/source-map';
export { connectToCli, type CliConnection } from './command/connect';
export { isProcessAlive } from './command/process-alive';
export { isPackageManager } from './command/package-manager';
export {
  configVariableName,
  STOP_SIGNALS,
  type PreloadConfig,
  type ProcessStatus,
  type ProtocolLine,
  type Sender,
  type StopEvent,
  type StopSignal,
} from './command/protocol';
export { createHooks, isOwnTrigger, withHooksMuted } from './resources/hooks';
export {
  timerDelay,
  isHandleClosing,
  mayCallBack,
  isHandleOpen,
  isTimerPending,
  isTimer,
  isUnrefTimer,
  findNative,
  inferQueuePhase,
  isRepeating,
  wasCleared,
  type NativeResource,
} from './resources/liveness';
export { detectTerminal } from './terminal/stream';
export {
  clip,
  pad,
  paint,
  printableLocation,
  PLAIN,
  displayWidth,
  wrap,
  type Terminal,
} from './terminal/text';
