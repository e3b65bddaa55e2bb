// What crosses between the page and the engine's worker.

import type { Answer, Bytes, NamedBytes, Request } from "../protocol";

export interface Entry {
  bytes: Bytes;
  stamp: number;
  writtenAt: number;
}

export type Entries = Map<string, Entry>;

export interface Start {
  module: string;
  lang: string;
  address: string;
  /** From the last worker, where the browser stores nothing. */
  unstored: Entries | undefined;
}

export type Call =
  | { kind: "request"; request: Request; upload?: NamedBytes | undefined }
  | { kind: "campaign" }
  | { kind: "decode"; bytes: Bytes };

export type Failure = "full" | "not-stored" | "not-loaded" | "broken";

export interface Reply {
  failure?: Failure;
  answer?: Answer;
  text?: string;
  downloads?: NamedBytes[];
  hasWritten?: boolean;
  /** All the files, each time that they change, where the browser stores nothing. */
  unstored?: Entries;
}
