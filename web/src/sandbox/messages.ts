// What crosses between the page and the worker in its sandbox.

import type { Bytes, CheckJob, CheckOutcome } from "../protocol";

/** The sandbox can fetch nothing, so it is handed all that it needs. */
export interface Parts {
  script: ArrayBuffer;
  judge: ArrayBuffer;
  python: ArrayBuffer;
  library: ArrayBuffer;
}

export interface Work {
  job: CheckJob;
  program: Bytes;
  zip: Bytes | undefined;
}

export type Progress = { done: number; all: number } | "shrinking";

export type News =
  | { kind: "progress"; progress: Progress }
  /** A program starts, and is to have ended in this time. */
  | { kind: "running"; input: string; ms: number }
  | { kind: "ran" }
  | { kind: "outcome"; outcome: CheckOutcome | "not-loaded" | "broken" };
