// What the checker saw in one thread. Times are milliseconds; requests are named by their ids.
import type { Caller, Place } from './finding';

/** One closure that a request made, and that read the context while it ran outside that request. */
export interface StrayClosure {
  readonly owner: string;
  /** The request that it first ran in instead, if any. */
  readonly found: string | undefined;
  readonly count: number;
  /** It uses a variable of a call that ran in its request. */
  readonly usesRequest: boolean;
  readonly calledByOwner: boolean;
  readonly ownerEnded: boolean;
  readonly severalVisitors: boolean;
  /** The request that it ran in had a closure of its own from the same line. */
  readonly visitorHasOwn: boolean;
}

/** The stray closures of one function in the source. Either all of them found a request, or none did. */
export interface StrayCallback extends Place {
  readonly caller: Caller | undefined;
  readonly closures: readonly StrayClosure[];
}

/** Who asked for a resource: the user's line itself, or a library or Node while serving that line. */
export type Maker = 'user' | 'library' | 'node';

/** A repeating timer, a connection or a worker of a request that has ended. */
export interface Leftover extends Place {
  readonly request: string;
  readonly kind: 'repeating timer' | 'connection' | 'worker' | 'child process' | 'file watcher';
  readonly maker: Maker;
  /** It is no interval, but the latest of several timers that one line set in turn. */
  readonly rearmed: boolean;
  readonly open: boolean;
  /** The request's own code stopped it. */
  readonly stoppedByOwner: boolean;
  /** From the end of the request to the end of the check. */
  readonly age: number;
  /** The same, from the end of the last request of all. */
  readonly quiet: number;
  /** How many of its runs read the context after the request had ended, and how long after the last one did. */
  readonly lateReads: number;
  readonly lastReadAfter: number;
  /** Those of the reads that came from code with no tie to the request. */
  readonly untiedReads: number;
}

/** Something that a request made, and that survived garbage collection with it. */
export interface Holder extends Place {
  readonly kind: 'promise' | 'timer' | 'short timer' | 'signal' | 'bound function' | 'closure' | 'unknown';
  readonly maker: Maker;
}

/** An ended request that survived garbage collection, with no work of its own left to explain that. */
export interface Survivor {
  readonly request: string;
  /** Its context holds objects of the application's. */
  readonly carriesData: boolean;
  /** In the order of their making. */
  readonly holders: readonly Holder[];
}

/** A stretch in which a request kept the event loop from turning. */
export interface Stall extends Place {
  readonly request: string;
  readonly duration: number;
  /** The processor time that was the request's own: not the checker's, and not the loading of modules. */
  readonly work: number;
  /** The time went by far inside a library or Node, whose code is slow the first time that it runs. */
  readonly deep?: boolean;
}

/** A request that sent no response. The place is its last wait. */
export interface Unanswered extends Place {
  readonly request: string;
  readonly name: string;
  /** Until its client left, or the check ended. */
  readonly waited: number;
  readonly clientLeft: boolean;
  /** It is still at an `await`. */
  readonly awaiting: boolean;
  /** A timer of its own is still to fire. */
  readonly sleeping: boolean;
}

/** A middleware that passed a request on in the wrong context. */
export interface Healing extends Place {
  readonly request: string;
  readonly middleware: string;
  readonly count: number;
}

export interface Evidence {
  readonly strays: readonly StrayCallback[];
  readonly leftovers: readonly Leftover[];
  readonly survivors: readonly Survivor[];
  readonly chains: readonly Stall[];
  readonly blocks: readonly Stall[];
  readonly unanswered: readonly Unanswered[];
  readonly healings: readonly Healing[];
  /** A signal ended the program, so requests may have been cut off in good health. */
  readonly interrupted: boolean;
}
