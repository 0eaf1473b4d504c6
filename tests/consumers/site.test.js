// The site where a browser's own setting switches WebAssembly off. tests/web covers the rest.
import assert from "node:assert/strict";
import { test } from "node:test";
import { siteFolder } from "../../web/scripts/build-site.js";
import { host, readPage } from "./support/browsers.js";

test("the site says what it needs where WebAssembly is switched off", async (t) => {
  const url = await host(t, siteFolder);
  const read = () => document.querySelector("main").innerText;
  const text = await readPage("firefox", url, read, { "javascript.options.wasm": false });
  assert.match(text, /needs WebAssembly/);
});
