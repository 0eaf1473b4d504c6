// Turns each kind of source into chunks of bytes, or into grids.

import type { Readable } from "node:stream";
import { BUFFER_BYTES } from "./engine.js";
import { type GridCopy, copyGrid } from "./input.js";
import { isBytes, isObject, plainView } from "./values.js";

const MOST_CHARACTERS = 1 << 16;
const BLOB_SLICE_BYTES = 1 << 22;

interface Puller {
  next: () => Promise<{ done?: boolean | undefined; value?: unknown }>;
  return?: () => unknown;
  /** Each value is a grid, and no chunk. */
  hasGrids?: boolean;
}

const ignore = (): void => undefined;

async function* only(chunk: unknown): AsyncIterator<unknown> {
  yield await chunk;
}

/** WebKit's `Blob.stream()` holds the whole file in memory, and jsdom has none. */
async function* slicesOf(blob: Blob): AsyncIterator<Uint8Array> {
  for (let start = 0; start < blob.size; start += BLOB_SLICE_BYTES) {
    const reader = new FileReader();
    await new Promise((resolve) => {
      reader.onloadend = resolve;
      reader.readAsArrayBuffer(blob.slice(start, start + BLOB_SLICE_BYTES));
    });
    if (reader.error) throw reader.error;
    yield new Uint8Array(reader.result as ArrayBuffer);
  }
}

/** A Node stream's iterator closes it only between reads, and only once it has begun. */
function pullerOfIterable(source: AsyncIterable<unknown>): Puller {
  const iterator = source[Symbol.asyncIterator]();
  const stream = source as Partial<Readable>;
  // A stream that fails before its turn would end the process. Its iterator still throws the error.
  if (stream.destroy) stream.on?.("error", ignore);
  return {
    next: () => iterator.next(),
    return() {
      stream.destroy?.();
      return iterator.return?.();
    },
  };
}

export function pullerOf(source: unknown): Puller {
  if (typeof source === "string" || isBytes(source)) return only(source);
  if (Array.isArray(source)) {
    const items = source.values();
    return { next: () => Promise.resolve(items.next()), hasGrids: true };
  }
  if (isObject(source)) {
    // Safari's streams are not iterable.
    if (typeof source["getReader"] === "function") {
      const reader = (source as unknown as ReadableStream<unknown>).getReader();
      return { next: () => reader.read(), return: () => reader.cancel() };
    }
    if (Symbol.asyncIterator in source)
      return pullerOfIterable(source as unknown as AsyncIterable<unknown>);
    if (typeof FileReader === "function" && source instanceof Blob) return slicesOf(source);
    if (typeof source["stream"] === "function")
      return pullerOf((source as unknown as Blob).stream());
  }
  throw new TypeError(
    "checkAll takes a string, a Uint8Array, a Blob, a stream, an async iterable or an array of grids.",
  );
}

/** Not awaited, since a source that is stuck may never answer. */
export function stop(puller: Puller): void {
  Promise.resolve(puller.return?.()).catch(ignore);
}

export function throwIfAborted(signal?: AbortSignal): void {
  if (signal?.aborted) throw signal.reason;
}

/** Settles as `promise` does, or rejects as soon as `signal` is aborted. */
export async function unlessAborted<T>(promise: Promise<T>, signal?: AbortSignal): Promise<T> {
  if (!signal) return promise;
  let onAbort = ignore;
  const aborted = new Promise<never>((_, reject) => {
    onAbort = () => reject(signal.reason as Error);
    if (signal.aborted) onAbort();
  });
  signal.addEventListener("abort", onAbort);
  try {
    return await Promise.race([aborted, promise]);
  } finally {
    signal.removeEventListener("abort", onAbort);
  }
}

/** Text as bytes or as a string, or one grid of a list. */
export type Pieces = AsyncGenerator<Uint8Array | string | { grid: GridCopy }, void>;

/** Cuts a source into pieces that fit the engine's buffer. */
export async function* piecesOf(puller: Puller, signal?: AbortSignal): Pieces {
  /** The first half of a surrogate pair, whose second half is in the next chunk. */
  let half = "";
  for (;;) {
    const { done, value } = await unlessAborted(puller.next(), signal);
    if (typeof value !== "string" && half !== "") yield half;
    if (done) return;
    if (puller.hasGrids) {
      yield { grid: copyGrid(value) };
    } else if (typeof value === "string") {
      // An empty string is a chunk too, so that an endless run of them can be stopped.
      let start = 0;
      do {
        const text = half + value.slice(start, (start += MOST_CHARACTERS));
        half = (text.charCodeAt(text.length - 1) & 0xfc00) === 0xd800 ? text.slice(-1) : "";
        yield text.slice(0, text.length - half.length);
      } while (start < value.length);
    } else if (isBytes(value)) {
      half = "";
      const bytes = plainView(value);
      let start = 0;
      do yield bytes.subarray(start, (start += BUFFER_BYTES));
      while (start < bytes.length);
    } else {
      throw new TypeError("A source's chunks must be strings or Uint8Arrays.");
    }
  }
}
