// How many cells a game gets: few, in large letters, or as many as its board needs.

import type { Frame, Size } from "../../protocol";

/** On a phone held upright. A game that has no upright form is drawn wide, in small letters. */
export type Layout = "close" | "upright" | "broad" | "wide";

/** The least cells, with the smallest letters at which they are worth having. The last always do. */
export const GRIDS: Record<Layout, [least: Size, fontPx: number][]> = {
  close: [[{ columns: 40, rows: 31 }, 0]],
  upright: [[{ columns: 52, rows: 37 }, 0]],
  broad: [[{ columns: 68, rows: 37 }, 0]],
  wide: [
    [{ columns: 120, rows: 36 }, 14],
    [{ columns: 80, rows: 22 }, 0],
  ],
};

/** The bounds lie apart, so that no frame sends it to and fro. */
export function layoutAfter(layout: Layout, { board }: Frame, size: Size): Layout {
  if (!board || layout === "wide") return layout;
  const [columns, rows] = board;
  if (layout === "close") return columns > 37 || rows > 19 ? "upright" : layout;
  if (columns > size.columns) return layout === "upright" ? "broad" : "wide";
  if (layout === "broad") return layout;
  return columns <= 36 && rows <= 18 ? "close" : layout;
}
