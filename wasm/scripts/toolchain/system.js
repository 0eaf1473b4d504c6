// The tools that come from the system's package manager.
import { spawnSync } from "node:child_process";
import { existsSync } from "node:fs";
import { join } from "node:path";
import { isatty } from "node:tty";
import { findProgram, run } from "../programs.js";
import { TaskError } from "../project.js";
import { whileLocked } from "./cache.js";
import { condaPrefix, hasConda } from "./conda.js";

/** @typedef {{ apt: string, brew: string }} Packages */

const usesBrew = process.platform === "darwin";

/** @param {Packages} packages */
const commandFor = ({ apt, brew }) =>
  usesBrew ? `brew install ${brew}` : `sudo apt-get install ${apt}`;

const isRoot = () => process.getuid?.() === 0;

/** Root and CI may change the machine unasked. Anyone else is asked, or given the command. */
const mayInstall = () => isRoot() || !["", "0", "false"].includes(process.env["CI"] ?? "");

/**
 * What `find` gives, after installing `packages` if it gives nothing.
 * @template T
 * @param {string} description
 * @param {() => T | undefined} find
 * @param {Packages} packages
 * @returns {T}
 */
export function ensure(description, find, packages) {
  if (find() === undefined && install(description, packages) && find() === undefined) {
    throw new TaskError(`${description} was installed, but cannot be found.`);
  }
  const found = find();
  if (found !== undefined) return found;
  const command = commandFor(packages);
  throw new TaskError(`${description} is missing. Install it, then try again:\n\n  ${command}`);
}

/** @param {string} question */
function userAgrees(question) {
  if (!isatty(0) || !isatty(2)) return false;
  process.stderr.write(`${question} [y/N] `);
  const { stdout } = spawnSync("head", ["-n", "1"], { stdio: ["inherit"], encoding: "utf8" });
  return /^y(es)?$/i.test(stdout.trim());
}

/**
 * Returns whether it could and might.
 * @param {string} description
 * @param {Packages} packages
 */
function install(description, packages) {
  if (!findProgram(usesBrew ? "brew" : "apt-get")) return false;
  const question = `${description} is missing. Run \`${commandFor(packages)}\`?`;
  if (!mayInstall() && !userAgrees(question)) return false;

  console.error(`Installing ${description}.`);
  if (usesBrew) {
    run("brew", ["install", ...packages.brew.split(" ")]);
    return true;
  }
  const aptGet = ["env", "DEBIAN_FRONTEND=noninteractive", "apt-get"];
  const [program = "", ...args] = isRoot() ? aptGet : ["sudo", ...aptGet];
  const names = packages.apt.split(" ");
  // apt-get fails while another one runs, and .ci/run starts two scripts that may each need it.
  whileLocked("apt-get", () => {
    run(program, [...args, "update"], { quiet: true });
    run(program, [...args, "install", "-y", "--no-install-recommends", ...names], { quiet: true });
  });
  return true;
}

export function ensureCmake() {
  const found = findProgram("cmake");
  if (found) return found;
  if (hasConda()) return join(condaPrefix("cmake", "3.31", "150 MB"), "bin", "cmake");
  return ensure("CMake (40 MB)", () => findProgram("cmake"), { apt: "cmake", brew: "cmake" });
}

/** The program that runs what CMake generates. */
export const ensureBuildTool = () =>
  ensure("Ninja (1 MB)", () => findProgram("ninja", "make"), { apt: "ninja-build", brew: "ninja" });

/** CMake takes Debian's GoogleTest where it is installed, and otherwise fetches its own. */
export function preferSystemGoogleTest() {
  if (mayInstall() && !usesBrew && !existsSync("/usr/src/googletest")) {
    install("GoogleTest (4 MB)", { apt: "googletest", brew: "" });
  }
}
