/**
 * Code as it comes out of a blog or a chat, made into what its author typed.
 * @param {string} pasted
 * @param {boolean} isWhole whether it replaces all the text, and so should not be indented
 */
export function tidyPasted(pasted, isWhole) {
  const text = pasted
    .replace(/\r\n?/g, "\n")
    .replace(/[\u200b\u2060\ufeff]/g, "")
    .replace(/[\u00a0\u2002-\u2009\u202f]/g, " ")
    .replace(/^[ \u3000]+/gm, (indent) => indent.replaceAll("\u3000", "  "))
    .replace(/^\s*```.*\n([\s\S]*\n)\s*```\s*$/, "$1")
    // What CSDN adds to anything that is copied from it.
    .replace(/\n—{8,}\s+版权声明：[\s\S]*$/, "\n");
  if (!isWhole) return text;
  const indents = text.match(/^[ \t]*(?=[^\s#])/gm) ?? [];
  const least = indents.reduce((least, { length }) => Math.min(least, length), indents[0]?.length ?? 0);
  return text.replace(new RegExp(`^[ \\t]{0,${least}}`, "gm"), "");
}
