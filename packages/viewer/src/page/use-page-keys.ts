import { useLayoutEffect } from 'preact/hooks';

/** Hears the keys that the focused element had no use for. `onKey` returns whether it took the key. */
export function usePageKeys(onKey: (key: string, target: Element) => boolean): void {
  useLayoutEffect(() => {
    function onKeyDown(event: KeyboardEvent): void {
      const target = event.target as Element;
      if (event.defaultPrevented || event.ctrlKey || event.metaKey || event.altKey) return;
      if (!target.matches('[type="search"]') && onKey(event.key, target)) event.preventDefault();
    }
    addEventListener('keydown', onKeyDown);
    return () => removeEventListener('keydown', onKeyDown);
  });
}
