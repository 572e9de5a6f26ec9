import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

export const PORT = Number(process.env.HOPCROSS_PORT ?? 4173);
/** Under a sub-path, as on GitHub Pages. */
export const SITE = `http://127.0.0.1:${PORT}/some/folder/`;
/** The same files from a careless host: no CORS, and wasm as application/octet-stream. */
export const BARE_SITE = `http://127.0.0.1:${PORT}/bare/`;
/** With CORS, but wasm as application/octet-stream. */
export const UNTYPED_SITE = `http://127.0.0.1:${PORT}/untyped/`;
/** Another origin. */
export const BLOG = `http://127.0.0.1:${PORT + 1}/`;

export const CHROMIUM_FLAGS = ["--disable-gpu", "--disable-quic"];

function findProgram(setting, names) {
  const folders = process.env.PATH.split(delimiter);
  return (
    process.env[setting] ||
    names.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync)
  );
}

export const chromiumPath = () =>
  findProgram("HOPCROSS_CHROMIUM", ["chromium-headless-shell", "chromium", "google-chrome"]);
export const firefoxPath = () => findProgram("HOPCROSS_FIREFOX", ["firefox-esr", "firefox"]);
export const webKitPath = () => findProgram("HOPCROSS_WEBKIT", ["WebKitWebDriver"]);
