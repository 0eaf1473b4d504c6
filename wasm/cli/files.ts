import { closeSync, fstatSync, openSync, read } from "node:fs";

const CHUNK_BYTES = 1 << 20;
const STANDARD_INPUT = 0;

const CAUSES: Record<string, string> = {
  ENOENT: "No such file.",
  EISDIR: "This is a folder, not a file.",
  EACCES: "Permission denied.",
  Z_BUF_ERROR: "The gzip file is cut short.",
  Z_DATA_ERROR: "The gzip file is damaged.",
};

/** Why a file could not be read, or undefined for an error that is not about a file. */
export function describeFileError(error: unknown): string | undefined {
  const { code, message } = error as NodeJS.ErrnoException;
  return typeof code === "string" ? (CAUSES[code] ?? message) : undefined;
}

/** Two buffers take turns, so that the next chunk is read while this one is checked. */
async function* readFile(descriptor: number): AsyncGenerator<Uint8Array> {
  const readInto = (buffer: Uint8Array) =>
    new Promise<Uint8Array | Error>((resolve) => {
      read(descriptor, buffer, (error, length) => resolve(error ?? buffer.subarray(0, length)));
    });
  let [filling, spare] = [new Uint8Array(CHUNK_BYTES), new Uint8Array(CHUNK_BYTES)];
  let next = readInto(filling);
  try {
    for (;;) {
      const chunk = await next;
      if (!(chunk instanceof Uint8Array)) throw chunk;
      if (chunk.length === 0) return;
      [filling, spare] = [spare, filling];
      next = readInto(filling);
      yield chunk;
    }
  } finally {
    // The file may not be closed under a read.
    await next;
  }
}

/** A file or standard input, unpacked if it is gzip. */
export class Input {
  /** Of the file as it is stored; 0 where that is not known. */
  size = 0;
  bytesRead = 0;

  constructor(private readonly path: string) {}

  get name(): string {
    return this.path === "-" ? "stdin" : this.path;
  }

  async *chunks(): AsyncGenerator<Uint8Array> {
    const stored = this.storedChunks();
    let start = new Uint8Array(0);
    while (start.length < 2) {
      const next = await stored.next();
      if (next.done) break;
      start = Buffer.concat([start, next.value]);
    }
    if (start[0] !== 0x1f || start[1] !== 0x8b) {
      yield start;
      yield* stored;
      return;
    }
    // Loaded only here, since they would add to every start.
    const [{ pipeline }, { createGunzip }] = await Promise.all([
      import("node:stream"),
      import("node:zlib"),
    ]);
    const copies = async function* () {
      yield start;
      for await (const chunk of stored) yield chunk.slice();
    };
    // An error also destroys the last stream, which then throws it here.
    yield* pipeline(copies, createGunzip({ chunkSize: CHUNK_BYTES }), () => undefined);
  }

  private async *storedChunks(): AsyncGenerator<Uint8Array> {
    const descriptor = this.path === "-" ? STANDARD_INPUT : openSync(this.path, "r");
    try {
      const stats = fstatSync(descriptor);
      this.size = stats.isFile() ? stats.size : 0;
      const isStream = descriptor === STANDARD_INPUT && !stats.isFile() && !stats.isDirectory();
      for await (const chunk of isStream
        ? (process.stdin as AsyncIterable<Buffer>)
        : readFile(descriptor)) {
        this.bytesRead += chunk.length;
        yield chunk;
      }
    } finally {
      if (descriptor !== STANDARD_INPUT) closeSync(descriptor);
    }
  }
}
