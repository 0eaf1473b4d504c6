// The browsers that the tests drive, and their WebDriver servers.
import { readdirSync } from "node:fs";
import { join } from "node:path";
import { findProgram, isExecutable } from "../../wasm/scripts/programs.js";
import { TaskError } from "../../wasm/scripts/project.js";
import { condaPrefix, hasConda } from "../../wasm/scripts/toolchain/conda.js";
import { ensure } from "../../wasm/scripts/toolchain/system.js";

/** @param {string} name @param {string} [program] */
function macApplication(name, program = name) {
  const path = `/Applications/${name}.app/Contents/MacOS/${program}`;
  return isExecutable(path) ? path : undefined;
}

export function ensureChromium() {
  const find = () =>
    findProgram("chromium", "chromium-browser", "google-chrome") ?? macApplication("Google Chrome");
  return {
    browser: ensure("Chromium (300 MB)", find, {
      apt: "chromium fonts-dejavu-core",
      brew: "--cask google-chrome",
    }),
    driver: ensure("ChromeDriver (20 MB)", () => findProgram("chromedriver"), {
      apt: "chromium-driver",
      brew: "--cask chromedriver",
    }),
  };
}

/** Debian has no package of it. */
function ensureGeckodriver() {
  const found = findProgram("geckodriver");
  if (found) return found;
  if (hasConda()) return join(condaPrefix("geckodriver", "0.37.1", "10 MB"), "bin", "geckodriver");
  throw new TaskError("geckodriver is missing. Put it on PATH, or install micromamba to fetch it.");
}

export function ensureFirefox() {
  const find = () => findProgram("firefox-esr", "firefox") ?? macApplication("Firefox", "firefox");
  return {
    browser: ensure("Firefox (250 MB)", find, { apt: "firefox-esr", brew: "--cask firefox" }),
    driver: ensureGeckodriver(),
  };
}

/** WebKitGTK, which has no headless mode and so needs an X server of its own. */
export function ensureWebKit() {
  if (process.platform !== "linux") {
    throw new TaskError(
      "The WebKit tests need Linux. Set BROWSERS=chromium,firefox to leave them out.",
    );
  }
  const findBrowser = () =>
    readdirSync("/usr/lib")
      .map((architecture) => join("/usr/lib", architecture, "webkit2gtk-4.1", "MiniBrowser"))
      .find(isExecutable);
  const packages = { apt: "webkit2gtk-driver xvfb", brew: "" };
  return {
    driver: ensure("WebKit (250 MB)", () => findProgram("WebKitWebDriver"), packages),
    browser: ensure("WebKit's MiniBrowser", findBrowser, packages),
    display: ensure("Xvfb (20 MB)", () => findProgram("Xvfb"), packages),
  };
}

const INSTALLERS = { chromium: ensureChromium, firefox: ensureFirefox, webkit: ensureWebKit };

/** All three, or those that the environment's BROWSERS names, with commas between them. */
export function chosenBrowsers() {
  const names = process.env["BROWSERS"]?.split(",") ?? Object.keys(INSTALLERS);
  const unknown = names.find((name) => !Object.hasOwn(INSTALLERS, name));
  if (unknown === undefined) return /** @type {(keyof typeof INSTALLERS)[]} */ (names);
  throw new TaskError(`No browser "${unknown}". Try ${Object.keys(INSTALLERS).join(", ")}.`);
}

export function ensureBrowsers() {
  for (const name of chosenBrowsers()) INSTALLERS[name]();
}
