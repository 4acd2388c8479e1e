import { setTimeout as sleep } from 'node:timers/promises';
import { log } from './log';

export async function findOrder(id) {
  await sleep(20);
  if (id === 'broken') throw new Error('The order is damaged.');
  log('found', id);
  return { id, total: 42 };
}
