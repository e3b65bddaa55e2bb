// Python as the judge calls it. Each run starts from a copy of the interpreter's memory, so it is as
// fresh as a new process, and can be cut off anywhere.

import type { News } from "../messages";
import type { Runtime } from "./emscripten";
import { type End, Halt, type Plan, Run } from "./run";
import runner from "./runner.py";
import { System } from "./system";

/** From `runner.py`. */
const OUT_OF_TIME = 0x7fff_0001;
const BUILD_MS = 60_000;

export class Python {
  readonly #runtime: Runtime;
  readonly #tell: (news: News) => void;
  readonly #system: System;
  readonly #stack: number;
  readonly #blank: Uint8Array;
  /** By its folder, the memory with each program compiled. */
  readonly #built = new Map<string, Uint8Array>();
  #folders = 0;
  #casesTried = 0;

  constructor(runtime: Runtime, tell: (news: News) => void) {
    [this.#runtime, this.#tell] = [runtime, tell];
    this.#system = new System(runtime);
    runtime.run(runner);
    this.#stack = runtime.stackSave();
    this.#blank = this.#snapshot();
  }

  newFolder(): string {
    return `/program-${this.#folders++}/`;
  }

  addFile(folder: string, path: string, bytes: Uint8Array): void {
    const whole = folder + path;
    this.#runtime.FS.mkdirTree(whole.slice(0, whole.lastIndexOf("/")));
    this.#runtime.FS.writeFile(whole, bytes);
  }

  build(folder: string, main: string, skippedMs: number): string | undefined {
    const allowances = [{ turn: 0, ms: BUILD_MS, bytes: Infinity }];
    const limits = { memoryMib: Infinity, diskMib: Infinity };
    const run = new Run({ folder, seed: 0, isTerminal: false, input: [], allowances, ...limits });
    // As a Python string, JSON's escapes mean the same.
    const code = `build(${JSON.stringify(folder)}, ${JSON.stringify(main)}, ${skippedMs})`;
    if (this.#execute(this.#blank, code, run)) return run.turns[0]?.[1] ?? "";
    this.#built.set(folder, this.#snapshot());
    return undefined;
  }

  run(json: string): string {
    const run = new Run(JSON.parse(json) as Plan);
    const end = this.#execute(this.#built.get(run.plan.folder) ?? this.#blank, "run()", run);
    return JSON.stringify({ turns: run.turns, end: end ?? "crashed" });
  }

  caseTried(all: number): void {
    this.#tell({ kind: "progress", progress: { done: ++this.#casesTried, all } });
  }

  shrinking(): void {
    this.#tell({ kind: "progress", progress: "shrinking" });
  }

  #snapshot(): Uint8Array {
    return this.#runtime.HEAPU8.slice(0, this.#runtime.heapEnd());
  }

  /** There is no end if the code returns. */
  #execute(memory: Uint8Array, code: string, run: Run): End | undefined {
    const { input, allowances } = run.plan;
    this.#tell({ kind: "running", input: input.join(""), ms: allowances[0]?.ms ?? 0 });
    this.#runtime.HEAPU8.set(memory);
    this.#runtime.stackRestore(this.#stack);
    try {
      this.#system.during(run, () => this.#runtime.run(code));
      return undefined;
    } catch (error) {
      if (error instanceof Halt) return error.end;
      const { status } = error as { status?: number };
      if (status === OUT_OF_TIME || run.isOutOfTime) return "timed-out";
      // As when the browser's small stack is full, which proves nothing against the program. The
      // judge gives no verdict on errors that name Pyodide.
      if (status === undefined) run.note(`\nPyodide failed: ${String(error)}\n`);
      return status === undefined ? "crashed" : { exited: status & 0xff };
    } finally {
      this.#tell({ kind: "ran" });
    }
  }
}
