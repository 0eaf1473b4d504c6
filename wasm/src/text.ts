import type * as Bound from "#engine";
import { resultOf } from "./ask.js";
import { MOST_TEXT_BYTES, copyGrid, sendGrid } from "./input.js";
import { loader } from "./main-engine.js";
import { PARSE_OPTION_NAMES, copyOptions } from "./main-options.js";
import { checkKeys, copyString } from "./options.js";
import { addDefined, throwIfOptionError } from "./results.js";
import type { FormatOptions, ParseOptions, ParsedRecord, ReadonlyGrid } from "./types.js";
import { isBytes, plainView } from "./values.js";

const STYLES: readonly Bound.FormatOptions["style"][] = ["rows", "line", "frame"];

function recordOf(bound: Bound.ParsedRecord): ParsedRecord {
  const record = resultOf(bound, ({ line }, reading) => Object.assign(reading, { line }));
  return addDefined(record, { id: bound.id }) as ParsedRecord;
}

/**
 * Every record in a text, in order; never an empty list. A record is a grid, or a puzzle with its
 * answer. Bytes may be UTF-8 or UTF-16.
 */
export function parse(text: string | Uint8Array, options: ParseOptions = {}): ParsedRecord[] {
  const input: unknown = isBytes(text) ? plainView(text).subarray(0, MOST_TEXT_BYTES) : text;
  const copy = copyOptions(options, PARSE_OPTION_NAMES);
  const engine = loader.get();
  if (typeof input !== "string" && !isBytes(input)) {
    throwIfOptionError(engine.module.checkOptions(copy));
    const message = "parse takes a string or a Uint8Array.";
    return [
      {
        status: "unreadable",
        error: { code: "wrong-type", message, input: "grid", template: message },
      },
    ];
  }
  const length = isBytes(input)
    ? engine.writeBytes(input)
    : engine.writeText(input, MOST_TEXT_BYTES);
  const records: Bound.ParsedRecord[] = [];
  // Shaping a record may throw, which must not happen in the middle of the core's call.
  engine.module.parse(length, copy, (record) => records.push(record));
  return records.map(recordOf);
}

/**
 * Text that {@link parse} reads back as the same grid, given the same `alphabet`.
 * @throws {RangeError} If `grid` is not a grid, since a string cannot say so.
 */
export function format(grid: ReadonlyGrid, options: FormatOptions = {}): string {
  const copy = copyGrid(grid);
  checkKeys(options, ["style", "alphabet"]);
  const style = options.style ?? "rows";
  const alphabet = copyString("alphabet", options.alphabet);
  if (!STYLES.includes(style))
    throw new RangeError('The style option must be "rows", "line" or "frame".');
  const engine = loader.get();
  const { length, isText, other } = sendGrid(engine, copy);
  const { text, error } = engine.module.format(length, isText, other, { style, alphabet });
  if (!error) return text as string;
  throw new (error.code === "wrong-type" ? TypeError : RangeError)(error.message as string);
}

/** The text of a file's bytes, decoded as {@link parse} and `checkAll` decode them. */
export function decodeText(bytes: Uint8Array): string {
  if (!isBytes(bytes)) throw new TypeError("decodeText takes a Uint8Array.");
  const view = plainView(bytes);
  const engine = loader.get();
  return engine.module.decodeText(engine.writeBytes(view));
}
