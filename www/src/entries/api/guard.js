// Gives a coded error for the two misuses that the wasm never gets to see: a call before it is
// loaded, and a call on an object that it has already freed.

let isLoaded = false;

export function markLoaded() {
  isLoaded = true;
}

/** @type {(code: string, message: string) => Error} */
const codedError = (code, message) => Object.assign(new Error(message), { code });

function requireLoaded() {
  if (!isLoaded) throw codedError("not-loaded", "the solver is not loaded; await init() first");
}

/**
 * @template {Function} Export
 * @param {Export} raw A function or a class of the wasm module.
 * @returns {Export}
 */
export function guarded(raw) {
  return new Proxy(raw, {
    apply(target, self, args) {
      requireLoaded();
      return Reflect.apply(target, self, args);
    },
    construct(target, args, subclass) {
      requireLoaded();
      return untilFreed(Reflect.construct(target, args, subclass));
    },
  });
}

/** @param {{ free(): void }} object */
function untilFreed(object) {
  let isFreed = false;
  const free = () => {
    if (!isFreed) object.free();
    isFreed = true;
  };
  return new Proxy(object, {
    get(target, name) {
      if (name === "free" || name === Symbol.dispose) return free;
      const isOwnMember = name in target && !(name in Object.prototype);
      if (isFreed && isOwnMember) throw codedError("freed", "this object was used after free()");
      return Reflect.get(target, name);
    },
  });
}
