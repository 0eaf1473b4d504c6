import assert from "node:assert/strict";
import { after, before, describe, it } from "node:test";
import { isDeepStrictEqual } from "node:util";
import { siteFolder } from "../../../wasm/scripts/build-site.js";
import { serve } from "../../../wasm/scripts/serve.js";
import { launchBrowser } from "./browser.js";

/** Only a failing test waits this long, so it can be generous to a loaded machine. */
const PATIENCE_MS = 30_000;

const SCREENS = {
  desktop: { viewport: { width: 1280, height: 720 } },
  phone: { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true },
};

/** Waits until `read` gives `expected`, which is a value or a pattern. */
export async function eventually(read, expected) {
  const deadline = Date.now() + PATIENCE_MS;
  for (;;) {
    const actual = await read();
    const isPattern = expected instanceof RegExp;
    if (isPattern ? expected.test(actual) : isDeepStrictEqual(actual, expected)) return;
    if (Date.now() > deadline) (isPattern ? assert.match : assert.deepEqual)(actual, expected);
    await new Promise((resolve) => setTimeout(resolve, 20));
  }
}

/** The page as a user meets it: by roles, names and what is on the board. */
function userOf(page, url, screen) {
  const cells = page.getByRole("gridcell");
  const button = (name) => page.getByRole("button", { name, exact: true });
  const textBox = page.getByRole("textbox", { name: "Grid as text" });
  const activate = (target) => (screen === "phone" ? target.tap() : target.click());
  const board = () => cells.evaluateAll((all) => all.map((c) => c.textContent || ".").join(""));
  return {
    page,
    url,
    screen,
    button,
    textBox,
    activate,
    cell: (index) => cells.nth(index),
    press: (name) => activate(button(name)),
    openRules: () => activate(page.getByText("Size and rules")),
    seesVerdict: (pattern) => eventually(() => page.getByRole("status").innerText(), pattern),
    seesBoard: (grid) => eventually(board, grid),
    seesText: (text) => page.getByText(text).waitFor(),
    /** Waits until exactly these cells match the selector. */
    seesCells: (selector, indexes) =>
      eventually(
        () =>
          cells.evaluateAll((all, s) => all.flatMap((c, i) => (c.matches(s) ? i : [])), selector),
        indexes,
      ),
    async paste(text) {
      await page.evaluate((copied) => navigator.clipboard.writeText(copied), text);
      await page.keyboard.press("ControlOrMeta+v");
    },
    async openFile(name, content) {
      const chooser = page.waitForEvent("filechooser");
      await activate(button("Open a file"));
      await (
        await chooser
      ).setFiles({ name, mimeType: "text/plain", buffer: Buffer.from(content) });
    },
  };
}

/** Opens a tab that notes each script error, CSP violation and request that leaves the site. */
async function openTab(browser, device, url) {
  const permissions = ["clipboard-read", "clipboard-write"];
  const context = await browser.newContext({ ...device, permissions });
  context.setDefaultTimeout(PATIENCE_MS);
  const faults = [];
  context.on("weberror", (error) => faults.push(error.error().stack));
  context.on("console", (line) => line.type() === "error" && faults.push(line.text()));
  context.on("request", (request) => {
    const isOwn = [url, "blob:", "file:"].some((start) => request.url().startsWith(start));
    if (!isOwn) faults.push(`Requested ${request.url()}`);
  });
  return { context, faults, page: await context.newPage() };
}

/**
 * Declares tests that run at desktop and at phone size, each on a freshly loaded page with nothing
 * saved. The site is served from a sub-path, and any fault that the tab notes fails the test.
 */
export function onEachScreen(declare) {
  let browser, server;
  let visits = 0;
  before(async () => {
    [browser, server] = await Promise.all([launchBrowser(), serve(siteFolder, { base: "/a/b/" })]);
  });
  after(async () => {
    server?.close();
    await browser?.close();
  });

  for (const [screen, device] of Object.entries(SCREENS)) {
    // A new tab costs as much as a test, so one that passes hands its tab to the next.
    let spareTab;
    const test = (name, run, options = {}) =>
      it(name, options, async () => {
        const tab = spareTab ?? (await openTab(browser, device, server.url));
        spareTab = undefined;
        // A new query makes this a visit, not a reload that would restore the scroll position.
        const url = `${server.url}?visit=${++visits}`;
        await tab.page.goto(url);
        await run(userOf(tab.page, url, screen));
        assert.deepEqual(tab.faults, []);
        await tab.page.evaluate(() => localStorage.clear());
        spareTab = tab;
      });
    describe(`on a ${screen}`, () => {
      after(() => spareTab?.context.close());
      declare(test, screen);
    });
  }
}
