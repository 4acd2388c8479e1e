import { classifyFile } from '@throughline/probe';
import { resourceType } from '@throughline/probe/model';

type CallSite = NodeJS.CallSite;

export const IMPORT = 'import()';
export const OWN_API = 'throughline';
export const NEW_PROMISE = 'new Promise';

const HOOK_FILES = new Set<string | null | undefined>([
  'node:internal/async_hooks',
  'node:internal/promise_hooks',
  'ext:deno_node/internal/async_hooks.ts',
  'ext:deno_node/v8.ts',
]);
/** `util.promisify` and events pass a call on, and say nothing of what it is. */
const FORWARDING_FILES =
  /^(?:node:|ext:deno_node\/)(?:internal\/util|_?events|async_hooks|diagnostics_channel)\b/;
/** Instrumentation wraps a call, and names it only if nothing else does. */
const INSTRUMENTATION = /[\\/]node_modules[\\/](?:@opentelemetry|@sentry|dd-trace)[\\/]/;
const GLOBALS = /^(?:set(?:Timeout|Interval|Immediate)|queueMicrotask|fetch)$/;

/** Counts the innermost frames, which are Node's own code for calling hooks. */
export function hookFrames(callSites: readonly CallSite[]): number {
  let count = 0;
  while (HOOK_FILES.has(callSites[count]?.getFileName())) count++;
  return count;
}

function functionName(callSite: CallSite): string {
  const own = callSite.getFunctionName() ?? '';
  // Libraries make many methods from one template, and only the receiver tells which this is.
  const name = /^$|^wrap|^value$/.test(own) ? (callSite.getMethodName() ?? own) : own;
  return name.slice(name.lastIndexOf('.') + 1);
}

function runtimeName(file: string, name: string): string {
  if (GLOBALS.test(name)) return name;
  if (name === 'nextTick') return 'process.nextTick';
  if (name.includes('mportModuleDynamically')) return IMPORT;
  if (name === 'require') return name;
  if (name === 'Worker') return 'new Worker';
  if (file.includes('/undici')) return `response.${name}`;
  if (!/^(?:node:|ext:deno_node\/)/.test(file)) return `Deno.${name}`;
  const module = /(?:node:|deno_node\/)(?:internal\/)?_?(child_process|stream|[a-z\d]+)/.exec(file)?.[1];
  return [module, /\/promises\b/.test(file) && 'promises', name].filter(Boolean).join('.');
}

function promiseName(name: string): string {
  if (name === 'Promise') return NEW_PROMISE;
  if (name === 'next') return 'generator.next';
  return /^(?:then|catch|finally)$/.test(name) ? `promise.${name}` : `Promise.${name}`;
}

function isOfKind(callSite: CallSite, kind: string): boolean {
  const file = callSite.getFileName();
  return !!file && classifyFile(file).kind === kind && !FORWARDING_FILES.test(file);
}

function isInstrumentation(callSite: CallSite): boolean {
  return INSTRUMENTATION.test(callSite.getFileName() ?? '');
}

function withoutInstrumentation(frames: readonly CallSite[]): readonly CallSite[] {
  const rest = frames.filter((callSite) => !isInstrumentation(callSite));
  return rest.some((callSite) => isOfKind(callSite, 'library') || isOfKind(callSite, 'throughline'))
    ? rest
    : frames;
}

/** Where no call of the user's says what a resource is: the Node function that a library called, or that library. */
export function innerName(type: string, frames: readonly CallSite[]): string {
  const at = frames.findIndex((callSite) => isOfKind(callSite, 'library') && !isInstrumentation(callSite));
  if (at === -1) return resourceType(type).label ?? type;
  const owner = classifyFile(frames[at]!.getFileName()!) as { package: string };
  const api = frames.slice(0, at).findLast((callSite) => isOfKind(callSite, 'runtime'));
  const isIo = resourceType(type).servedBy !== undefined;
  return isIo && api !== undefined ? runtimeName(api.getFileName()!, functionName(api)) : owner.package;
}

/** What the user's code called. `stack` has the frames between the hook and the user's own, innermost first. */
export function apiName(type: string, stack: readonly CallSite[]): string {
  const frames = withoutInstrumentation(stack);
  const entry = frames.findLast((callSite) => isOfKind(callSite, 'runtime') || isOfKind(callSite, 'library'));
  if (entry === undefined) {
    if (frames.some((callSite) => isOfKind(callSite, 'throughline'))) return OWN_API;
    // Built-in functions have no file. The outermost that makes promises is the one that was called.
    const names = frames.map(functionName);
    const builtIn = names.findLast(
      (name) => /^(?:Promise|then|catch|finally|next)$/.test(name) || name in Promise,
    );
    return type === 'PROMISE' && builtIn ? promiseName(builtIn) : type;
  }
  const file = entry.getFileName()!;
  const owner = classifyFile(file);
  const name = functionName(entry);
  // zlib's one-call functions share a name, and each makes its own kind of stream first.
  if (name === 'asyncBufferWrapper') {
    const stream = functionName(frames[frames.indexOf(entry) - 1] ?? entry);
    return `zlib.${stream.charAt(0).toLowerCase()}${stream.slice(1)}`;
  }
  if (owner.kind !== 'library') return runtimeName(file, name);
  // A middleware's `next()` runs whatever comes after it.
  return name === 'next' || name === '' || name === 'value'
    ? innerName(type, frames)
    : `${owner.package}.${name}`;
}
