import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { fromRoot } from "../../wasm/scripts/project.js";
import { Folder, pack, tool } from "./support/project.js";

test("publint has not even a suggestion", () => {
  assert.match(new Folder().run(tool("publint"), ["run", pack(), "--strict"]), /All good/);
});

test("the types are right under every kind of module resolution", () => {
  const output = new Folder().run(tool("attw"), [pack(), "--no-definitely-typed"]);
  assert.match(output, /No problems found/);
});

for (const lock of ["package-lock.json", "tests/consumers/package-lock.json"]) {
  test(`${lock} names no registry`, () => {
    const { packages } = JSON.parse(readFileSync(fromRoot(lock), "utf8"));
    const resolved = Object.keys(packages).filter((path) => packages[path].resolved);
    assert.deepEqual(resolved, [], "Run npm install --omit-lockfile-registry-resolved.");
  });
}
