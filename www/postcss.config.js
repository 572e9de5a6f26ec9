// The names that every `@media` and `@container` rule uses for a size. Between them, lengths are fluid.
const SIZES = {
  narrow: "(width < 600px)",
  medium: "(600px <= width < 960px)",
  wide: "(width >= 960px)",
  // For `@media` alone: a phone on its side, or a very small one.
  short: "((height < 500px) or ((width < 600px) and (height < 620px)))",
};

/** @param {import("postcss").AtRule} rule */
function spellOut(rule) {
  rule.params = rule.params.replace(/\(--([\w-]+)\)/g, (_, /** @type {keyof typeof SIZES} */ name) => {
    if (!SIZES[name]) throw rule.error(`there is no size --${name}`);
    return SIZES[name];
  });
}

export default { plugins: [{ postcssPlugin: "sizes", AtRule: { media: spellOut, container: spellOut } }] };
