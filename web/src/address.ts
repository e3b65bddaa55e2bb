// What the part of the address after `#` stands for.

import type { Shelf } from "./protocol";

export type Place =
  | { kind: "home" | "prompt" | "nowhere" }
  | { kind: "check"; exercise?: string | undefined }
  | { kind: "play"; game: string; shelf?: Shelf | undefined }
  | { kind: "challenge"; game: string; code?: string | undefined }
  | { kind: "watch"; token: string };

export function placeOf(hash: string): Place {
  let parts: string[];
  try {
    parts = hash.slice(1).split("/").filter(Boolean).map(decodeURIComponent);
  } catch {
    return { kind: "nowhere" };
  }
  const [first, second, ...rest] = parts;
  const [kind, name] = [first?.toLowerCase(), second?.toLowerCase()];
  if (kind === undefined || (kind === "play" && !name)) return { kind: "home" };
  if (kind === "prompt") return { kind };
  if (kind === "check") return { kind, exercise: name };
  if (kind === "watch" && second) return { kind, token: second };
  if (kind === "challenge" && name) return { kind, game: name, code: rest.join("/") || undefined };
  if (kind === "play" && name) {
    return { kind, game: name, shelf: rest[0] === "classic" ? "classic" : undefined };
  }
  return { kind: "nowhere" };
}

export function hashOf(...parts: (string | null | undefined)[]): string {
  return `#${parts.flatMap((part) => (part ? [encodeURIComponent(part)] : [])).join("/")}`;
}
