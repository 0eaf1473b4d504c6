import { chromium } from "playwright-core";
import { ensureChromium } from "../../../wasm/scripts/toolchain/system.js";

/** Starts headless Chromium, with none of its own network traffic. */
export const launchBrowser = () =>
  chromium.launch({
    executablePath: ensureChromium(),
    args: [
      "--disable-gpu",
      "--disable-quic",
      "--disable-background-networking",
      "--disable-component-update",
      "--disable-sync",
    ],
  });
