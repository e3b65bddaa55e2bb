// Ties what Python can see of the world to the run in progress: its streams, clock, dice and limits.

import type { Device, Runtime } from "./emscripten";
import type { Output, Run } from "./run";

/** `runner.py` ends the run on this one. */
const SIGXCPU = 24;
const SCRATCH = "/scratch";
const STREAMS = ["/dev/stdin", "/dev/stdout", "/dev/stderr"] as const;

export class System {
  readonly #runtime: Runtime;
  #run: Run | undefined;
  #dice = 0;
  #clock = 0;
  readonly #started = Date.now();

  constructor(runtime: Runtime) {
    this.#runtime = runtime;
    this.#makeStreams();
    runtime.pollSignals(() => (this.#run?.runsOutOfTime() ? SIGXCPU : 0));
    const { FS } = runtime;
    FS.mkdirTree(SCRATCH);

    const write = FS.write.bind(FS);
    FS.write = (stream, heap, offset, length, ...rest) => {
      if (FS.isFile(stream.node.mode)) this.#run?.store(length);
      return write(stream, heap, offset, length, ...rest);
    };
    // Emscripten takes a refusal to grow for a lack of memory.
    const grow = Reflect.get(WebAssembly.Memory.prototype, "grow");
    const limit = () => (this.#run?.plan.memoryMib ?? Infinity) * 2 ** 20;
    WebAssembly.Memory.prototype.grow = function (this: WebAssembly.Memory, pages: number) {
      if (this.buffer.byteLength + pages * 2 ** 16 > limit()) throw new RangeError();
      return grow.call(this, pages);
    };
    // A run that is repeated has to do the same again.
    Date.now = () => this.#clock++;
    crypto.getRandomValues = (view) => {
      const bytes = new Uint8Array(view.buffer, view.byteOffset, view.byteLength);
      for (const at of bytes.keys()) {
        this.#dice = (Math.imul(this.#dice, 1_664_525) + 1_013_904_223) >>> 0;
        bytes[at] = this.#dice >>> 24;
      }
      return view;
    };
  }

  /** In an empty folder, with three streams open and no other. */
  during<T>(run: Run, work: () => T): T {
    const { FS } = this.#runtime;
    [this.#run, this.#dice] = [run, run.plan.seed];
    this.#clock = this.#started + (run.plan.seed % 3_600_000);
    for (const stream of FS.streams) if (stream) FS.close(stream);
    for (const [at, path] of STREAMS.entries()) FS.open(path, at === 0 ? "r" : "w");
    FS.mount(FS.filesystems.MEMFS, {}, SCRATCH);
    FS.chdir(SCRATCH);
    try {
      return work();
    } finally {
      this.#run = undefined;
      FS.chdir("/");
      FS.unmount(SCRATCH);
    }
  }

  /** As in the terminal's judge, the errors go to a pipe. */
  #makeStreams(): void {
    const open =
      (isTerminal: boolean): Device["open"] =>
      (stream) => {
        stream.seekable = false;
        stream.tty = isTerminal && this.#run?.plan.isTerminal ? { ops: {} } : undefined;
      };
    const output = (number: Output): Device => ({
      open: open(number === 0),
      write: (_, heap, offset, length) => {
        this.#run?.print(number, heap.subarray(offset, offset + length));
        return length;
      },
    });
    const input: Device = {
      open: open(true),
      read: (_, heap, offset, length) => {
        const bytes = (length > 0 && this.#run?.read(length)) || [];
        heap.set(bytes, offset);
        return bytes.length;
      },
    };
    const { FS } = this.#runtime;
    for (const [at, path] of STREAMS.entries()) {
      FS.registerDevice(FS.makedev(200, at), at === 0 ? input : output(at === 1 ? 0 : 1));
      FS.unlink(path);
      FS.mkdev(path, FS.makedev(200, at));
    }
  }
}
