import { realpathSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

export const root = fileURLToPath(new URL("../..", import.meta.url));

/** @param {string[]} parts */
export const fromRoot = (...parts) => join(root, ...parts);

/** A failure that its message explains in full, so that no stack is printed. */
export class TaskError extends Error {}

/**
 * Runs `task` if the module at `url` is the program that Node was started with.
 * @param {string} url
 * @param {() => unknown} task
 */
export function whenMain(url, task) {
  if (!process.argv[1] || realpathSync(process.argv[1]) !== fileURLToPath(url)) return;
  Promise.resolve()
    .then(task)
    .catch((/** @type {unknown} */ error) => {
      console.error(error instanceof TaskError ? `\n${error.message}` : error);
      process.exitCode = 1;
    });
}
