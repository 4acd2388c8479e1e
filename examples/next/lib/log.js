import { current, key } from 'throughline';
import { logFields } from 'throughline/logger';

export const tenant = key('tenant', { log: true, span: true });

export function log(message, order) {
  console.log(JSON.stringify({ message, order, name: current()?.name, ...logFields() }));
}
