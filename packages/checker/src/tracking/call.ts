import {
  countClosureCall,
  judgeClosureCall,
  type ClosureStats,
  type OutOfContextCall,
} from '../detectors/callbacks/closures';
import { noteStoppedTimers } from '../detectors/resources/late-work';
import { noteClosureMaker } from '../detectors/resources/resource';
import type { Call } from '../rewrite/protocol';
import type { CheckerState } from '../state';
import type { ContextRecord } from './context-record';
import { noteActivity } from './request';
import { beginSlice, COST, endSlice } from './running';
import type { ShadowContext } from './shadow';
import { isDeclaredOnce, type InstrumentedSite } from './sites';

/** After this many calls, a function with no awaits or closures is recorded only if it runs in the wrong context. */
const HOT_CALLS = 1000;

/**
 * One call of a rewritten function. The closures that it makes refer to it, and so know whose they are.
 * It is a class because one is made for each call, and V8 inlines its methods.
 */
export class WatchedCall implements Call {
  readonly site: InstrumentedSite;
  /** The call in which its function was made. */
  readonly maker: WatchedCall | undefined;
  context: ContextRecord | undefined = undefined;
  /** Set if it, or a callback that set it off, runs outside its own request. */
  misplaced: OutOfContextCall | undefined = undefined;
  /** How the closures that it made have been called. */
  closureStats: Map<InstrumentedSite, ClosureStats> | undefined = undefined;
  /** Set if it is itself a call of a closure that a request made. */
  stats: ClosureStats | undefined = undefined;
  /**
   * Code from outside any request has started in one that is over: a shared timer's callback, or the next test after
   * a `done()` in a handler. What it makes is not that request's.
   */
  isOrphan: boolean = false;
  lastSlice: number = -1;

  private readonly state: CheckerState;
  private readonly sites: readonly InstrumentedSite[];
  /** Stands for every call of the file that needs no record. */
  private readonly fileCall: WatchedCall;
  private order: number = 0;
  /** The shadow to run under, if it is not the one that the call found, and the one to put back. */
  private shadow: ShadowContext | undefined = undefined;
  private shadowBefore: ShadowContext | undefined = undefined;

  constructor(
    state: CheckerState,
    sites: readonly InstrumentedSite[],
    site: InstrumentedSite,
    maker?: WatchedCall,
  ) {
    this.state = state;
    this.sites = sites;
    this.site = site;
    this.maker = maker;
    this.fileCall = maker?.fileCall ?? this;
  }

  get inContext(): boolean {
    return !this.isOrphan && (this.context !== undefined || this.misplaced !== undefined);
  }

  enter(index: number): Call {
    const site = this.sites[index]!;
    this.state.running.overhead += COST.enter;
    // Kept this small so that V8 inlines it: a hot top-level leaf then costs next to nothing.
    return site.isHotLeaf && this === this.fileCall ? this : this.record(site);
  }

  private record(site: InstrumentedSite): Call {
    const { state } = this;
    const { running } = state;
    site.isHotLeaf ||= site.isLeaf && ++site.calls > HOT_CALLS;
    running.overhead += COST.lookUp;
    const shadow = state.shadow.getStore();
    const context = shadow?.context;
    const stats = this.inContext ? countClosureCall(this, site) : undefined;
    const misplaced =
      stats === undefined ? shadow?.misplaced : judgeClosureCall(state, this, site, stats, shadow);
    const isDull = site.isHotLeaf ? running.outermost !== undefined : !context && !misplaced;
    if (isDull && misplaced === shadow?.misplaced) return this.fileCall;

    running.overhead += COST.record;
    const call = new WatchedCall(state, this.sites, site, this);
    call.context = context;
    call.misplaced = misplaced;
    call.stats = stats;
    call.order = ++running.calls;
    const isUnrelated =
      stats === undefined && misplaced === undefined && (running.outermost?.isOrphan ?? true);
    call.isOrphan = isUnrelated && context?.request.endedAt !== undefined;
    if (misplaced !== shadow?.misplaced) call.shadow = { ...shadow, misplaced };
    if (context !== undefined && !call.isOrphan) {
      if (site.isHandler || running.outermost === undefined) context.request.lastPlace = site;
      noteClosureMaker(context.request.holdings, call);
      site.callsInRequests++;
    }
    return call.resume(call);
  }

  /** What `fn.bind(...)` makes of a function that is declared once belongs to this call, as a closure around it would. */
  binding(index: number, value: unknown): unknown {
    if (!this.inContext) return value;
    this.state.running.overhead += COST.binding;
    if (!isDeclaredOnce(this.state, value)) return value;
    return new Proxy(value, {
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

  resume<Value>(value: Value): Value {
    if (this === this.fileCall) return value;
    const { running, requests, shadow } = this.state;
    if (running.outermost === undefined) beginSlice(running, this);
    this.lastSlice = running.slice;
    const request = this.context?.request;
    if (request !== undefined) noteActivity(requests, request);
    if (!this.site.isLeaf) request?.waits.delete(this.order);
    const current = this.shadow && shadow.getStore();
    if (current !== this.shadow) {
      this.shadowBefore = current;
      shadow.enterWith(this.shadow);
    }
    return value;
  }

  wait<Value>(index: number, value: Value): Value {
    if (this === this.fileCall) return value;
    this.context?.request.waits.set(this.order, this.sites[index]!);
    this.suspend();
    return value;
  }

  exit(): void {
    if (this === this.fileCall) return;
    if (!this.site.isLeaf) this.context?.request.waits.delete(this.order);
    this.suspend();
    // A shadow holds the context, and one of this call's closures may hold the call for good.
    this.shadow = this.shadowBefore = undefined;
  }

  /** Control goes back to a caller, which must not run under this call's shadow. */
  private suspend(): void {
    const { running, shadow } = this.state;
    const request = this.context?.request;
    if (running.outermost === this) endSlice(running, request);
    if (this.shadow !== undefined && shadow.getStore() === this.shadow) shadow.enterWith(this.shadowBefore);
    if (request?.endedAt === undefined) return;
    noteStoppedTimers(request);
    // A handler that comes to its end after its client has left was only slow.
    request.abandoned &&= request.waits.size > 0;
  }
}

/** The call in which a file's top-level functions are made. */
export function createFileCall(state: CheckerState, sites: readonly InstrumentedSite[]): Call {
  return new WatchedCall(state, sites, sites[0]!);
}
