// A browser without SIMD (Safari before 16.4) rejects a whole module that uses it.
// biome-ignore format: one section a line
const SIMD_PROBE = new Uint8Array([
  0, 97, 115, 109, 1, 0, 0, 0, // the header
  1, 5, 1, 96, 0, 1, 123, // one type: () => v128
  3, 2, 1, 0, // one function of that type
  10, 10, 1, 8, 0, 65, 0, 253, 15, 253, 98, 11, // its body: i8x16.popcnt(i8x16.splat(0))
]);

export const wasmUrl = globalThis.WebAssembly?.validate(SIMD_PROBE)
  ? new URL("../../generated/hopcross_wasm_bg.wasm", import.meta.url)
  : new URL("../../generated/hopcross_wasm_scalar.wasm", import.meta.url);
