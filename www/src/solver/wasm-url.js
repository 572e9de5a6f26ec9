export const wasmUrl = new URL("../../generated/hopcross_wasm_bg.wasm", import.meta.url);
