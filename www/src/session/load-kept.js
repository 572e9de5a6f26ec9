/** @type {Promise<typeof import("./kept.js")> | undefined} */
let loading;

/** All callers share one promise. Separate imports may resolve in any order, and an old edit would overwrite a new one. */
export function loadKept() {
  loading ??= import("./kept.js").catch((error) => {
    loading = undefined;
    throw error;
  });
  return loading;
}
