// Opens a page in a browser, and returns what it hands to app/browser/report.js.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { createInterface } from "node:readline";
import { serve } from "../../../wasm/scripts/serve.js";
import { ensureFirefox } from "../../../wasm/scripts/toolchain/system.js";
import { launchBrowser } from "../../web/support/browser.js";
import { Folder } from "./project.js";

const TIMEOUT_MS = 120_000;

const FIREFOX_PREFERENCES = {
  "devtools.console.stdout.content": true,
  // The pages are on 127.0.0.1, and Firefox is to reach nothing else.
  "network.dns.disabled": true,
  "network.proxy.type": 0,
  "network.trr.mode": 5,
  "network.captive-portal-service.enabled": false,
  "network.connectivity-service.enabled": false,
  "datareporting.policy.dataSubmissionEnabled": false,
  "browser.shell.checkDefaultBrowser": false,
  "browser.startup.homepage_override.mstone": "ignore",
};

/** `start` opens the page, and passes on each line of its console and any failure. */
function awaitReport(start) {
  const log = [];
  let timer;
  return new Promise((resolve, reject) => {
    const fail = (reason) => reject(new Error([reason, ...log].join("\n")));
    timer = setTimeout(fail, TIMEOUT_MS, "The page did not report.");
    start((line) => {
      const [, report] = /\breport:([^"\s]+)/.exec(line) ?? [];
      if (report) resolve(JSON.parse(decodeURIComponent(report)));
      else log.push(line);
    }, fail);
  }).finally(() => clearTimeout(timer));
}

export async function inChromium(url) {
  const browser = await launchBrowser();
  try {
    const page = await browser.newPage();
    return await awaitReport((hear, fail) => {
      page.on("console", (message) => hear(message.text()));
      page.on("pageerror", fail);
      page.goto(url).catch(fail);
    });
  } finally {
    await browser.close();
  }
}

/** Playwright drives only its own patched Firefox, so the system's is started by hand. */
export async function inFirefox(url, preferences = {}) {
  const profile = new Folder();
  const settings = Object.entries({ ...FIREFOX_PREFERENCES, ...preferences }).map(
    ([name, value]) => `user_pref("${name}", ${JSON.stringify(value)});\n`,
  );
  profile.write("user.js", settings.join(""));
  const args = ["--headless", "--no-remote", "--profile", profile.path, url];
  const firefox = spawn(ensureFirefox(), args, { env: { ...process.env, HOME: profile.path } });
  const closed = once(firefox, "close");
  try {
    return await awaitReport((hear, fail) => {
      for (const input of [firefox.stdout, firefox.stderr])
        createInterface({ input }).on("line", hear);
      closed.then(() => fail("Firefox ended early."), fail);
    });
  } finally {
    firefox.kill();
    await closed;
  }
}

/** Serves `folder` until the test ends, and returns its address. */
export async function host(test, folder) {
  const server = await serve(folder);
  test.after(() => server.close());
  return server.url;
}
