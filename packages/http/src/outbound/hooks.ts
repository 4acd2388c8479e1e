// Installs the hooks on HTTP clients while anything needs them.
import { EventEmitter } from 'node:events';
import { patch, reportMoved, RUNTIME } from '@throughline/core/internal';
import { hookNodeClient } from './node-client';
import { registry, type CallObserver } from './registry';
import { hookUndici } from './undici-client';

/** The hooks on one kind of client. */
export interface ClientHooks {
  /** Called with every new emitter, before the rest of its constructor runs. */
  readonly onEmitter: (emitter: object) => void;
  /** Each takes away one patch or subscription. The list may grow later. */
  readonly undo: ReadonlyArray<() => void>;
}

/** Every emitter's constructor calls `init`. It is the one place that sees each request and each undici dispatcher. */
function hookEmitters(node: ClientHooks, undici: ClientHooks): Array<() => void> {
  const emitters = EventEmitter as unknown as { init: (this: object, options: unknown) => void };
  if (typeof emitters.init !== 'function') {
    if (RUNTIME === 'node')
      reportMoved('EventEmitter.init', "a call that waits in a bundled undici's pool may get no headers");
    return [];
  }
  return [
    patch(emitters, 'init', (init) => {
      return function (options) {
        init.call(this, options);
        node.onEmitter(this);
        undici.onEmitter(this);
      };
    }),
  ];
}

function installHooks(): () => void {
  const node = hookNodeClient();
  const undici = hookUndici();
  const own = hookEmitters(node, undici);
  return () => {
    for (const undo of [...own, ...node.undo, ...undici.undo]) undo();
  };
}

/** Adds a listing or an observer to the registry, and returns the function that takes it out. */
export function register<Entry>(entries: Set<Entry>, entry: Entry): () => void {
  entries.add(entry);
  registry.removeHooks ??= installHooks();
  return () => {
    entries.delete(entry);
    if (registry.listings.size + registry.observers.size > 0) return;
    registry.removeHooks?.();
    registry.removeHooks = undefined;
  };
}

/**
 * Tells `observer` of each call that a context makes, to any host, until the returned function is called. Each retry
 * and each hop of a redirect is a call.
 */
export function observeCalls(observer: CallObserver): () => void {
  return register(registry.observers, observer);
}
