// The npm tarball, used outside the checkout.
import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { build, createServer, preview } from "vite";
import { documented } from "../documented.js";
import { button, expect, status, test } from "./helpers.js";

let root;
const run = (program, args, cwd = root) => execFileSync(program, args, { cwd, encoding: "utf8" });
const write = (name, text) => writeFileSync(join(root, name), text);

test.beforeAll(() => {
  root = mkdtempSync(join(tmpdir(), "hopcross-"));
  const [{ filename }] = JSON.parse(run("npm", ["pack", "--json", "--pack-destination", root], "."));
  write("package.json", '{ "type": "module" }');
  run("npm", ["install", "--offline", "--no-audit", `./${filename}`]);
  write(
    "index.html",
    '<!doctype html><link rel="icon" href="data:,"><output></output><hop-cross></hop-cross><script type="module" src="main.ts"></script>',
  );
  write("main.ts", documented("docs/embedding.md", "ts")[0]);
});

test.afterAll(() => rmSync(root, { recursive: true }));

test("it solves in Node", () => {
  write(
    "solve.js",
    'import init, { solve } from "hopcross/solver"; await init(); console.log(String(solve({ kind: "river" }).moves));',
  );
  expect(run("node", ["solve.js"])).toBe("11\n");
});

test("its types accept the documented use, and reject a wrong one", () => {
  const options = ["--strict", "--noEmit", "--target", "es2022", "--module", "nodenext"];
  const check = (file) => run(resolve("node_modules/.bin/tsc"), [...options, file]);
  check("main.ts");
  write("wrong.ts", 'import { solve } from "hopcross/solver"; solve({ kind: "toads" });');
  expect(() => check("wrong.ts")).toThrow();
});

const servers = {
  async built(config) {
    await build(config);
    return preview(config);
  },
  "in development": async (config) => (await createServer(config)).listen(),
};

for (const [mode, start] of Object.entries(servers)) {
  test(`the widget and the solver work in a Vite project, ${mode}`, async ({ page }) => {
    const address = { host: "127.0.0.1", port: 0 };
    const server = await start({
      root,
      configFile: false,
      logLevel: "error",
      server: address,
      preview: address,
    });
    try {
      await page.goto(server.resolvedUrls.local[0]);
      await expect(page.locator("output")).toHaveText("2");
      await expect(status(page.locator("hop-cross"))).toContainText("11 crossings");
      await button(page, "Play").click();
      await expect(button(page, "Row across")).toBeVisible();
      await page.goto("about:blank");
    } finally {
      await server.close();
    }
  });
}
