import { readFileSync } from "node:fs";

/** The fenced examples in a language, from a file of the project. There must be one. */
export function documented(file, language) {
  const text = readFileSync(new URL(`../../${file}`, import.meta.url), "utf8");
  const examples = [...text.matchAll(new RegExp(`^\`\`\`${language}\n(.*?)\n\`\`\`$`, "gms"))].map(
    ([, code]) => code,
  );
  if (!examples.length) throw new Error(`${file} has no ${language} example`);
  return examples;
}
