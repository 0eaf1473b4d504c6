// Projects outside the checkout that install the package as a user would.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { cpSync, mkdtempSync, readFileSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fromRoot, root } from "../../../wasm/scripts/project.js";

export const PACKAGE_NAME = "sudoku-validator-wasm";

/** Long enough for an install from git, which compiles the C++. */
const TIMEOUT_MS = 20 * 60_000;

/** What `npm test` and the test runner leave in the environment, and a user's shell would lack. */
const INHERITED = /^(npm_(package_|lifecycle_|command|config_local_prefix)|INIT_CWD|NODE_TEST_)/;
const env = Object.fromEntries(
  Object.entries(process.env).filter(([name]) => !INHERITED.test(name)),
);

/** The path of a program from this suite's own package.json. */
export const tool = (name) => fromRoot("tests", "consumers", "node_modules", ".bin", name);

/** A folder that is removed when the tests of this file end. */
export class Folder {
  path = realpathSync(mkdtempSync(join(tmpdir(), "sudoku-consumer-")));

  constructor() {
    process.on("exit", () => rmSync(this.path, { recursive: true, force: true }));
  }

  resolve(...parts) {
    return join(this.path, ...parts);
  }

  read(name) {
    return readFileSync(this.resolve(name), "utf8");
  }

  write(name, text) {
    writeFileSync(this.resolve(name), text);
  }

  /** Runs a program here, whatever its exit status. */
  attempt(program, args, input = "") {
    const options = { cwd: this.path, env, input, encoding: "utf8", timeout: TIMEOUT_MS };
    const { error, status, stdout, stderr } = spawnSync(program, args, options);
    assert.ifError(error);
    return { status, stdout, stderr };
  }

  /** Runs a program that must succeed, and returns its standard output. */
  run(program, args, input) {
    const { status, stdout, stderr } = this.attempt(program, args, input);
    assert.equal(status, 0, `${program} ${args.join(" ")} failed:\n${stdout}${stderr}`);
    return stdout;
  }
}

let tarball;

/** The path of the tarball of dist/ as it stands, which `npm test` has just built. */
export function pack() {
  if (tarball) return tarball;
  const folder = new Folder();
  const [{ filename }] = JSON.parse(
    folder.run("npm", ["pack", root, "--ignore-scripts", "--json"]),
  );
  return (tarball = folder.resolve(filename));
}

/** An empty project after `npm install <source>`. */
export function install(source) {
  const project = new Folder();
  project.write("package.json", JSON.stringify({ name: "consumer", private: true }));
  project.run("npm", ["install", "--no-audit", "--no-fund", source]);
  return project;
}

/** A project that has installed the tarball, and holds app/exercise.js and the files of `app`. */
export function createApp(app) {
  const project = install(pack());
  const apps = fromRoot("tests", "consumers", "app");
  cpSync(join(apps, "exercise.js"), project.resolve("exercise.js"));
  cpSync(join(apps, app), project.path, { recursive: true });
  return project;
}
