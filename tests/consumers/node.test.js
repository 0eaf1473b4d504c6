import assert from "node:assert/strict";
import { describe, test } from "node:test";
import { EXPECTED } from "./support/expected.js";
import { PACKAGE_NAME, createApp, tool } from "./support/project.js";

const app = createApp("node");
const node = (...args) => app.run(process.execPath, args);

test("an ES module imports it", () => {
  assert.deepEqual(JSON.parse(node("import.mjs")), EXPECTED);
});

test("CommonJS requires it", () => {
  assert.deepEqual(JSON.parse(node("require.cjs")), EXPECTED);
});

test("several threads use it at once", () => {
  assert.deepEqual(JSON.parse(node("threads.mjs")), [EXPECTED, EXPECTED, EXPECTED]);
});

test("Jest runs it under jsdom", () => {
  app.run(tool("jest"), [
    "--env=jsdom",
    "--no-watchman",
    `--cacheDirectory=${app.resolve("cache")}`,
  ]);
  const results = JSON.parse(app.read("results.json"));
  // jsdom has no ReadableStream to try.
  results.checkAll.stream = EXPECTED.checkAll.stream;
  assert.deepEqual(results, EXPECTED);
});

for (const loader of ["import", "require"]) {
  test(`${loader} compiles nothing, and no global, handler or timer is ever added`, () => {
    const { before, loaded, used } = JSON.parse(node("footprint.mjs", loader));
    assert.deepEqual(loaded, before);
    assert.deepEqual(used, { ...before, compiled: 1 });
  });
}

const lacks = {
  WebAssembly: { flags: ["--jitless"], message: /WebAssembly is missing.* Use Node 20/ },
  SIMD: {
    flags: process.arch === "x64" ? ["--no-enable-sse4-1"] : ["--require=./refuse-simd.cjs"],
    message: /has no SIMD.* Use Node 20/,
  },
};

for (const [feature, { flags, message }] of Object.entries(lacks)) {
  describe(`without ${feature}`, () => {
    test("each call says so, and names the cure", () => {
      const [thrown, rejected] = node(...flags, "first-call.mjs").split("\n");
      assert.match(thrown, message);
      assert.equal(rejected, thrown);
    });

    test("the command line says so, and gives no verdict", () => {
      const args = [...flags, `node_modules/${PACKAGE_NAME}/dist/cli.cjs`];
      const { status, stdout, stderr } = app.attempt(process.execPath, args, "1234341221434321");
      assert.deepEqual({ status, stdout }, { status: 2, stdout: "" });
      assert.match(stderr, message);
    });
  });
}
