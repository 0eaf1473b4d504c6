import { parseArgs } from "node:util";
import type { Options } from "../src/index.js";

/** A wrong call, which its message explains. */
export class UsageError extends Error {}

export const HELP = `Usage: sudoku-validator [options] [file...]

Checks each Sudoku in the files, or in standard input, and prints true or false
for each. Reasons go to standard error. "-" is standard input, and gzip files
are unpacked.

Checking:
  --unique             require each puzzle to have exactly one solution
  --puzzle FILE        require each grid to keep the givens in FILE
  --timeout-ms MS      the time for each search (default 1000, or Infinity)

Rules:
  --size N             accept only grids of N rows, 4 to 25
  --box RxC            boxes of R rows and C columns, such as 3x2
  --alphabet SYMBOLS   the symbols for 1 to N, such as 0123456789ABCDEF
  --diagonals          Sudoku X: the long diagonals may not repeat a value
  --regions LABELS     jigsaw regions: a label for each cell, or a file of them
  --extra-houses JSON  more houses, as cell indexes from 0: [[0,10,20],[8,16]]

Output:
  --summary            print the counts for each status in place of the lines
  --json               print JSON Lines
  -h, --help           print this help
  -v, --version        print the version

Exit status: 0 if all passed, 1 if some failed, 2 if something was unreadable
or the call was wrong.
`;

const FLAGS = {
  unique: { type: "boolean" },
  puzzle: { type: "string" },
  "timeout-ms": { type: "string" },
  size: { type: "string" },
  box: { type: "string" },
  alphabet: { type: "string" },
  diagonals: { type: "boolean" },
  regions: { type: "string" },
  "extra-houses": { type: "string" },
  summary: { type: "boolean" },
  json: { type: "boolean" },
  help: { type: "boolean", short: "h" },
  version: { type: "boolean", short: "v" },
} as const;

export type Flags = ReturnType<typeof parseArguments>["values"];

export function parseArguments(args: string[]) {
  try {
    return parseArgs({ args, options: FLAGS, allowPositionals: true });
  } catch (error) {
    // Node goes on to explain how to pass a file whose name starts with a dash.
    throw new UsageError(`${(error as Error).message.split(/\.\s/)[0] ?? ""}.`);
  }
}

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
export function optionsOf(flags: Flags): Options {
  const { size, box, alphabet, diagonals, regions } = flags;
  const { "timeout-ms": timeout, "extra-houses": houses } = flags;
  return {
    size: size === undefined ? undefined : toNumber("size", size),
    box: box === undefined ? undefined : toBox(box),
    alphabet,
    diagonals,
    regions,
    extraHouses: houses === undefined ? undefined : toHouses(houses),
    timeoutMs: timeout === undefined ? undefined : toNumber("timeout-ms", timeout),
  };
}
