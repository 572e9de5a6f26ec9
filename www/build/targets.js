/** The oldest browsers that the code is built for. docs/embedding.md says why. */
export const TARGETS = ["chrome105", "firefox121", "safari16.4"];
