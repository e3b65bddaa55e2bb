// A game's picture and its words, for the list and for its cover.

import { element } from "../dom";
import type { Game } from "../protocol";

export function picture({ pixels }: Game): HTMLElement {
  const canvas = element("canvas", { "aria-hidden": "true" });
  [canvas.width, canvas.height] = [pixels[0]?.length ?? 0, pixels.length];
  const context = canvas.getContext("2d");
  for (const [y, row] of pixels.entries()) {
    for (const [x, colour] of row.entries()) {
      if (!context || !colour) continue;
      context.fillStyle = colour;
      context.fillRect(x, y, 1, 1);
    }
  }
  return element("div", { class: "picture" }, canvas);
}

export function description({ about, length, standing }: Game): Node[] {
  return [
    element("p", {}, about),
    element("p", { class: "dim" }, length),
    element("p", { class: "standing" }, standing),
  ];
}
