import { existsSync, readFileSync } from "node:fs";
import { run } from "../programs.js";
import { fromRoot } from "../project.js";

/** @typedef {{ packages: Record<string, { version?: string, optional?: boolean }> }} Lock */

/** @param {string} path @returns {Lock["packages"]} */
function packagesIn(path) {
  if (!existsSync(path)) return {};
  return /** @type {Lock} */ (JSON.parse(readFileSync(path, "utf8"))).packages;
}

/** Installs the development dependencies unless they match the lock file. */
export function ensureNodeModules() {
  // npm writes this record last, so an interrupted install has none.
  const installed = packagesIn(fromRoot("node_modules", ".package-lock.json"));
  const isComplete = Object.entries(packagesIn(fromRoot("package-lock.json"))).every(
    ([path, { version, optional }]) => !path || optional || installed[path]?.version === version,
  );
  if (isComplete) return;
  console.error("Fetching the development dependencies with npm ci (about 250 MB).");
  // Without --ignore-scripts, `prepare` would start this build again.
  run("npm", ["ci", "--include=dev", "--ignore-scripts", "--no-audit", "--no-fund"]);
}
