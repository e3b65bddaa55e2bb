// The wire, which needs no change.
import { Console } from "node:console";
import { createInterface } from "node:readline";

/**
 * @template State
 * @typedef {{ command: string, args: Record<string, unknown>, state: State | null, seed: number,
 *   lang: "en" | "pt-BR" }} Request
 */

/**
 * @typedef {string | { text: string, color?: string | number, background?: string | number,
 *   swatch?: number[] }} Span
 */

/**
 * @template State
 * @typedef {{ state?: State, text?: string, spans?: Span[], data?: unknown, choices?: string[],
 *   actions?: string[], status?: "idle" | "playing" | "won" | "lost", score?: number,
 *   error?: { code?: string, message?: string, hint?: string } }} Reply
 */

/** A number with more digits than JavaScript's own can hold. It is written back as it came. */
export class Exact {
  /** @param {string} digits */
  constructor(digits) {
    this.digits = digits;
  }

  toString() {
    return this.digits;
  }
}

/**
 * A number or an Exact, as a count of its 18th decimal place, for sums that lose nothing.
 * @param {unknown} number
 */
export function toUnits(number) {
  const [digits = "", exponent = "0"] = String(number).toLowerCase().split("e");
  const [whole = "", fraction = ""] = digits.split(".");
  const [units, shift] = [
    BigInt(whole + fraction),
    BigInt(18 + Number(exponent) - fraction.length),
  ];
  return shift < 0n ? units / 10n ** -shift : units * 10n ** shift;
}

/** @param {bigint} units */
export function fromUnits(units) {
  const digits = String(units < 0n ? -units : units).padStart(19, "0");
  const plain = `${digits.slice(0, -18)}.${digits.slice(-18)}`.replace(/\.?0*$/, "");
  return new Exact(units < 0n ? `-${plain}` : plain);
}

/**
 * JSON.parse would round a long number, so each text and number is first marked with its kind.
 * @param {string} line
 */
function read(line) {
  const marked = line.replace(/"[^"\\]*(?:\\.[^"\\]*)*":?|-?\d[\d.eE+-]*/g, (piece) => {
    if (piece.endsWith(":")) return piece;
    if (piece.startsWith('"')) return `"t${piece.slice(1)}`;
    return piece.length <= 15 || String(Number(piece)) === piece ? piece : `"n${piece}"`;
  });
  return JSON.parse(marked, (_, value) => {
    if (typeof value !== "string") return value;
    return value.startsWith("n") ? new Exact(value.slice(1)) : value.slice(1);
  });
}

/**
 * @param {unknown} value
 * @returns {string}
 */
function write(value) {
  if (value instanceof Exact || typeof value === "bigint") return String(value);
  if (Array.isArray(value)) return `[${Array.from(value, write).join(",")}]`;
  if (typeof value !== "object" || value === null || "toJSON" in value) {
    return JSON.stringify(value) ?? "null";
  }
  const entries = Object.entries(value).filter(([, item]) => item !== undefined);
  return `{${entries.map(([key, item]) => `${write(key)}:${write(item)}`).join(",")}}`;
}

/**
 * @template State
 * @param {(request: Request<State>) => Reply<State> | Promise<Reply<State>>} answer
 * @param {(version: number, state: unknown) => State} migrate
 */
export async function serve(answer, migrate) {
  globalThis.console = new Console(process.stderr); // so console.log is free for debugging
  for await (const line of createInterface({ input: process.stdin })) {
    const request = read(line);
    const reply =
      "migrate" in request
        ? { state: migrate(request.migrate, request.state) }
        : await answer(request);
    process.stdout.write(`${write(reply)}\n`);
  }
}
