import depthCounter from "./depth-counter.wat";

/** @import { Emscripten } from "./emscripten.js" */

/** `Py_tp_dealloc` in CPython's typeslots.h. */
const DEALLOC_SLOT = 52;
/** Where an object has its type, after its reference count. */
const TYPE_OFFSET = 4;

/**
 * Lets a long chain of objects be freed, such as a linked queue. Each frees the next, in C. CPython puts
 * the rest off when its stack runs low, but cannot see the browser's stack, which ends first. So this
 * counts the depth for it.
 * @param {Emscripten} wasm
 * @param {number[]} types the addresses of those that can hold another of their kind
 * @returns {() => void} forgets the freeing under way; call it when the interpreter is put back
 */
export function allowDeepFreeing(wasm, types) {
  const counter = new WebAssembly.Module(depthCounter);
  const depth = new WebAssembly.Global({ value: "i32", mutable: true });
  /** @type {(() => void)[] | undefined} while anything is being freed at that depth */
  let putOff;
  /** @param {number} type */
  const deallocatorOf = (type) => wasm._PyType_GetSlot(type, DEALLOC_SLOT);

  for (const index of types.map(deallocatorOf)) {
    const free = wasm.wasmTable.get(index);
    /** @param {number} object a subclass frees its base's part by a call that must not be put off */
    const canWait = (object) =>
      wasm._PyObject_IS_GC(object) && deallocatorOf(wasm.HEAPU32[(object + TYPE_OFFSET) >>> 2]) === index;
    /** @param {number} object */
    const freeDeep = (object) => {
      if (!putOff) {
        putOff = [() => free(object)];
        while (putOff.length > 0) putOff.pop()?.();
        putOff = undefined;
      } else if (canWait(object)) {
        wasm._PyObject_GC_UnTrack(object);
        putOff.push(() => free(object));
      } else free(object);
    };
    const { exports } = new WebAssembly.Instance(counter, { python: { free, freeDeep, depth } });
    wasm.wasmTable.set(index, exports.free);
  }
  return () => {
    depth.value = 0;
    putOff = undefined;
  };
}
