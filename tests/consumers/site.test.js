// The site in Firefox. tests/web covers it in depth, in Chromium.
import assert from "node:assert/strict";
import { cpSync } from "node:fs";
import { test } from "node:test";
import { siteFolder } from "../../wasm/scripts/build-site.js";
import { fromRoot } from "../../wasm/scripts/project.js";
import { host, inFirefox } from "./support/browsers.js";
import { pageOf } from "./support/pages.js";
import { Folder } from "./support/project.js";

const site = new Folder();
cpSync(siteFolder, site.path, { recursive: true });
cpSync(fromRoot("tests", "consumers", "app", "browser"), site.path, { recursive: true });
site.write("driver.html", pageOf(["report.js", "site-driver.js"]));

test("the site judges grids, and searches in its worker", async (t) => {
  const { solved, broken, puzzle } = await inFirefox(`${await host(t, site.path)}driver.html`);
  assert.match(solved, /^Solved/);
  assert.match(broken, /^Breaks the rules/);
  assert.match(puzzle, /exactly one solution/);
});

test("the site says what it needs where WebAssembly is switched off", async (t) => {
  const url = `${await host(t, site.path)}driver.html`;
  const { unsupported } = await inFirefox(url, { "javascript.options.wasm": false });
  assert.match(unsupported, /needs WebAssembly/);
});
