// Real servers on loopback, for `*.service.test.ts` files. `.ci/run` installs the programs.
import { tmpdir } from 'node:os';
import { freePort, launch, type Service } from '../scripts/services';

export { freePort, startPostgres, startRedis, type Service } from '../scripts/services';

// Each of them listens on every interface unless it is given an address.
const JAEGER_LISTENERS = [
  'query.http-server.host-port',
  'collector.zipkin.host-port',
  'admin.http.host-port',
  'collector.grpc-server.host-port',
  'collector.http-server.host-port',
  'http-server.host-port',
  'processor.jaeger-binary.server-host-port',
  'processor.jaeger-compact.server-host-port',
  'processor.zipkin-compact.server-host-port',
  'query.grpc-server.host-port',
];

/** `url` is its query API. This version takes no OTLP, so spans go to `zipkinUrl`. */
export async function startJaeger(): Promise<Service & { readonly zipkinUrl: string }> {
  const ports = await Promise.all(JAEGER_LISTENERS.map(freePort));
  const args = JAEGER_LISTENERS.map((listener, at) => `--${listener}=127.0.0.1:${ports[at]}`);
  const stop = await launch('jaeger-all-in-one', args, /"status":"ready"/, { cwd: tmpdir() });
  const [port, zipkinPort] = ports as [number, number];
  return {
    url: `http://127.0.0.1:${port}`,
    port,
    zipkinUrl: `http://127.0.0.1:${zipkinPort}/api/v2/spans`,
    stop,
  };
}
