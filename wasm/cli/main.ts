#!/usr/bin/env node
import { HELP, UsageError, parseArguments } from "./arguments.js";
import { ExitStatus, checkFiles } from "./check.js";
import { printable } from "./output.js";
import { Printer } from "./printer.js";

/** Set by the build. */
declare const PACKAGE_VERSION: string;

async function main(): Promise<void> {
  const { values: flags, positionals } = parseArguments(process.argv.slice(2));
  if (flags.help || flags.version) {
    process.stdout.write(flags.help ? HELP : `${PACKAGE_VERSION}\n`);
    return;
  }
  if (positionals.length === 0 && process.stdin.isTTY) {
    process.stderr.write(
      "Paste a grid, then press Ctrl+D on a new line. --help lists the options.\n",
    );
  }
  await checkFiles(positionals.length > 0 ? positionals : ["-"], flags, new Printer(flags));
}

function fail(error: unknown): never {
  // The reader has gone, as `head` does. The status is that of the records so far.
  if ((error as NodeJS.ErrnoException).code === "EPIPE") process.exit();
  const hint = error instanceof UsageError ? " See sudoku-validator --help." : "";
  process.stderr.write(`sudoku-validator: ${printable((error as Error).message)}${hint}\n`);
  process.exit(ExitStatus.Trouble);
}

process.stdout.on("error", fail);
process.stderr.on("error", fail);
main().catch(fail);
