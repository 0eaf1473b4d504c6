import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { run } from "../programs.js";
import { root } from "../project.js";

/** @typedef {{ packages: Record<string, { version?: string, optional?: boolean }> }} Lock */

/** @param {string} path @returns {Lock["packages"]} */
function packagesIn(path) {
  if (!existsSync(path)) return {};
  return /** @type {Lock} */ (JSON.parse(readFileSync(path, "utf8"))).packages;
}

/**
 * Installs the packages of the lock file in `folder`, unless they are there.
 * @param {string} folder
 * @param {string} description What is fetched and how large it is.
 */
export function ensureLocked(folder, description) {
  // npm writes this record last, so an interrupted install has none.
  const installed = packagesIn(join(folder, "node_modules", ".package-lock.json"));
  const isComplete = Object.entries(packagesIn(join(folder, "package-lock.json"))).every(
    ([path, { version, optional }]) => !path || optional || installed[path]?.version === version,
  );
  if (isComplete) return;
  console.error(`Fetching ${description} with npm ci.`);
  // No tool needs its install script, and `prepare` must not start this build again.
  const args = ["ci", "--include=dev", "--ignore-scripts", "--no-audit", "--no-fund"];
  // During `npm install -g`, this npm would inherit the flag.
  run("npm", [...args, "--global=false", "--location=project"], { cwd: folder });
}

export const ensureNodeModules = () => ensureLocked(root, "the development dependencies (250 MB)");
