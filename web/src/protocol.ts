// What crosses between the page and `crates/page`.

export type Lang = "en" | "pt-BR";
export type Shelf = "featured" | "classic" | "added";

export interface Size {
  columns: number;
  rows: number;
}

export type Gesture =
  | { kind: "key" | "button"; name: string }
  | { kind: "click"; column: number; row: number }
  | { kind: "text"; text: string };

export type Request =
  | { kind: "welcome" | "catalogue" | "cancel" | "leave" }
  | { kind: "lines" | "suggest" | "complete"; text: string }
  | { kind: "command"; words: string[] }
  | { kind: "play"; game: string; shelf?: Shelf | undefined }
  | { kind: "frame"; size: Size; gesture?: Gesture | undefined }
  | { kind: "share"; record: number }
  | { kind: "adopt"; name: string };

export interface Run {
  text: string;
  ink?: string;
  paper?: string;
  effects?: ("bold" | "dim" | "inverse")[];
}

export interface Frame {
  rows: string[];
  text: string;
  buttons: [keys: string[], does: string][];
  takesText: boolean;
  board: [columns: number, rows: number] | null;
  record: number | null;
  replayed: [game: string, code: string] | null;
  timeoutMs: number | null;
}

export interface Game {
  name: string;
  shelf: Shelf;
  heading: string;
  title: string;
  about: string;
  length: string | null;
  standing: string | null;
  challenge: string | null;
  codeUnderWay: string | null;
  pixels: (string | null)[][];
}

export interface Catalogue {
  games: Game[];
  exercises: { name: string; summary: string; checked: string }[];
  today: string;
}

export type Action =
  | { kind: "clear" | "quit" }
  | { kind: "history"; count: number }
  | { kind: "check"; exercise: string | null };

export interface Answer {
  lang: Lang;
  prompt: string;
  output: Run[];
  isCut: boolean;
  hasFailed: boolean;
  isPlaying: boolean;
  actions: Action[];
  frame: Frame | null;
  catalogue: Catalogue | null;
  suggestion: { text: string; isUsage: boolean } | null;
  completion: { before: string; candidates: [shown: string, written: string][] } | null;
  link: string | null;
}

export type Bytes = Uint8Array<ArrayBuffer>;

export interface NamedBytes {
  name: string;
  bytes: Bytes;
}

export interface CheckJob {
  lang: Lang;
  exercise: string;
  programName: string;
  timeoutMs: number;
}

export type CheckOutcome = { verdict: string; output: Run[] } | { message: string; hint: string };
