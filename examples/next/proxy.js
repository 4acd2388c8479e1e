import { log, tenant } from './lib/log';

export function proxy(request) {
  const name = request.headers.get('x-tenant') ?? 'public';
  if (name === 'broken') throw new Error('The tenant is damaged.');
  tenant.set(name);
  log('arrived', request.nextUrl.pathname.split('/').at(-1));
}
