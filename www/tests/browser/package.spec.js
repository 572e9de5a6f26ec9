// The npm tarball, used outside the checkout, with each bundler's default settings.
import { execFileSync } from "node:child_process";
import {
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join, resolve } from "node:path";
import spawn from "cross-spawn";
import { documented } from "../documented.js";
import { staticHost } from "../static-host.js";
import { button, expect, status, test } from "./helpers.js";

const TAGS = '<output></output><hop-cross views="solutions play search"></hop-cross>';
const ICON = '<link rel="icon" href="data:,">';
const [MAIN] = documented("docs/embedding.md", "ts");

let root;
const node = (...args) => execFileSync(process.execPath, args, { cwd: root, encoding: "utf8" });
const pageWith = (script) => `<!doctype html>${ICON}${TAGS}<script type="module" src="${script}"></script>`;

function write(name, text) {
  mkdirSync(dirname(join(root, name)), { recursive: true });
  writeFileSync(join(root, name), text);
}

function npm(args, cwd) {
  const { status, stdout, stderr } = spawn.sync("npm", args, { cwd, encoding: "utf8" });
  expect(status, stderr).toBe(0);
  return stdout;
}

test.beforeAll(() => {
  root = mkdtempSync(join(tmpdir(), "hopcross-"));
  npm(["pack", "--pack-destination", root], ".");
  const [filename] = readdirSync(root);
  write("package.json", '{ "type": "module" }');
  npm(["install", "--offline", "--no-audit", `./${filename}`], root);
  write("index.html", pageWith("main.ts"));
  write("main.ts", MAIN);
  write("main.js", MAIN.replaceAll(")!", ")"));
});

test.afterAll(() => rmSync(root, { recursive: true }));

test("in Node it solves, the widget's import is harmless, and its notices can be found", () => {
  write(
    "solve.js",
    `import "hopcross";
    import init, { solve } from "hopcross/solver";
    import { readFileSync } from "node:fs";
    await init();
    console.log(String(solve({ kind: "river" }).moves));
    console.log(readFileSync(new URL("dist/third-party-licences.txt", import.meta.resolve("hopcross/package.json")), "utf8"));`,
  );
  const printed = node("solve.js");
  expect(printed).toMatch(/^11\n/);
  for (const name of [
    "lit-html",
    "d3-zoom",
    "gifenc",
    "@codemirror/view",
    "comlink",
    "workbox-core",
    "num-bigint",
    "wasm-bindgen",
  ])
    expect(printed.includes(`\n${name} `), name).toBe(true);
  expect(/^Copyright .* Mike Bostock$/m.test(printed)).toBe(true);
});

test("it has no Python, and its scripts no editor", () => {
  const folder = join(root, "node_modules/hopcross");
  const names = readdirSync(folder, { recursive: true });
  expect(names.filter((name) => /pyodide|python_stdlib/.test(name))).toEqual([]);
  const scripts = names.filter((name) => /^bundled.*\.js$/.test(name));
  expect(scripts.length).toBeGreaterThan(2);
  expect(
    scripts.filter((name) => /pyodide|cm-editor/.test(readFileSync(join(folder, name), "utf8"))),
  ).toEqual([]);
});

test("its types accept the documented use, and reject a wrong one", () => {
  const options = ["--strict", "--noEmit", "--target", "es2022", "--module", "nodenext"];
  const check = (file) => node(resolve("node_modules/typescript/bin/tsc"), ...options, file);
  check("main.ts");
  write("wrong.ts", 'import { solve } from "hopcross/solver"; solve({ kind: "toads" });');
  expect(() => check("wrong.ts")).toThrow();
});

const serve = (folder) => staticHost(join(root, folder));

// Vite sets it for the whole process, and then one test's dev server makes another's build a development one.
const forgetMode = () => void delete process.env.NODE_ENV;
test.beforeEach(forgetMode);
test.afterEach(forgetMode);

async function vite(name, isBuilt) {
  const { build, createServer } = await import(name);
  const config = {
    root,
    base: "./",
    configFile: false,
    logLevel: "error",
    cacheDir: `node_modules/.${name}`,
  };
  if (isBuilt) return build({ ...config, build: { outDir: name } }).then(() => serve(name));
  const server = await (await createServer({ ...config, server: { host: "127.0.0.1", port: 0 } })).listen();
  return { url: server.resolvedUrls.local[0], close: () => server.close() };
}

const TOOLCHAINS = {
  "Vite 7's dev server": () => vite("vite7", false),
  "a Vite 7 build": () => vite("vite7", true),
  "Vite 8's dev server": () => vite("vite", false),
  "a Vite 8 build": () => vite("vite", true),
  async "webpack 5"() {
    const { default: webpack } = await import("webpack");
    const config = {
      mode: "production",
      context: root,
      entry: "./main.js",
      output: { path: join(root, "webpack") },
    };
    const stats = await new Promise((done, fail) =>
      webpack(config, (error, stats) => (error ? fail(error) : done(stats))),
    );
    expect(stats.toJson().errors).toEqual([]);
    write("webpack/index.html", pageWith("main.js"));
    return serve("webpack");
  },
  async esbuild() {
    const { build } = await import("esbuild");
    await build({
      absWorkingDir: root,
      entryPoints: ["main.ts"],
      bundle: true,
      format: "esm",
      outdir: "esbuild",
    });
    write("esbuild/index.html", pageWith("main.js"));
    return serve("esbuild");
  },
  async "a VitePress build"() {
    for (const name of ["vitepress", "vue"])
      symlinkSync(resolve("node_modules", name), join(root, "node_modules", name), "junction");
    const [config] = documented("docs/embedding.md", "mjs");
    const site = 'base: "/hopcross/", head: [["link", { rel: "icon", href: "data:," }]],';
    write("site/.vitepress/config.mjs", config.replace("{", `{ ${site}`));
    write(
      "site/index.md",
      `<script setup>
import "hopcross";
import init, { solve } from "hopcross/solver";
import { onMounted, ref } from "vue";
const moves = ref();
onMounted(() => init().then(() => (moves.value = solve({ kind: "frogs", start: "*WWBB", goal: "WWBB*" }).moves)));
</script>

<div>${TAGS.replace("</", "{{ moves }}</")}</div>`,
    );
    node("node_modules/vitepress/bin/vitepress.js", "build", "site");
    return serve("site/.vitepress/dist");
  },
};

for (const [name, start] of Object.entries(TOOLCHAINS)) {
  test(`the widget and the solver work with ${name}`, async ({ page }) => {
    const server = await start();
    try {
      await page.goto(server.url);
      const widget = page.locator("hop-cross");
      await expect(page.locator("output")).toHaveText("2");
      await expect(status(widget)).toContainText("11 crossings");
      await expect(widget.getByRole("link")).toHaveCount(0);
      await button(widget, "Play").click();
      await expect(button(widget, "Row across")).toBeVisible();
      await button(widget, "Algorithms").click();
      await expect(widget.locator("hop-search hop-plane canvas")).toBeVisible();
      await page.goto("about:blank");
    } finally {
      await server.close();
    }
  });
}
