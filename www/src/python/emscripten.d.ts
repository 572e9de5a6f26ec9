/** What we use of the module inside Pyodide, which its own types leave out. A number is often an address. */
export interface Emscripten {
  HEAPU8: Uint8Array;
  HEAPU32: Uint32Array;
  wasmTable: WebAssembly.Table;
  stackSave(): number;
  stackRestore(address: number): void;
  stringToNewUTF8(text: string): number;
  _sbrk(bytes: number): number;
  _PyRun_SimpleString(code: number): number;
  _PyType_GetSlot(type: number, slot: number): number;
  _PyObject_IS_GC(object: number): number;
  _PyObject_GC_UnTrack(object: number): void;
}

interface Node {
  mode: number;
  contents: Record<string, Node>;
  stream_ops: { read(...args: unknown[]): number };
}

/** Likewise, of its file system. */
export interface FileSystem {
  root: Node;
  streams: (object | null | undefined)[];
  open(path: string, flags: "r" | "w"): { stream_ops: Node["stream_ops"] };
  close(stream: object): void;
  chdir(path: string): void;
  isDir(mode: number): boolean;
  mkdir(path: string): void;
  rmdir(path: string): void;
  unlink(path: string): void;
  symlink(target: string, path: string): void;
  writeFile(path: string, text: string): void;
  lookupPath(path: string): { node: Node };
  makedev(major: number, minor: number): number;
  mkdev(path: string, device: number): void;
  registerDevice(
    device: number,
    operations: { write(stream: object, heap: Int8Array, offset: number, length: number): number },
  ): void;
}
