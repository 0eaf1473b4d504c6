import assert from "node:assert/strict";
import { copyFileSync, cpSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, before, describe, it } from "node:test";
import { siteFolder } from "../../../web/scripts/build-site.js";
import { serve } from "../../../web/scripts/serve.js";
import { chosenBrowsers } from "../../scripts/browsers.js";
import { launch } from "./browser.js";
import { User } from "./user.js";

export const PHONE = { width: 360, height: 640 };

/** Only Chromium can play a touch screen. The others meet a phone's size in layout.test.js. */
const DEVICES = [
  ...chosenBrowsers().map((browser) => ({ browser, screen: "desktop" })),
  ...chosenBrowsers().flatMap((browser) =>
    browser === "chromium" ? { browser, screen: "phone" } : [],
  ),
];

/** A copy of the site whose page runs probe.js first, and an empty page beside it. */
function copySite() {
  const folder = mkdtempSync(join(tmpdir(), "sudoku-site-"));
  cpSync(siteFolder, folder, { recursive: true });
  copyFileSync(new URL("probe.js", import.meta.url), join(folder, "probe.js"));
  const page = readFileSync(join(folder, "index.html"), "utf8");
  writeFileSync(
    join(folder, "index.html"),
    page.replace("<script", '<script src="probe.js"></script>$&'),
  );
  writeFileSync(join(folder, "empty.html"), "<!doctype html><title>Empty</title>");
  return folder;
}

/**
 * Declares tests that run on each device, each on a freshly loaded page with nothing saved. The
 * site is served from a sub-path, and a script error or a breach of its policy fails the test.
 */
export function onEachDevice(declare) {
  for (const { browser, screen } of DEVICES) {
    describe(`${browser} on a ${screen}`, () => {
      let folder, server, session;
      before(async () => {
        folder = copySite();
        server = await serve(folder, { base: "/a/b/" });
        session = await launch(browser, screen === "phone" ? { touchScreen: PHONE } : {});
        await session.driver.manage().window().setRect({ width: 1280, height: 860 });
      });
      after(async () => {
        await session?.close();
        server?.close();
        rmSync(folder, { recursive: true });
      });

      const test = (name, run) =>
        it(name, async () => {
          const user = new User(session.driver, server.url, folder);
          await user.visit("empty.html");
          await user.run(() => {
            localStorage.clear();
            sessionStorage.clear();
            window.name = "";
          });
          await user.visit();
          await run(user);
          assert.equal(await user.run(() => window.name), "");
        });
      declare(test, { browser, screen });
    });
  }
}
