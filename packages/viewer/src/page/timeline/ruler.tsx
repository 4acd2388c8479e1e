import type { VNode } from 'preact';
import { fractionAcross, type TimeRange } from './time-range';

/** Round times, at most `most` of them, counted from `origin`. */
export function Ruler({ view, origin = 0, most }: { view: TimeRange; origin?: number; most: number }): VNode {
  const rough = (view.until - view.from) / most;
  const power = 10 ** Math.floor(Math.log10(rough));
  const step = power * ([1, 2, 5].find((factor) => factor * power >= rough) ?? 10);
  const [unit, size] = step >= 1000 ? ['s', 1000] : ['ms', 1];
  const decimals = Math.max(0, -Math.floor(Math.log10(step / size)));
  const first = Math.ceil((view.from - origin) / step);
  const ticks = Array.from({ length: most + 1 }, (_, index) => (first + index) * step);
  return (
    <div class="ruler" aria-hidden="true">
      {ticks
        .filter((tick) => fractionAcross(origin + tick, view) < 1 - 0.85 / most)
        .map((tick) => (
          <span key={tick} style={{ left: `${100 * fractionAcross(origin + tick, view)}%` }}>
            {(tick / size).toFixed(decimals)} {unit}
          </span>
        ))}
    </div>
  );
}
