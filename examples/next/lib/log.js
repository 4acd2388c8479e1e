import { current } from 'throughline';
import { logFields } from 'throughline/logger';

export function log(message, order) {
  console.log(JSON.stringify({ message, order, name: current()?.name, ...logFields() }));
}
