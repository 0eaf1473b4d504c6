import assert from "node:assert/strict";
import { copyFileSync } from "node:fs";
import { describe, test } from "node:test";
import { createContext, runInContext } from "node:vm";
import { host, inChromium, inFirefox } from "./support/browsers.js";
import { EXPECTED } from "./support/expected.js";
import { STRICT_POLICY, pageOf } from "./support/pages.js";
import { PACKAGE_NAME, createApp } from "./support/project.js";

const LIBRARY = "sudoku-validator.min.js";

const app = createApp("browser");
copyFileSync(app.resolve("node_modules", PACKAGE_NAME, "dist", LIBRARY), app.resolve(LIBRARY));

function hostPage(t, policy) {
  app.write(
    "index.html",
    pageOf([LIBRARY, "exercise.js", "report.js", "script-page.js"], { policy }),
  );
  return host(t, app.path);
}

for (const [name, open] of Object.entries({ Chromium: inChromium, Firefox: inFirefox })) {
  describe(name, () => {
    test(`a page under ${STRICT_POLICY} runs it, and so does its worker`, async (t) => {
      const url = await hostPage(t, STRICT_POLICY);
      assert.deepEqual(await open(url), { page: EXPECTED, worker: EXPECTED });
    });

    test("a page whose policy blocks WebAssembly is told what to add", async (t) => {
      const { error } = await open(await hostPage(t, "script-src 'self'"));
      assert.match(error, /Content Security Policy, add 'wasm-unsafe-eval' to its script-src/);
    });
  });
}

test("a browser with WebAssembly switched off is told so", async (t) => {
  const { error } = await inFirefox(await hostPage(t), { "javascript.options.wasm": false });
  assert.match(error, /WebAssembly is missing or switched off/);
});

test("the script adds one global, and needs none to load", () => {
  const context = createContext();
  runInContext(app.read(LIBRARY), context);
  assert.deepEqual(Object.keys(context), ["SudokuValidator"]);
});
