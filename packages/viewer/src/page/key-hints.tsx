import type { VNode } from 'preact';

/** Takes the keys of each action, with spaces between them. */
export function KeyHints({ hints }: { hints: Readonly<Record<string, string>> }): VNode {
  return (
    <p class="hints">
      {Object.entries(hints).map(([action, keys]) => (
        <span key={action}>
          {keys.split(' ').map((key) => (
            <kbd key={key}>{key}</kbd>
          ))}
          {action}
        </span>
      ))}
    </p>
  );
}
