// `npm start [-- --dev]` builds the page and serves it on loopback, on the port in PORT if set.
import { TaskError, whenMain } from "../../wasm/scripts/project.js";
import { buildSite, siteFolder } from "./build-site.js";
import { serve } from "./serve.js";

const USUAL_PORT = 8080;

/** @param {string | undefined} setting */
export function parsePort(setting) {
  if (!setting) return undefined;
  if (/^\d+$/.test(setting) && Number(setting) <= 65535) return Number(setting);
  throw new TaskError(`PORT must be a number from 0 to 65535, not "${setting}".`);
}

/**
 * Serves on the port that was asked for; with none, on the usual port, or any other if it is taken.
 * @param {number | undefined} port
 * @param {number} [usualPort]
 */
export async function serveSite(port, usualPort = USUAL_PORT) {
  try {
    return await serve(siteFolder, { port: port ?? usualPort });
  } catch (error) {
    if (port === undefined) return serve(siteFolder);
    const { code } = /** @type {NodeJS.ErrnoException} */ (error);
    const reason = code === "EADDRINUSE" ? "is in use" : `cannot be used (${code})`;
    throw new TaskError(`Port ${port} ${reason}. Set PORT to another, or leave it unset.`);
  }
}

whenMain(import.meta.url, async () => {
  const port = parsePort(process.env["PORT"]);
  await buildSite({ isDev: process.argv.includes("--dev") });
  const { url } = await serveSite(port);
  console.log(`\nThe page is at ${url}\nPress Ctrl+C to stop.`);
});
