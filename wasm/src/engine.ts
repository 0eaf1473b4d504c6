// Loads a WebAssembly module on first use, and owns the buffer that text and cells pass through.

import type { MainModule } from "#plain-engine";
import { type Wasm, compile } from "./compile.js";

/** What the modules of both entries have. */
type Bindings = Pick<MainModule, "resizeBuffer" | "viewBuffer" | "writeText">;

/** The size of the buffer until a long text needs more. */
export const BUFFER_BYTES = 1 << 18;

/** Jest's jsdom has no TextEncoder. */
export const encoder =
  typeof TextEncoder === "function" ? /* @__PURE__ */ new TextEncoder() : undefined;

/** Embind would take half of a surrogate pair together with whatever character follows it. */
export const wellFormed = (text: string): string => text.replace(/\p{Cs}/gu, "\ufffd");

export class Engine<Module extends Bindings = Bindings> {
  private capacity = 0;
  private view: Uint8Array = new Uint8Array(0);

  constructor(readonly module: Module) {
    this.reserve(BUFFER_BYTES);
  }

  get buffer(): Uint8Array {
    // When the module's memory grows, the view is detached and has no length.
    if (this.view.length === 0) this.view = this.module.viewBuffer(this.capacity);
    return this.view;
  }

  /** The buffer, with room for `bytes`. What it held may be lost. */
  reserve(bytes: number): Uint8Array {
    if (bytes > this.capacity) {
      const capacity = 2 ** Math.ceil(Math.log2(bytes));
      this.module.resizeBuffer(capacity);
      this.capacity = capacity;
      this.view = this.module.viewBuffer(capacity);
    }
    return this.buffer;
  }

  /** Puts text in the buffer as UTF-8, up to at least `mostBytes`. Returns its length there. */
  writeText(text: string, mostBytes = Infinity): number {
    // A UTF-16 unit takes up to three bytes.
    if (encoder)
      return encoder.encodeInto(text, this.reserve(Math.min(3 * text.length, mostBytes))).written;
    const start = wellFormed(text.slice(0, mostBytes));
    this.reserve(3 * start.length);
    return this.module.writeText(start);
  }

  /** Puts bytes in the buffer. Returns their length. */
  writeBytes(bytes: ArrayLike<number>): number {
    this.reserve(bytes.length).set(bytes);
    return bytes.length;
  }
}

/** Makes the engine when it is first asked for, so that importing compiles nothing. */
export class Loader<Module extends Bindings> {
  private compiled: WebAssembly.Module | undefined;
  private engine: Engine<Module> | undefined;

  constructor(
    private readonly createModule: (settings: object) => unknown,
    private readonly wasm: Wasm,
  ) {}

  get(): Engine<Module> {
    return (this.engine ??= this.load());
  }

  private load(): Engine<Module> {
    const compiled = (this.compiled ??= compile(this.wasm));
    let failure: { cause: unknown } | undefined;
    const module = this.createModule({
      instantiateWasm(
        imports: WebAssembly.Imports,
        done: (instance: WebAssembly.Instance) => void,
      ) {
        // Emscripten calls this inside a promise, which would keep an error from the caller.
        try {
          done(new WebAssembly.Instance(compiled, imports));
        } catch (cause) {
          failure = { cause };
        }
      },
      // An abort loses the stack and the allocations of its call, so later calls get a new instance.
      onAbort: (cause: unknown) => {
        this.engine = undefined;
        const fault = /OOM|memory/.test(String(cause))
          ? "ran out of memory for this input"
          : `stopped: ${String(cause)}`;
        throw new Error(`sudoku-validator-wasm: WebAssembly ${fault}.`);
      },
    });
    if (failure)
      throw new Error(
        `sudoku-validator-wasm: WebAssembly could not start. (${String(failure.cause)})`,
        failure,
      );
    // V8 finds the functions of a prototype sooner than those of an object built up bit by bit.
    return new Engine(Object.create(module as Module) as Module);
  }
}
