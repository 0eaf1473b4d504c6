// Turns each kind of source into chunks of bytes.

import { encodeInto } from "./utf8.js";
import { isBytes, isObject } from "./values.js";

const MOST_CHARACTERS = 1 << 16;

interface Puller {
  next: () => Promise<{ done?: boolean | undefined; value?: unknown }>;
  return?: () => unknown;
}

async function* only(chunk: unknown): AsyncIterator<unknown> {
  yield await chunk;
}

/** A Blob in Jest with jsdom can be read in no other way. */
function readWhole(blob: Blob): Promise<Uint8Array> {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(new Uint8Array(reader.result as ArrayBuffer));
    reader.onerror = reject;
    reader.readAsArrayBuffer(blob);
  });
}

function pullerOf(source: unknown): Puller {
  if (typeof source === "string" || isBytes(source)) return only(source);
  if (isObject(source)) {
    // Safari's streams are not iterable.
    if (typeof source["getReader"] === "function") {
      const reader = (source as unknown as ReadableStream<unknown>).getReader();
      return { next: () => reader.read(), return: () => reader.cancel() };
    }
    if (Symbol.asyncIterator in source) {
      return (source as unknown as AsyncIterable<unknown>)[Symbol.asyncIterator]();
    }
    if (typeof source["stream"] === "function")
      return pullerOf((source as unknown as Blob).stream());
    if (source instanceof Blob) return only(readWhole(source));
  }
  throw new TypeError(
    "checkAll takes a string, a Uint8Array, a Blob, a stream or an async iterable.",
  );
}

/** Settles as `promise` does, or rejects as soon as `signal` is aborted. */
export async function unlessAborted<T>(promise: Promise<T>, signal?: AbortSignal): Promise<T> {
  if (!signal) return promise;
  let onAbort = (): void => undefined;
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

/** A chunk is valid until the next is asked for. A source that is left early is told to stop. */
export async function* chunksOf(source: unknown, signal?: AbortSignal): AsyncGenerator<Uint8Array> {
  const puller = pullerOf(source);
  let buffer: Uint8Array | undefined;
  const encode = (text: string): Uint8Array => {
    buffer ??= new Uint8Array(3 * (MOST_CHARACTERS + 1));
    return buffer.subarray(0, encodeInto(text, buffer));
  };
  /** The first half of a surrogate pair, whose second half is in the next chunk. */
  let half = "";
  let isDone = false;
  try {
    for (;;) {
      const { done, value } = await unlessAborted(puller.next(), signal);
      if (typeof value !== "string" && half !== "") yield encode(half);
      if (done) break;
      if (typeof value === "string") {
        for (let start = 0; start < value.length; start += MOST_CHARACTERS) {
          const text = half + value.slice(start, start + MOST_CHARACTERS);
          half = (text.charCodeAt(text.length - 1) & 0xfc00) === 0xd800 ? text.slice(-1) : "";
          yield encode(text.slice(0, text.length - half.length));
        }
      } else if (isBytes(value)) {
        half = "";
        yield value;
      } else {
        throw new TypeError("A source's chunks must be strings or Uint8Arrays.");
      }
    }
    isDone = true;
  } finally {
    // Not awaited, since a source that is stuck may never answer.
    if (!isDone) Promise.resolve(puller.return?.()).catch(() => undefined);
  }
}
