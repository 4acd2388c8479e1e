export { captureCallSites, captureStack, toSite, type Site } from './capture';
export { toPath } from './files';
export { nearestLibraryFrame, nearestUserFrame, resolveSite, type Frame, type LibraryFrame } from './frame';
export { isUserFile, ownerOf, type Owner } from './owner';
export { sourceLine } from './source-line';
export {
  loaderMap,
  originalPosition,
  positionIn,
  provideMap,
  readMap,
  type LoadedMap,
  type Position,
} from './source-map';
