// One run of a program: its input, its output turn by turn, and its limits.

/** From `crates/page/src/check/python.rs`, as is the record. */
export interface Plan {
  folder: string;
  seed: number;
  isTerminal: boolean;
  input: (string | null)[];
  allowances: { turn: number; ms: number; bytes: number }[];
  memoryMib: number;
  diskMib: number;
}

export type End =
  "waits" | { exited: number } | "crashed" | "timed-out" | "flooded" | "filled-disk";

/** It is thrown through Python, which cannot catch it. */
export class Halt extends Error {
  readonly end: End;

  constructor(end: End) {
    super();
    this.end = end;
  }
}

export type Output = 0 | 1;

export class Run {
  readonly plan: Plan;
  readonly turns: [out: string, err: string][] = [];
  readonly #decoders = [new TextDecoder(), new TextDecoder()] as const;
  #turn: [string, string] = ["", ""];
  isOutOfTime = false;
  #reads = 0;
  #unread = new Uint8Array();
  #deadline = Infinity;
  #room: [number, number] = [Infinity, Infinity];
  #diskRoom: number;

  constructor(plan: Plan) {
    this.plan = plan;
    this.#diskRoom = plan.diskMib * 2 ** 20;
    this.#beginTurn();
  }

  /** True once. A signal that came again would interrupt its own handler, without end. */
  runsOutOfTime(): boolean {
    if (this.isOutOfTime) return false;
    return (this.isOutOfTime = performance.now() > this.#deadline);
  }

  /** A terminal gives a line at a time. */
  read(length: number): Uint8Array {
    if (this.#unread.length === 0) {
      const next = this.plan.input[this.#reads++];
      if (this.plan.isTerminal) {
        if (next === undefined) throw new Halt("waits");
        this.#beginTurn();
      }
      this.#unread = new TextEncoder().encode(next ?? "");
    }
    const taken = this.#unread.subarray(0, length);
    this.#unread = this.#unread.subarray(length);
    return taken;
  }

  print(output: Output, bytes: Int8Array): void {
    const room = this.#room[output];
    this.#turn[output] += this.#decoders[output].decode(bytes.subarray(0, room), { stream: true });
    if (bytes.length > room) throw new Halt("flooded");
    this.#room[output] -= bytes.length;
  }

  /** Adds to its errors. */
  note(words: string): void {
    this.#turn[1] += words;
  }

  store(bytes: number): void {
    this.#diskRoom -= bytes;
    if (this.#diskRoom < 0) throw new Halt("filled-disk");
  }

  #beginTurn(): void {
    for (const { turn, ms, bytes } of this.plan.allowances) {
      if (turn !== this.turns.length) continue;
      this.#deadline = Math.min(this.#deadline, performance.now() + ms);
      this.#room = [Math.min(this.#room[0], bytes), Math.min(this.#room[1], bytes)];
    }
    this.turns.push((this.#turn = ["", ""]));
  }
}
