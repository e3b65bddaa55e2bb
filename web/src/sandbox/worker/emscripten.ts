// Starts Pyodide from bytes in hand, and names the parts of its runtime that the judge works with.

import { loadPyodide } from "pyodide";
import lock from "pyodide/pyodide-lock.json";
import createPyodideModule from "pyodide/pyodide.asm.mjs";

import type { Parts } from "../messages";

export interface Stream {
  fd: number;
  node: { mode: number };
  seekable: boolean;
  tty?: { ops: object } | undefined;
}

type Transfer = (
  stream: Stream,
  heap: Int8Array,
  offset: number,
  length: number,
  ...rest: unknown[]
) => number;

export interface Device {
  open: (stream: Stream) => void;
  read?: Transfer;
  write?: Transfer;
}

export interface FileSystem {
  streams: (Stream | null)[];
  filesystems: { MEMFS: unknown };
  write: Transfer;
  makedev(major: number, minor: number): number;
  registerDevice(number: number, device: Device): void;
  mkdev(path: string, number: number): void;
  mkdirTree(path: string): void;
  writeFile(path: string, bytes: Uint8Array): void;
  unlink(path: string): void;
  open(path: string, flags: "r" | "w"): Stream;
  close(stream: Stream): void;
  chdir(path: string): void;
  mount(type: unknown, options: object, path: string): void;
  unmount(path: string): void;
  isFile(mode: number): boolean;
}

export interface Runtime {
  FS: FileSystem;
  HEAPU8: Uint8Array;
  /** The end of the memory that is in use. */
  heapEnd(): number;
  stackSave(): number;
  stackRestore(pointer: number): void;
  /** Runs Python in `__main__`. An exit is thrown, as an object with a `status`. */
  run(code: string): void;
  /** Python asks it every few steps for the number of a signal, or 0. */
  pollSignals(poll: () => number): void;
}

type Exports = Pick<Runtime, "FS" | "HEAPU8" | "stackSave" | "stackRestore"> & {
  _sbrk(bytes: number): number;
  _PyRun_SimpleString(code: number): number;
  stringToNewUTF8(text: string): number;
};

export async function boot({ python, library }: Parts): Promise<Runtime> {
  // Pyodide takes its files by `fetch` alone.
  globalThis.fetch = async (url) =>
    url instanceof URL && url.pathname.endsWith(".wasm")
      ? new Response(python, { headers: { "content-type": "application/wasm" } })
      : new Response(library);
  const pyodide = await loadPyodide({
    indexURL: "file:///",
    lockFileContents: JSON.stringify({ ...lock, packages: {} }),
    createPyodideModule,
    jsglobals: {},
    env: { NO_COLOR: "1", PYTHONINSPECT: "", PYTHONDONTWRITEBYTECODE: "1" },
  });
  const { _module: module } = pyodide as unknown as { _module: Exports };
  const { _sbrk: sbrk, _PyRun_SimpleString: runString } = module;
  return {
    FS: module.FS,
    get HEAPU8() {
      return module.HEAPU8;
    },
    heapEnd: () => sbrk(0) >>> 0,
    stackSave: module.stackSave,
    stackRestore: module.stackRestore,
    run: (code) => runString(module.stringToNewUTF8(code)),
    pollSignals: (poll) =>
      pyodide.setInterruptBuffer(
        Object.defineProperty({}, 0, { get: poll, set() {} }) as Uint8Array,
      ),
  };
}
