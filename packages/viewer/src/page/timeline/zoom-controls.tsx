import type { ComponentChildren, VNode } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { barStyle, type TimeRange } from './time-range';
import type { Zoom } from './use-zoom';

/** A shorter drag, in pixels, is a click. */
const SHORTEST_DRAG = 5;

export function ZoomButtons({ zoom }: { zoom: Zoom }): VNode {
  return (
    <span class="buttons">
      <button aria-label="Zoom out" onClick={() => zoom.scale(2)}>
        −
      </button>
      <button aria-label="Zoom in" onClick={() => zoom.scale(0.5)}>
        +
      </button>
      <button onClick={() => zoom.show()}>Reset</button>
    </span>
  );
}

/** A track on which a drag zooms to a range, Ctrl and the wheel (or a pinch) zoom, and a sideways wheel pans. */
export function ZoomArea({ zoom, children }: { zoom: Zoom; children: ComponentChildren }): VNode {
  const area = useRef<HTMLDivElement>(null);
  const anchor = useRef<PointerEvent | undefined>(undefined);
  const [range, setRange] = useState<TimeRange>();
  const { view } = zoom;

  function timeAt({ clientX }: MouseEvent): number {
    const { left, width } = area.current!.getBoundingClientRect();
    return view.from + Math.max(0, Math.min(1, (clientX - left) / width)) * (view.until - view.from);
  }

  function onWheel(event: WheelEvent): void {
    const { ctrlKey, metaKey, deltaX, deltaY } = event;
    if (ctrlKey || metaKey) zoom.scale(2 ** (deltaY / 200), timeAt(event));
    else if (Math.abs(deltaX) > Math.abs(deltaY)) zoom.pan(deltaX / area.current!.clientWidth);
    else return;
    event.preventDefault();
  }

  function onPointerMove(event: PointerEvent): void {
    const start = anchor.current;
    if (start === undefined || event.buttons !== 1 || Math.abs(event.clientX - start.clientX) < SHORTEST_DRAG)
      return;
    area.current!.setPointerCapture(event.pointerId);
    const times = [timeAt(start), timeAt(event)];
    setRange({ from: Math.min(...times), until: Math.max(...times) });
  }

  function onPointerUp(): void {
    if (range !== undefined) zoom.show(range);
    anchor.current = undefined;
    setRange(undefined);
  }

  return (
    <div
      ref={area}
      class="zoom-area"
      onWheel={onWheel}
      onPointerDown={(event) => (anchor.current = event)}
      onPointerMove={onPointerMove}
      onPointerUp={onPointerUp}
    >
      {children}
      {range && <div class="range" style={barStyle(range, view)} />}
    </div>
  );
}
