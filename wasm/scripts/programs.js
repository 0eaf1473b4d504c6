import { spawnSync } from "node:child_process";
import { accessSync, constants } from "node:fs";
import { delimiter, join } from "node:path";
import { TaskError, root } from "./project.js";

/** @typedef {{ env?: Record<string, string>, cwd?: string, quiet?: boolean }} RunOptions */

/**
 * The path of the first of `names` that is on PATH.
 * @param {string[]} names
 * @returns {string | undefined}
 */
export function findProgram(...names) {
  const folders = (process.env["PATH"] ?? "").split(delimiter).filter(Boolean);
  return names.flatMap((name) => folders.map((folder) => join(folder, name))).find(isExecutable);
}

/** @param {string} path */
export function isExecutable(path) {
  try {
    accessSync(path, constants.X_OK);
    return true;
  } catch {
    return false;
  }
}

/**
 * Runs a program and throws if it fails. Its output goes to standard error, which keeps standard
 * output free for `npm pack --json` and the like; with `quiet` it is shown only on failure.
 * @param {string} program
 * @param {string[]} args
 * @param {RunOptions} [options]
 */
export function run(program, args, { env, cwd = root, quiet = false } = {}) {
  const result = spawnSync(program, args, {
    cwd,
    env: { ...process.env, ...env },
    stdio: quiet ? "pipe" : ["inherit", 2, 2],
    encoding: "utf8",
    maxBuffer: Infinity,
  });
  if (result.status === 0) return;
  const output = quiet ? (result.stdout ?? "") + (result.stderr ?? "") : "";
  const cause = result.error?.message ?? result.signal ?? `exit status ${result.status}`;
  throw new TaskError(`${output}${[program, ...args].join(" ")}\nfailed: ${cause}`);
}

/**
 * What a program prints, or undefined if it fails.
 * @param {string} program
 * @param {string[]} args
 */
export function outputOf(program, args) {
  const result = spawnSync(program, args, { cwd: root, encoding: "utf8" });
  return result.status === 0 ? result.stdout : undefined;
}
