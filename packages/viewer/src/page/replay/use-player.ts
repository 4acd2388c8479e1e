import { useLayoutEffect, useState } from 'preact/hooks';
import { useParam } from '../address';

export const SPEEDS = [1, 2, 5, 20] as const;

export interface Player {
  readonly index: number;
  readonly playing: boolean;
  /** Steps a second. */
  readonly speed: number;
  /** Pauses there. */
  goTo(index: number): void;
  toggle(): void;
  setSpeed(speed: number): void;
}

export function usePlayer(count: number): Player {
  const [step = '', setStep] = useParam('step');
  const clamp = (target: number): number => Math.max(0, Math.min(count - 1, target));
  const index = clamp((Number.parseInt(step) || 1) - 1);
  const setIndex = (target: number): void => setStep(String(clamp(target) + 1));
  const [wanted, setWanted] = useState(false);
  const [speed, setSpeed] = useState<number>(SPEEDS[0]);
  const atEnd = index === count - 1;
  const playing = wanted && !atEnd;

  useLayoutEffect(() => {
    if (!playing) return undefined;
    const timer = setTimeout(() => setIndex(index + 1), 1000 / speed);
    return () => clearTimeout(timer);
  }, [playing, index, speed]);

  return {
    index,
    playing,
    speed,
    setSpeed,
    goTo(target): void {
      setWanted(false);
      setIndex(target);
    },
    toggle(): void {
      if (atEnd) setIndex(0);
      setWanted(!playing);
    },
  };
}
