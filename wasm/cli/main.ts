#!/usr/bin/env node
import { HELP, UsageError, parseArguments } from "./arguments.js";
import { ExitStatus, checkFiles } from "./check.js";
import { printable } from "./output.js";
import { Printer } from "./printer.js";

/** Set by the build. */
declare const PACKAGE_VERSION: string;

async function main(): Promise<ExitStatus> {
  const { values: flags, positionals } = parseArguments(process.argv.slice(2));
  if (flags.help || flags.version) {
    process.stdout.write(flags.help ? HELP : `${PACKAGE_VERSION}\n`);
    return ExitStatus.Passed;
  }
  if (positionals.length === 0 && process.stdin.isTTY) {
    process.stderr.write(
      "Paste a grid, then press Ctrl+D on a new line. --help lists the options.\n",
    );
  }
  return checkFiles(positionals.length > 0 ? positionals : ["-"], flags, new Printer(flags));
}

function fail(error: unknown): never {
  // The reader has gone, as `head` does, and wants no more.
  if ((error as NodeJS.ErrnoException).code === "EPIPE") process.exit(ExitStatus.Passed);
  const hint = error instanceof UsageError ? " See sudoku-validator --help." : "";
  process.stderr.write(`sudoku-validator: ${printable((error as Error).message)}${hint}\n`);
  process.exit(ExitStatus.Trouble);
}

process.stdout.on("error", fail);
process.stderr.on("error", fail);
main().then((status) => (process.exitCode = status), fail);
