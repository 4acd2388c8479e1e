// The part of this package that imports no `node:` module, and so also runs in a browser.
export { resourceType, type HandleKind, type Phase, type ServedBy } from './model/resource-types';
export { formatLocation, relativePath, type SourceLocation } from './model/location';
