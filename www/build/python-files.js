import { readFileSync } from "node:fs";

const PACKAGE = "node_modules/pyodide";
const PYTHON_FOLDER = "python/";

/**
 * Copies Pyodide into a folder of the site that may be left out, and tells the page what is there.
 * @returns {import("vite").Plugin}
 */
export function pythonFiles() {
  /** @param {string} name */
  const read = (name) => readFileSync(`${PACKAGE}/${name}`);
  const { version } = JSON.parse(`${read("package.json")}`);
  const { info } = JSON.parse(`${read("pyodide-lock.json")}`);
  const copied = ["pyodide.mjs", "pyodide.asm.mjs", "python_stdlib.zip", "pyodide.asm.wasm"];
  const files = {
    // The site has none of the packages that Pyodide's own list names.
    "pyodide-lock.json": Buffer.from(JSON.stringify({ info, packages: {} })),
    ...Object.fromEntries(copied.map((name) => [name, read(name)])),
  };
  const folder = `${PYTHON_FOLDER}${version}/`;
  const sizes = Object.fromEntries(Object.entries(files).map(([name, bytes]) => [name, bytes.length]));
  return {
    name: "python-files",
    config: () => ({ define: { PYTHON_FILES: JSON.stringify({ folder, sizes }) } }),
    generateBundle() {
      for (const [name, source] of Object.entries(files))
        this.emitFile({ type: "asset", fileName: folder + name, source });
      const notice = readFileSync("build/python-licences.txt", "utf8");
      const source = notice.replaceAll("{pyodide}", version).replaceAll("{python}", info.python);
      this.emitFile({ type: "asset", fileName: `${PYTHON_FOLDER}licences.txt`, source });
    },
  };
}
