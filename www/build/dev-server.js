// Serves the site, and builds it again and reloads its pages whenever the source changes. `cargo xtask dev` runs it.
// These are whole builds, because Vite's dev server cannot make the classic workers that the page needs.
//
//   node build/dev-server.js FOLDER [PORT]
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, rmSync } from "node:fs";
import { setTimeout } from "node:timers/promises";
import { watch } from "chokidar";
import { build, preview } from "vite";
import { PAGES } from "./site.js";

const RUST = ["../crates/core/src", "../crates/judge/src", "../crates/wasm/src"];
const PAGE = ["src", "public", ...PAGES.map((name) => `${name}.html`)];
/** One save may be several events, and a formatter saves many files. */
const SETTLE_MS = 100;
const BUILD_TIME = "/build-time";

const [outDir, port] = process.argv.slice(2);
/** When the last good build began. */
let builtAt = 0;
/** @type {Set<"rust" | "page">} */
const changed = new Set();
let building = Promise.resolve();

/**
 * Each page asks, and holds no connection: a browser allows a host only six, for all its tabs.
 * @type {(time: number) => import("vite").Plugin}
 */
const reloading = (time) => ({
  name: "reloading",
  transformIndexHtml: () => [
    {
      tag: "script",
      children: `setInterval(async () => {
        const newest = await fetch("${BUILD_TIME}").then((answer) => answer.text(), () => 0);
        if (newest > ${time}) location.reload();
      }, 500)`,
      injectTo: "body",
    },
  ],
});

async function buildChanges() {
  await setTimeout(SETTLE_MS);
  if (!changed.size) return;
  const [hasRust, began] = [changed.has("rust"), Date.now()];
  changed.clear();
  if (hasRust) {
    const cargo = spawn(process.env.CARGO ?? "cargo", ["xtask", "wasm"], { stdio: "inherit" });
    const [status] = await once(cargo, "exit");
    if (status !== 0) {
      // Without its wasm the page cannot be built either.
      changed.add("rust");
      throw new Error("The Rust does not compile.");
    }
  }
  await build({
    mode: "dev",
    logLevel: "warn",
    plugins: [reloading(began)],
    // Open pages go on asking for the last build's files.
    build: { outDir, emptyOutDir: false, minify: false, sourcemap: true, chunkSizeWarningLimit: Infinity },
  });
  builtAt = began;
  console.log(`Built in ${((Date.now() - began) / 1000).toFixed(1)} s.`);
}

/** @param {"rust" | "page"} part */
function onChange(part) {
  changed.add(part);
  building = building
    .then(buildChanges)
    .catch((error) => console.error(`${error.message}\nThe next change will be built.`));
}

rmSync(outDir, { recursive: true, force: true });
mkdirSync(outDir, { recursive: true });
watch(RUST, { ignoreInitial: true }).on("all", () => onChange("rust"));
watch(PAGE, { ignoreInitial: true }).on("all", () => onChange("page"));
onChange("page");
await building;

const server = await preview({
  configFile: false,
  appType: "mpa",
  build: { outDir },
  // Not the port of `cargo xtask serve`, whose service worker would answer instead.
  preview: { host: "127.0.0.1", port: Number(port ?? 5173), strictPort: Boolean(port), cors: true },
  plugins: [
    {
      name: "build-time",
      configurePreviewServer: ({ middlewares }) =>
        void middlewares.use(BUILD_TIME, (_, response) => response.end(`${builtAt}`)),
    },
  ],
});
console.log(`Serving ${server.resolvedUrls?.local[0]}, and watching for changes.`);
