import type { VNode } from 'preact';
import { SPEEDS, type Player } from './use-player';

export function Controls({ player, count }: { player: Player; count: number }): VNode {
  const { index, playing, speed } = player;
  return (
    <div class="bar">
      <span class="buttons">
        <button onClick={() => player.goTo(index - 1)}>Back</button>
        <button class="play" onClick={player.toggle}>
          {playing ? 'Pause' : 'Play'}
        </button>
        <button onClick={() => player.goTo(index + 1)}>Step</button>
      </span>
      <input
        type="range"
        class="grow"
        aria-label="Position"
        min={1}
        max={count}
        value={index + 1}
        onInput={({ currentTarget }) => player.goTo(currentTarget.valueAsNumber - 1)}
      />
      <span class="muted">
        Step {index + 1} of {count}
      </span>
      <select
        aria-label="Speed"
        value={speed}
        onChange={({ currentTarget }) => player.setSpeed(Number(currentTarget.value))}
      >
        {SPEEDS.map((each) => (
          <option value={each}>{each} a second</option>
        ))}
      </select>
    </div>
  );
}
