import { key } from 'throughline';

export const tenant = key<string>('tenant', { log: true, span: true, propagate: true });
