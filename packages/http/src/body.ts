import { setImmediate as nextTurn } from 'node:timers/promises';
import type { Exchange } from './exchange';

type Reader = Pick<ReadableStreamDefaultReader<Uint8Array>, 'read' | 'cancel'>;
type Read = ReturnType<Reader['read']>;

/**
 * Whether Bun holds this body as a string, a buffer or a file. Once read as a stream it would go out with no length
 * and no type, and only Bun's printout of the response tells the kinds apart.
 */
export function isNativeToBun(response: Response): boolean {
  const { Bun } = globalThis as { Bun?: { inspect(value: unknown): string } };
  return Bun !== undefined && /^ {2}(Blob|FileRef) \(/m.test(Bun.inspect(response));
}

/**
 * A server sends a string or a buffer with its length, but a stream in chunks, and `Response` does not say which it
 * holds. So two reads are made early: `length` is known if the body ends, in one piece, without any waiting.
 */
async function peek(source: Reader): Promise<{ reader: Reader; length: number | undefined }> {
  const early: Read[] = [source.read(), source.read()];
  const both = Promise.all(early).catch(() => undefined);
  const [first, second] = (await Promise.race([both, nextTurn()])) ?? [];
  return {
    reader: { read: () => early.shift() ?? source.read(), cancel: (reason) => source.cancel(reason) },
    length: first?.done ? 0 : second?.done ? first?.value.byteLength : undefined,
  };
}

/** The same bytes, read inside the request, which ends with them. */
function relay(
  reader: Reader,
  exchange: Exchange,
  status: number,
  length: number,
): ReadableStream<Uint8Array> {
  let bytesLeft = length;
  async function pull(controller: ReadableStreamDefaultController<Uint8Array>): Promise<void> {
    try {
      const { done, value } = await reader.read();
      // A server that has all that Content-Length promised need not ask for more.
      if (done || (bytesLeft -= value.byteLength) === 0) exchange.end(status, false);
      if (done) controller.close();
      else controller.enqueue(value);
    } catch (error) {
      exchange.fail(error);
      exchange.end(status, true);
      controller.error(error);
    }
  }
  function cancel(reason: unknown): Promise<void> {
    exchange.abort();
    exchange.end(status, true);
    return reader.cancel(reason);
  }
  return new ReadableStream<Uint8Array>(
    {
      pull: (controller) => exchange.resume(pull, undefined, [controller]),
      cancel: (reason) => exchange.resume(cancel, undefined, [reason]),
    },
    { highWaterMark: 0 },
  );
}

/** The body to send in place of `body`. It adds the length that the server would have worked out from that one. */
export async function relayBody(
  body: ReadableStream<Uint8Array>,
  headers: Headers,
  exchange: Exchange,
  status: number,
): Promise<ReadableStream<Uint8Array>> {
  const { reader, length } = await peek(body.getReader());
  if (length !== undefined && !headers.has('content-length') && !headers.has('transfer-encoding'))
    headers.set('content-length', String(length));
  return relay(reader, exchange, status, Number(headers.get('content-length') ?? Infinity));
}
