// Opens a page in a browser, and returns what it hands to app/browser/report.js.
import { serve } from "../../../web/scripts/serve.js";
import { launch } from "../../web/support/browser.js";

const TIMEOUT_MS = 120_000;

/** Opens a page, and returns the first thing that `read`, which runs in it, finds. */
export async function readPage(browser, url, read, preferences) {
  const { driver, close } = await launch(browser, { preferences });
  try {
    await driver.get(url);
    return await driver.wait(() => driver.executeScript(read), TIMEOUT_MS, "The page is silent.");
  } finally {
    await close();
  }
}

const reportIn = (browser) => async (url, preferences) =>
  JSON.parse(
    await readPage(browser, url, () => document.documentElement.dataset.report, preferences),
  );

export const inChromium = reportIn("chromium");
export const inFirefox = reportIn("firefox");

/** Serves `folder` until the test ends, and returns its address. */
export async function host(test, folder) {
  const server = await serve(folder);
  test.after(() => server.close());
  return server.url;
}
