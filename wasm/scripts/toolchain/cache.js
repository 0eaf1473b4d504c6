import { existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";

const userCache =
  process.env["XDG_CACHE_HOME"] ||
  join(homedir(), process.platform === "darwin" ? "Library/Caches" : ".cache");

export const cacheFolder = join(userCache, "sudoku-validator-wasm");

/** @param {string} name */
const stampOf = (name) => join(cacheFolder, name, ".installed");

/** @param {string} name */
export const isCached = (name) => existsSync(stampOf(name));

/**
 * The cache's folder `name`, which `install` fills the first time. The folder is trusted only once
 * it holds a stamp, which is written last, so an interrupted install is redone.
 * @param {string} name
 * @param {string} description What is fetched and how large it is.
 * @param {(folder: string) => void} install
 */
export function cached(name, description, install) {
  const folder = join(cacheFolder, name);
  if (isCached(name)) return folder;

  whileLocked(name, () => {
    if (isCached(name)) return;
    console.error(`Fetching ${description} into ${folder}. This happens once.`);
    rmSync(folder, { recursive: true, force: true });
    install(folder);
    writeFileSync(stampOf(name), "");
  });
  return folder;
}

/**
 * Runs `task` once no other process is running a task of the same `name`.
 * @param {string} name
 * @param {() => void} task
 */
export function whileLocked(name, task) {
  mkdirSync(cacheFolder, { recursive: true });
  const lock = join(cacheFolder, `${name}.lock`);
  acquire(lock);
  try {
    task();
  } finally {
    rmSync(lock, { force: true });
  }
}

/**
 * Waits for the process that holds the lock, and takes over from one that has died.
 * @param {string} lock
 */
function acquire(lock) {
  for (let waited = false; ; waited = true) {
    try {
      writeFileSync(lock, String(process.pid), { flag: "wx" });
      return;
    } catch (error) {
      if (/** @type {NodeJS.ErrnoException} */ (error).code !== "EEXIST") throw error;
    }
    Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 500);
    if (!isHeld(lock)) rmSync(lock, { force: true });
    else if (!waited) console.error(`Waiting for another install, which holds ${lock}.`);
  }
}

/** @param {string} lock */
function isHeld(lock) {
  try {
    const owner = Number(readFileSync(lock, "utf8"));
    return owner > 0 && owner !== process.pid && process.kill(owner, 0);
  } catch {
    return false;
  }
}
