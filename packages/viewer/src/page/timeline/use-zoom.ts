import { useState } from 'preact/hooks';
import type { Span } from './span';

const NARROWEST = 0.01;
const PAN = 0.2;

export interface Zoom {
  readonly view: Span;
  /** Without a span, it goes back to the first view. */
  show(span?: Span): void;
  /** Scales the view's width around a time. */
  scale(factor: number, around?: number): void;
  /** Moves the view by a fraction of its width. */
  pan(fraction: number): void;
  /** Returns whether it took the key. */
  onKey(event: KeyboardEvent): boolean;
}

function fitted({ from, until }: Span, bounds: Span): Span {
  const width = Math.max(NARROWEST, Math.min(until - from, bounds.until - bounds.from));
  const start = Math.max(bounds.from, Math.min(from, bounds.until - width));
  return { from: start, until: start + width };
}

/** The part of a timeline that is in view. The keys and buttons zoom around `focus` while that is in view. */
export function useZoom(bounds: Span, focus: number, home: Span = bounds): Zoom {
  const [chosen, show] = useState<Span>();
  const view = fitted(chosen ?? home, bounds);
  const { from, until } = view;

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
    else if (key === '0') show(undefined);
    else if (key === 'ArrowLeft' || key === 'ArrowRight') pan(key === 'ArrowLeft' ? -PAN : PAN);
    else return false;
    return true;
  }

  return { view, show: (span) => show(span), scale, pan, onKey };
}
