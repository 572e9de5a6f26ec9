// biome-ignore format: one section a line
const SIMD_PROBE = new Uint8Array([
  0, 97, 115, 109, 1, 0, 0, 0, // the header
  1, 5, 1, 96, 0, 1, 123, // one type: () => v128
  3, 2, 1, 0, // one function of that type
  10, 10, 1, 8, 0, 65, 0, 253, 15, 253, 98, 11, // its body: i8x16.popcnt(i8x16.splat(0))
]);

/** As Safari before 16.4 does. An engine with WebAssembly switched off is another matter. */
export const lacksSimd = () => globalThis.WebAssembly?.validate(SIMD_PROBE) === false;

/** Whether the page and the widget cannot work here. Firefox has had `:has()` since 121. */
export const isOldBrowser = () => lacksSimd() || !CSS.supports("selector(:has(a))");
