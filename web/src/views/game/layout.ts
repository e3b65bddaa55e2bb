// How many cells a game gets: few, in large letters, or as many as its board needs.

import type { Frame, Size } from "../../protocol";

/** The first three are for a phone held upright. */
export type Layout = "close" | "upright" | "broad" | "standard" | "large";

/** The least cells, with the smallest letters at which they are worth having. The last always do. */
export const GRIDS: Record<Layout, [least: Size, fontPx: number][]> = {
  close: [[{ columns: 40, rows: 31 }, 0]],
  upright: [[{ columns: 52, rows: 37 }, 0]],
  broad: [[{ columns: 68, rows: 37 }, 0]],
  standard: [[{ columns: 80, rows: 24 }, 0]],
  large: [
    [{ columns: 120, rows: 36 }, 14],
    [{ columns: 80, rows: 22 }, 0],
  ],
};

export function firstLayout(): Layout {
  return innerWidth < 700 && innerWidth < innerHeight ? "upright" : "large";
}

/** The bounds lie apart, so that no frame sends it to and fro. */
export function layoutAfter(layout: Layout, { board }: Frame, size: Size): Layout {
  if (!board) return layout;
  const [columns, rows] = board;
  const isCut = columns > size.columns;
  switch (layout) {
    case "close":
      return columns > 37 || rows > 19 ? "upright" : layout;
    case "upright":
      if (isCut) return "broad";
      return columns <= 36 && rows <= 18 ? "close" : layout;
    case "broad":
      return isCut ? "large" : layout;
    case "standard":
      return isCut || rows > 19 ? "large" : layout;
    case "large":
      return size.columns >= 120 && columns <= 80 && rows <= 18 ? "standard" : layout;
  }
}
