import { useParam } from '../address';
import type { TimeRange } from './time-range';

const NARROWEST = 0.01;
const PAN = 0.2;

export interface Zoom {
  readonly view: TimeRange;
  /** Without a range, it goes back to the first view. */
  show(range?: TimeRange): void;
  /** Scales the view's width around a time. */
  scale(factor: number, around?: number): void;
  /** Moves the view by a fraction of its width. */
  pan(fraction: number): void;
  /** Returns whether it took the key. */
  onKey(event: KeyboardEvent): boolean;
}

function fitInside({ from, until }: TimeRange, bounds: TimeRange): TimeRange {
  const width = Math.max(NARROWEST, Math.min(until - from, bounds.until - bounds.from));
  const start = Math.max(bounds.from, Math.min(from, bounds.until - width));
  return { from: start, until: start + width };
}

function parseRange(text: string = ''): TimeRange | undefined {
  const [from = NaN, until = NaN] = text.split('_').map(Number);
  return Number.isFinite(until - from) ? { from, until } : undefined;
}

/**
 * The part of a timeline that is in view, kept in the address as `param`. The keys and buttons zoom around `focus`
 * while that is in view. `home` is the first view.
 */
export function useZoom(param: string, bounds: TimeRange, focus: number, home: TimeRange = bounds): Zoom {
  const [text, setText] = useParam(param);
  const view = fitInside(parseRange(text) ?? home, bounds);
  const { from, until } = view;

  function show(range?: TimeRange): void {
    const fitted = range && fitInside(range, bounds);
    setText(fitted && `${fitted.from.toFixed(3)}_${fitted.until.toFixed(3)}`);
  }

  function scale(factor: number, around: number = focus): void {
    const fixed = around >= from && around <= until ? around : (from + until) / 2;
    const allowed = Math.max(factor, NARROWEST / (until - from));
    show({ from: fixed - (fixed - from) * allowed, until: fixed + (until - fixed) * allowed });
  }

  function pan(fraction: number): void {
    const distance = fraction * (until - from);
    show({ from: from + distance, until: until + distance });
  }

  function onKey({ key, ctrlKey, metaKey }: KeyboardEvent): boolean {
    // Those are the browser's own zoom.
    if (ctrlKey || metaKey) return false;
    if (key === '+' || key === '=') scale(0.5);
    else if (key === '-') scale(2);
    else if (key === '0') show();
    else if (key === 'ArrowLeft' || key === 'ArrowRight') pan(key === 'ArrowLeft' ? -PAN : PAN);
    else return false;
    return true;
  }

  return { view, show, scale, pan, onKey };
}
