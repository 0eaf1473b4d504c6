import { existsSync } from "node:fs";
import { type Fields, type Options, type Rule, decodeText, parse } from "../src/index.js";
import { type Flags, UsageError } from "./arguments.js";
import { Input, describeFileError } from "./files.js";

/** More than `parse` takes, so that it can refuse the file. */
const MOST_FILE_BYTES = 17 << 20;

function toNumber(flag: string, text: string): number {
  if (/^(\d+(\.\d+)?|Infinity)$/.test(text)) return Number(text);
  throw new UsageError(`--${flag} takes a number, not "${text}".`);
}

function toBox(text: string): [number, number] {
  const match = /^(\d+)[x×,](\d+)$/i.exec(text);
  if (match) return [Number(match[1]), Number(match[2])];
  throw new UsageError(`--box takes rows and columns, such as 2x3, not "${text}".`);
}

function toHouses(text: string): number[][] {
  try {
    return JSON.parse(text) as number[][];
  } catch {
    throw new UsageError(`--extra-houses takes JSON, such as [[0,10,20]], not "${text}".`);
  }
}

/** The options that flags give by themselves, without a file. The package checks what they say. */
function optionsOf(flags: Flags): Options {
  const { size, box, alphabet, diagonals, regions } = flags;
  const { "timeout-ms": timeout, "extra-houses": houses } = flags;
  return {
    size: size === undefined ? undefined : toNumber("size", size),
    box: box === undefined ? undefined : toBox(box),
    alphabet,
    diagonals,
    regions,
    extraHouses: houses?.flatMap(toHouses),
    timeoutMs: timeout === undefined ? undefined : toNumber("timeout-ms", timeout),
  };
}

/** The package's errors about options, as errors about flags. */
function checked<T>(task: () => T): T {
  try {
    return task();
  } catch (error) {
    if (error instanceof TypeError || error instanceof RangeError)
      throw new UsageError(error.message);
    throw error;
  }
}

async function readText(path: string): Promise<string> {
  const chunks = [];
  let length = 0;
  for await (const chunk of new Input(path).chunks()) {
    chunks.push(Buffer.from(chunk));
    if ((length += chunk.length) > MOST_FILE_BYTES) throw new UsageError(`${path} is too large.`);
  }
  return decodeText(Buffer.concat(chunks));
}

async function readRules(path: string): Promise<Rule[]> {
  const text = await readText(path);
  try {
    const rules = JSON.parse(text) as Rule[];
    parse("", { rules });
    return rules;
  } catch (error) {
    const cause = error instanceof SyntaxError ? "It is not JSON. " : "";
    throw new UsageError(`${path}: ${cause}${(error as Error).message.replace(/\.?$/, ".")}`);
  }
}

/** As text, since a grid would lose its symbols, its rules, and whether its boxes were drawn. */
async function readPuzzle(path: string, options: Options): Promise<string> {
  const text = await readText(path);
  const records = parse(text, options);
  for (const record of records) {
    if (record.status === "unreadable") {
      throw new UsageError(`${path}:${record.error.line ?? 1}: ${record.error.message}`);
    }
  }
  if (records.length === 1) return text;
  throw new UsageError(`${path} holds ${records.length} records; --puzzle takes one.`);
}

async function fromFile<T>(path: string, read: () => Promise<T>): Promise<T> {
  try {
    return await read();
  } catch (error) {
    const cause = describeFileError(error);
    throw cause === undefined ? error : new UsageError(`${path}: ${cause}`);
  }
}

export function fieldsOf(flags: Flags): Fields {
  return {
    puzzle: flags["puzzle-field"],
    answer: flags["answer-field"],
    id: flags["id-field"],
    reference: flags["reference-field"],
    group: flags.by,
    ignore: flags["ignore-field"],
  };
}

export async function readOptions(flags: Flags): Promise<Options> {
  const options = optionsOf(flags);
  const { regions, puzzle } = flags;
  if (regions !== undefined && existsSync(regions)) {
    options.regions = await fromFile(regions, () => readText(regions));
  }
  for (const path of flags.rules ?? []) {
    options.rules = [...(options.rules ?? []), ...(await fromFile(path, () => readRules(path)))];
  }
  checked(() => parse("", options));
  if (puzzle !== undefined)
    options.puzzle = await fromFile(puzzle, () => readPuzzle(puzzle, options));
  return options;
}
