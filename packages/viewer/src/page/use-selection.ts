import { useLayoutEffect, useRef } from 'preact/hooks';
import { navigate, useParam } from './address';
import type { Entry, Select } from './entry';

/** Ids repeat, so the address has the start too. A link with the id alone opens the first request that has it. */
function addressFor({ trace }: Entry): { request: string; start: string } {
  return { request: trace.id, start: String(trace.start) };
}

/** The request that the address names, or else the first. It is `undefined` if the page has no such request. */
export function useSelection(entries: readonly Entry[], live: boolean): [Entry | undefined, Select] {
  const [request] = useParam('request');
  const [start] = useParam('start');
  const shown = useRef<Entry | undefined>(undefined);
  const isNamed = ({ trace }: Entry): boolean =>
    (request === undefined || trace.id === request) && (start === undefined || trace.start === Number(start));
  // A live page may have dropped the open request from its list.
  const kept = start !== undefined && shown.current && isNamed(shown.current) ? shown.current : undefined;
  const selected = (shown.current = kept ?? entries.find(isNamed));

  useLayoutEffect(() => {
    // An earlier request that finishes later must not take its place.
    if (live && selected !== undefined && start === undefined) navigate(addressFor(selected), 'replace');
  }, [selected, start]);

  function select(entry: Entry): void {
    if (entry !== shown.current)
      navigate({ ...addressFor(entry), row: undefined, step: undefined, zoom: undefined }, 'push');
  }

  return [selected, select];
}
