/**
 * The minifier leaves the indents inside Lit's templates, which no browser shows.
 * @returns {import("vite").Plugin}
 */
export const unindent = () => ({
  name: "unindent",
  transform: {
    filter: { id: /www.src.*\.js$/, code: /\bhtml`/ },
    handler: (code) => code.replace(/^ +/gm, ""),
  },
});
