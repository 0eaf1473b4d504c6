// Needs either the DOM library or Node's types.
import { checkAll } from "sudoku-validator-wasm";

checkAll(new Blob([""]), { signal: new AbortController().signal });
checkAll(new Blob([""]).stream());
checkAll(new ReadableStream<Uint8Array>());
// @ts-expect-error: a stream of numbers is no source.
checkAll(new ReadableStream<number>());
