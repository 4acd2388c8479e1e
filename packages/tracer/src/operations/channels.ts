// The operations that Node and libraries announce on diagnostics channels.
import { subscribe, unsubscribe } from 'node:diagnostics_channel';
import type { ClientRequest } from 'node:http';
import { guard } from '@throughline/core/internal';
import { commandLabel, httpLabel } from './labels';
import type { OpenOperation, StartOperation } from './operation';

type Message = Record<string, unknown>;

interface Source {
  readonly start: string;
  readonly connected?: string;
  readonly ends: readonly string[];
  /** The field of each message that stands for the operation. Without one, the message itself does. */
  readonly field?: string;
  label(subject: never): string;
}

const SOURCES: readonly Source[] = [
  {
    start: 'undici:request:create',
    connected: 'undici:client:sendHeaders',
    ends: ['undici:request:headers', 'undici:request:error'],
    field: 'request',
    label: ({ method, origin, path }: Record<string, string>) => httpLabel(method!, `${origin}${path}`),
  },
  {
    start: 'http.client.request.start',
    ends: ['http.client.response.finish', 'http.client.request.error'],
    field: 'request',
    label(request: ClientRequest): string {
      const { method, protocol, host, path } = request;
      // A request to a proxy has the whole URL as its path.
      const origin = path.startsWith('/') ? `${protocol}//${String(request.getHeader('host') ?? host)}` : '';
      return httpLabel(method, origin + path);
    },
  },
  {
    start: 'tracing:node-redis:command:start',
    ends: ['tracing:node-redis:command:asyncStart'],
    label: ({ command }: Message) => commandLabel('redis', String(command)),
  },
];

/** Returns the functions that undo it. */
export function followChannels(startOperation: StartOperation): Array<() => void> {
  const operations = new WeakMap<object, OpenOperation | undefined>();
  return SOURCES.flatMap(({ start, connected, ends, field, label }) => {
    function on(channel: string, handle: (subject: object) => void): () => void {
      const listener = guard(
        (message: unknown) => handle((field === undefined ? message : (message as Message)[field]) as object),
        `The tracer could not read a message of ${channel}. The application is not affected.`,
      );
      subscribe(channel, listener);
      return () => unsubscribe(channel, listener);
    }
    return [
      on(start, (subject) =>
        operations.set(
          subject,
          startOperation(() => label(subject as never)),
        ),
      ),
      ...(connected === undefined ? [] : [on(connected, (subject) => operations.get(subject)?.connected())]),
      ...ends.map((end) => on(end, (subject) => operations.get(subject)?.end())),
    ];
  });
}
