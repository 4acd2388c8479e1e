import { looksShared } from '@throughline/rules';
import type { Call } from '../rewrite/protocol';
import { isOwnerless } from './files';
import { noteStoppedTimers } from './late-work';
import { noteActivity, type ClosureMaker } from './life';
import { marks, type Mark } from './mark';
import type { Owner } from './owner';
import type { Point } from './points';
import { beginRun, COST, endRun, running } from './running';
import { strayCall, wasSent, type Stray, type Use } from './strays';

/** A request that runs a function this early in the function's history is recorded in detail. */
const NOVEL_CALLS = 20;
/** A leaf that has been called this often has nothing more to teach, unless it strays. */
const HOT_CALLS = 1000;
const CLOSURE_MAKERS_PER_LIFE = 100;

let recorded = 0;

/** One call of a rewritten function. The closures that it makes refer to it, and so know whose they are. */
class WatchedCall implements Call, ClosureMaker {
  readonly point: Point;
  private readonly points: readonly Point[];
  /** Stands for every call of the file that runs in no context. */
  private readonly top: WatchedCall;
  private readonly maker: WatchedCall | undefined;
  private owner: Owner | undefined = undefined;
  private stray: Stray | undefined = undefined;
  private uses: Map<Point, Use> | undefined = undefined;
  private use: Use | undefined = undefined;
  /**
   * Code from outside any request has started in one that is over: a shared timer's callback, or the next test after
   * a `done()` in a handler. What it makes is not that request's.
   */
  private isOrphan: boolean = false;
  private order: number = 0;
  private lastRun: number = -1;
  /** The mark to run under, if it is not the one that the call found, and the one to put back. */
  private mark: Mark | undefined = undefined;
  private markBefore: Mark | undefined = undefined;

  constructor(points: readonly Point[], point: Point, maker?: WatchedCall) {
    this.points = points;
    this.point = point;
    this.maker = maker;
    this.top = maker?.top ?? this;
  }

  hasCalled(closure: Point): boolean {
    return this.uses?.has(closure) ?? false;
  }

  private get inContext(): boolean {
    return !this.isOrphan && (this.owner !== undefined || this.stray !== undefined);
  }

  private useOf(point: Point): Use {
    let use = (this.uses ??= new Map()).get(point);
    if (use === undefined) {
      use = {
        usesRequest: point.captureDistance > 0 && this.ranInContext(point.captureDistance - 1),
        calls: 0,
        calledByOwner: false,
        ownerEnded: false,
        firstVisitor: undefined,
        severalVisitors: false,
      };
      this.uses.set(point, use);
      if (this.owner !== undefined) (this.owner.family.called ??= new Set()).add(point);
    }
    use.calls++;
    return use;
  }

  private ranInContext(distance: number): boolean {
    return distance === 0 ? this.inContext : (this.maker?.ranInContext(distance - 1) ?? false);
  }

  /** Decides whether a closure of this call, which now runs under `mark`, is out of place. */
  private judge(point: Point, use: Use, mark: Mark | undefined): Stray | undefined {
    const { owner, stray } = this;
    const found = mark?.owner;
    const inPlace = found?.family === owner?.family;
    use.calledByOwner ||= inPlace;
    // As in `task.resume(() => ...)`, where a shared worker hands its work to a function of the task's request.
    const isHandedDown = this.lastRun === running.run;
    // If this call had strayed, a closure that stays with it is just as far from home.
    if (inPlace) return isHandedDown ? mark?.stray : stray;
    if (isHandedDown && found !== undefined && found.run !== running.run) return undefined;
    const expected = stray === undefined || looksShared(stray.use) ? owner : stray.expected;
    if (expected === undefined || wasSent(expected, mark)) return undefined;
    if (owner !== undefined && stray !== undefined && wasSent(owner, mark)) return undefined;
    return strayCall(point, use, expected, found, this.enter);
  }

  enter(index: number): Call {
    const point = this.points[index]!;
    running.overhead += COST.enter;
    // Kept this small so that V8 inlines it: a hot top-level leaf then costs next to nothing.
    return point.isHotLeaf && this === this.top ? this : this.record(point);
  }

  /** What `fn.bind(...)` makes of a function that is nobody's belongs to this call, as a closure around it would. */
  binding(index: number, value: unknown): unknown {
    if (!this.inContext) return value;
    running.overhead += COST.binding;
    if (!isOwnerless(value)) return value;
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

  private record(point: Point): Call {
    const isHotLeaf = (point.isHotLeaf ||= point.isLeaf && ++point.calls > HOT_CALLS);
    running.overhead += COST.lookUp;
    const mark = marks.getStore();
    const owner = mark?.owner;
    const use = this.inContext ? this.useOf(point) : undefined;
    const stray = use === undefined ? mark?.stray : this.judge(point, use, mark);
    if (stray === mark?.stray && (isHotLeaf ? running.call !== undefined : !owner && !stray)) return this.top;

    running.overhead += COST.record;
    const call = new WatchedCall(this.points, point, this);
    call.owner = owner;
    call.stray = stray;
    call.use = use;
    const isUntied =
      use === undefined && stray === undefined && (running.call === undefined || running.isOrphan);
    call.isOrphan = isUntied && owner?.life.endedAt !== undefined;
    call.order = ++recorded;
    if (stray !== mark?.stray) call.mark = { ...mark, stray };
    call.noteInLife();
    return call.resume(call);
  }

  private noteInLife(): void {
    const { point, owner } = this;
    if (owner === undefined || this.isOrphan) return;
    const { life } = owner;
    if (point.isHandler || running.call === undefined) life.lastPlace = point;
    if (point.callsInRequests++ < NOVEL_CALLS) life.detailed = true;
    if (life.detailed && point.closures.length > 0 && life.closureMakers.length < CLOSURE_MAKERS_PER_LIFE)
      life.closureMakers.push(new WeakRef(this));
  }

  resume<Value>(value: Value): Value {
    if (this === this.top) return value;
    if (running.call === undefined) beginRun(this, this.use, this.isOrphan);
    this.lastRun = running.run;
    const life = this.owner?.life;
    if (life !== undefined) noteActivity(life);
    if (!this.point.isLeaf) life?.waits.delete(this.order);
    const current = this.mark && marks.getStore();
    if (current !== this.mark) {
      this.markBefore = current;
      marks.enterWith(this.mark);
    }
    return value;
  }

  /** Control goes back to a caller, which must not run under this call's mark. */
  private leave(): void {
    const life = this.owner?.life;
    if (running.call === this) endRun(life);
    if (this.mark !== undefined && marks.getStore() === this.mark) marks.enterWith(this.markBefore);
    if (life?.endedAt === undefined) return;
    noteStoppedTimers(life);
    // A handler that comes to its end after its client has left was only slow.
    life.abandoned &&= life.waits.size > 0;
  }

  wait<Value>(index: number, value: Value): Value {
    if (this === this.top) return value;
    this.owner?.life.waits.set(this.order, this.points[index]!);
    this.leave();
    return value;
  }

  exit(): void {
    if (this !== this.top) this.finish();
  }

  private finish(): void {
    if (!this.point.isLeaf) this.owner?.life.waits.delete(this.order);
    this.leave();
    // Marks hold the context, and this call may be held for good by one of its closures.
    this.mark = this.markBefore = undefined;
  }
}

/** The call in which a file's top-level functions are made. */
export function topCall(points: readonly Point[]): Call {
  return new WatchedCall(points, points[0]!);
}
