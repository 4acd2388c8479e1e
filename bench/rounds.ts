import { median, shuffle } from 'simple-statistics';
import { slice, type Contestant } from './contestant';

/** Loads the servers in turn, and gives each one's CPU per request in µs. */
export async function takeTurns(contestants: Contestant[], rounds: number): Promise<number[]> {
  const costs = new Map(contestants.map((contestant): [Contestant, number[]] => [contestant, []]));
  for (let round = 0; round < rounds; round++)
    for (const contestant of shuffle(contestants)) costs.get(contestant)!.push(await slice(contestant));
  // Once in a while V8 drops an idle server's compiled code. The median leaves out the slices that compile it again.
  return [...costs.values()].map((slices) => median(slices));
}
