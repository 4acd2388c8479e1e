import { types } from 'node:util';
import { noteResult, noteReturn, noteTaken, noteWait, type ContextRead } from '../detectors/borrowed/flow';
import type { Producer } from '../detectors/borrowed/signals';
import { notePass } from '../detectors/callbacks/arguments';
import type { ClosureStats } from '../detectors/callbacks/closures';
import { judgeResume } from '../detectors/callbacks/generators';
import { judgeCall } from '../detectors/callbacks/judge';
import { judgeHandOver } from '../detectors/callbacks/listeners';
import { judgeTake, notePost } from '../detectors/callbacks/messages';
import type { OutOfContextCall } from '../detectors/callbacks/misplaced';
import { noteStoppedTimers } from '../detectors/resources/late-work';
import { noteClosureMaker } from '../detectors/resources/resource';
import { checkRead, checkResult } from '../detectors/shared/reads';
import { isWatched, noteWrite, type Target } from '../detectors/shared/writes';
import type { Call } from '../rewrite/protocol';
import type { CheckerState } from '../state';
import { findWorkingRequest } from './attribution';
import type { ContextRecord } from './context-record';
import { isOver, noteActivity, type TrackedRequest } from './request';
import { beginSlice, COST, endSlice, HOOKS, type Running } from './running';
import { findRequest, type ShadowContext } from './shadow';
import { findDeclaredOnce, type InstrumentedSite } from './sites';

/** After this many calls, a function with no awaits or closures is recorded only if it runs in the wrong context. */
const HOT_CALLS = 1000;
const EXPRESSIONS_PER_SLICE = 2000;

/**
 * One call of a rewritten function. The closures that it makes refer to it, and so know whose they are. Its hooks pass
 * what they see to the detectors. It is a class because one is made for each call, and V8 inlines its methods.
 */
export class WatchedCall implements Call {
  readonly state: CheckerState;
  readonly site: InstrumentedSite;
  /** The call in which its function was made. */
  readonly maker: WatchedCall | undefined;
  /** The context that it runs in. */
  context: ContextRecord | undefined = undefined;
  /** The request that it belongs to. An HTTP request is known even if no store gives it a context. */
  request: TrackedRequest | undefined = undefined;
  /** The request that it actually runs in, going by its shadow. */
  foundRequest: TrackedRequest | undefined = undefined;
  /** Set if it, or a callback that set it off, runs outside its own request. */
  misplaced: OutOfContextCall | undefined = undefined;
  /** How the closures that it made have been called. */
  closureStats: Map<InstrumentedSite, ClosureStats> | undefined = undefined;
  /** Set if it is itself a call of a closure that a request made. */
  stats: ClosureStats | undefined = undefined;
  /** For a generator: the context that each resume should be in. */
  generatorOwner: ContextRecord | undefined = undefined;
  /** Its first argument, while it runs, if that is text or a number. */
  input: string | number | undefined = undefined;
  /** Its first object argument, while it runs, if a library passed it. */
  argument: object | undefined = undefined;
  /** The reads of the context that have gone into the value of each of its calls and waits. */
  reads: Map<InstrumentedSite, readonly ContextRead[]> | undefined = undefined;
  /** Set once it has awaited a promise. */
  producer: Producer | undefined = undefined;
  /**
   * Code that belongs to no request is running in the context of one that is over: a shared timer's callback, or the
   * next test after a `done()` in a handler. What it makes is not that request's.
   */
  runsInEndedRequest: boolean = false;
  lastSlice: number = -1;
  /** When it began and when it last began to wait, on the clock of `Running.events`. */
  beganAt: number = 0;
  waitedAt: number = 0;

  private readonly running: Running;
  /** How many more of its expressions are examined before it next waits. The rest are in a hot loop. */
  private budget: number = 0;
  private readonly sites: readonly InstrumentedSite[];
  /** Stands for every call of the file that needs no record. */
  private readonly fileCall: WatchedCall;
  /** The writes whose object is known, and whose value is being worked out. */
  private targets: Target[] | undefined = undefined;
  /** The shadow to run under, if it is not the one that the call found, and the one to put back. */
  private shadow: ShadowContext | undefined = undefined;
  private shadowBefore: ShadowContext | undefined = undefined;

  constructor(state: CheckerState, site: InstrumentedSite, maker?: WatchedCall) {
    this.state = state;
    this.site = site;
    this.maker = maker;
    this.running = state.running;
    this.sites = site.siblings;
    this.fileCall = maker?.fileCall ?? this;
  }

  get inContext(): boolean {
    return !this.runsInEndedRequest && (this.context !== undefined || this.misplaced !== undefined);
  }

  enter(index: number, first?: unknown, second?: unknown): Call {
    const site = this.sites[index]!;
    this.running.hooks++;
    // Kept this small so that V8 inlines it. A hot leaf (a much-called function with no awaits or closures) is not
    // recorded if no request made it, or if its maker is running.
    const isSkipped = site.isHotLeaf && (this === this.fileCall || this.lastSlice === this.running.slice);
    return isSkipped ? this.fileCall : this.record(site, first, second);
  }

  private record(site: InstrumentedSite, first: unknown, second: unknown): Call {
    const { state } = this;
    const { running } = state;
    site.isHotLeaf ||= site.details.isLeaf === true && ++site.runs > HOT_CALLS;
    running.overhead += COST.record;
    const shadow = state.shadow.getStore();
    const call = new WatchedCall(state, site, this);
    const context = (call.context = shadow?.context);
    call.foundRequest = findRequest(shadow);
    call.request = findWorkingRequest(running, this, site, shadow);
    judgeCall(call, shadow, first, second);
    const { misplaced, stats } = call;
    const needsNoRecord = site.isHotLeaf ? running.stack.length > 0 : !call.request && !misplaced;
    if (needsNoRecord && misplaced === shadow?.misplaced) return this.fileCall;

    call.beganAt = ++running.events;
    if (typeof first === 'string' || typeof first === 'number') call.input = first;
    const isUnrelated =
      stats === undefined && misplaced === undefined && (running.outermost?.runsInEndedRequest ?? true);
    call.runsInEndedRequest = isUnrelated && context !== undefined && isOver(context.request);
    if (misplaced !== shadow?.misplaced) call.shadow = { ...shadow, misplaced };
    if (context !== undefined && !call.runsInEndedRequest) {
      if (site.details.isHandler || running.outermost === undefined) context.request.lastPlace = site;
      noteClosureMaker(context.request.holdings, call);
    }
    if (call.request !== undefined && !call.runsInEndedRequest) site.callsInRequests++;
    call.start();
    // What a closure is called back with is the result of its maker's wait.
    if (stats !== undefined) for (const value of [first, second]) this.take(site, value, this.beganAt);
    return call;
  }

  /** From here on, the call and all that it sets off count as `misplaced`. It must be running. */
  setMisplaced(misplaced: OutOfContextCall | undefined): void {
    const { shadow } = this.state;
    const current = shadow.getStore();
    if (current !== this.shadow) this.shadowBefore = current;
    this.misplaced = misplaced;
    shadow.enterWith((this.shadow = { ...current, misplaced }));
  }

  private start(): void {
    const { running, requests, shadow } = this.state;
    // A `finally` block reports a resume whether or not there was a wait.
    if (running.stack.at(-1) !== this) running.stack.push(this);
    if (running.outermost === undefined && (this.context ?? this.misplaced)) beginSlice(running, this);
    this.lastSlice = running.slice;
    this.budget = EXPRESSIONS_PER_SLICE;
    const request = this.context?.request;
    if (request !== undefined) noteActivity(requests, request);
    if (this.waitedAt > 0) request?.waits.delete(this.beganAt);
    const current = this.shadow && shadow.getStore();
    if (current !== this.shadow) {
      this.shadowBefore = current;
      shadow.enterWith(this.shadow);
    }
  }

  /** Control goes back to a caller, which must not run under this call's shadow. */
  private suspend(): void {
    const { running, shadow } = this.state;
    const request = this.context?.request;
    const at = running.stack.lastIndexOf(this);
    if (at !== -1) running.stack.splice(at, 1);
    if (running.outermost === this) endSlice(running, request);
    if (this.shadow !== undefined && shadow.getStore() === this.shadow) shadow.enterWith(this.shadowBefore);
    if (request?.endedAt === undefined) return;
    noteStoppedTimers(request);
    // A handler that comes to its end after its client has left was only slow.
    request.abandoned &&= request.waits.size > 0;
  }

  private isExamined(): boolean {
    this.running.hooks++;
    return this.budget > 0 && this.budget-- > 0;
  }

  private take(site: InstrumentedSite, value: unknown, since: number): void {
    if (value === undefined || this.context === undefined) return;
    noteTaken(this, site, value, since);
    judgeHandOver(this, site, value);
  }

  exit(): void {
    if (this === this.fileCall) return;
    if (this.waitedAt > 0) this.context?.request.waits.delete(this.beganAt);
    this.suspend();
    // These hold the application's objects, and one of this call's closures may hold the call for good.
    this.shadow = this.shadowBefore = this.input = this.argument = this.targets = undefined;
  }

  wait<Value>(index: number, value: Value): Value {
    if (this === this.fileCall) return value;
    const site = this.sites[index]!;
    // Our cost makes a fixed number of waits last longer, but not a wait for a condition.
    if (!site.details.isPolling) {
      this.running.hooks += HOOKS.await;
      this.running.overhead += COST.await;
    }
    this.context?.request.waits.set(this.beganAt, site);
    return this.yield(index, value);
  }

  yield<Value>(index: number, value: Value): Value {
    if (this === this.fileCall) return value;
    this.waitedAt = ++this.running.events;
    if (this.site.details.isGenerator) this.running.hooks += HOOKS.yield;
    if (this.context !== undefined) noteWait(this, this.sites[index]!, value);
    this.suspend();
    // A generator's next resume may be in another context.
    if (this.site.details.isGenerator) this.shadow = undefined;
    return value;
  }

  resume<Value>(value: Value, index?: number): Value {
    if (this === this.fileCall) return value;
    this.start();
    const site = this.sites[index ?? -1];
    if (this.generatorOwner !== undefined) judgeResume(this, this.generatorOwner);
    if (site !== undefined) this.take(site, value, this.waitedAt);
    return value;
  }

  /** What `fn.bind(...)` makes of a function that is declared once belongs to this call, as a closure around it would. */
  binding(index: number, value: unknown): unknown {
    if (!this.inContext) return value;
    this.state.running.overhead += COST.binding;
    if (findDeclaredOnce(this.state, value) === undefined) return value;
    return new Proxy(value as Function, {
      apply: (target, self, args) => {
        const call = this.enter(index);
        try {
          return Reflect.apply(target, self, args);
        } finally {
          call.exit();
        }
      },
    });
  }

  read<Value>(index: number, object: Value): Value {
    if (this.isExamined() && this.request?.sharedWrites !== undefined)
      checkRead(this, this.sites[index]!, object);
    return object;
  }

  load<Value>(index: number, value: Value): Value {
    if (this.isExamined() && this.request?.sharedWrites !== undefined)
      checkRead(this, this.sites[index]!, undefined, { value });
    return value;
  }

  result<Value>(index: number, value: Value, root?: unknown): Value {
    if (this.isExamined()) this.inspectResult(this.sites[index]!, value, root);
    return value;
  }

  private inspectResult(site: InstrumentedSite, value: unknown, root: unknown): void {
    const { running, shared } = this.state;
    running.overhead += COST.inspect;
    if (shared.lastSetter?.site.details.name === site.details.name) shared.lastSetter = undefined;
    if (this.request?.sharedWrites !== undefined) checkResult(this, site, value, root);
    if (site.details.loopLines !== undefined) judgeTake(this, site, value);
    if (this.context === undefined) return;
    if (site.nameRecord.generator !== undefined && types.isGeneratorObject(value))
      notePass(this.state, this.context, site, site.nameRecord.generator);
    noteResult(this, site, value);
  }

  returns<Value>(index: number, value: Value): Value {
    if (this.isExamined() && this.context !== undefined) noteReturn(this, this.sites[index]!, value);
    return value;
  }

  pass<Value>(index: number, value: Value): Value {
    if (
      !this.isExamined() ||
      typeof value !== 'function' ||
      this.context === undefined ||
      this.runsInEndedRequest
    )
      return value;
    const fn = findDeclaredOnce(this.state, value);
    if (fn !== undefined)
      notePass(this.state, this.misplaced?.expected ?? this.context, this.sites[index]!, fn);
    return value;
  }

  target<Value>(index: number, object: Value): Value {
    if (!this.isExamined()) return object;
    const site = this.sites[index]!;
    if (this.request !== undefined && isWatched(this.state, site))
      (this.targets ??= []).push({ site, object, key: undefined });
    return object;
  }

  key<Value>(index: number, key: Value): Value {
    if (!this.isExamined()) return key;
    const site = this.sites[index]!;
    // A plain function has no receiver.
    if (this.targets?.at(-1)?.site !== site) this.target(index, undefined);
    const target = this.targets?.at(-1);
    if (target?.site === site) target.key = key;
    return key;
  }

  write<Value>(index: number, value: Value): Value {
    if (!this.isExamined()) return value;
    const site = this.sites[index]!;
    const target = this.targets?.at(-1)?.site === site ? this.targets.pop() : undefined;
    if (this.request === undefined || !isWatched(this.state, site)) return value;
    if (site.details.action === 'add') notePost(this, site, target?.object, value);
    noteWrite(this, target ?? { site, object: undefined, key: undefined }, value);
    return value;
  }
}

/** The call in which a file's top-level functions are made. */
export function createFileCall(state: CheckerState, sites: readonly InstrumentedSite[]): Call {
  return new WatchedCall(state, sites[0]!);
}
