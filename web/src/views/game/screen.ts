// The terminal on which a game is drawn, sized to the room that there is.

import { WebglAddon } from "@xterm/addon-webgl";
import { type ITheme, Terminal } from "@xterm/xterm";

import { element } from "../../dom";
import type { Size } from "../../protocol";
import { GRIDS, type Layout } from "./layout";

const MAX_SIZE: Size = { columns: 120, rows: 40 };
const [MIN_FONT_PX, MAX_FONT_PX] = [6, 24];
const COLOURS = ["black", "red", "green", "yellow", "blue", "magenta", "cyan", "white"];

// Where a browser emulates a phone, this gives the real screen's pixels, and xterm.js would draw at
// the wrong scale. It does without on Safari too.
Reflect.deleteProperty(ResizeObserverEntry.prototype, "devicePixelContentBoxSize");

function theme(): ITheme {
  const style = getComputedStyle(document.documentElement);
  const value = (name: string) => style.getPropertyValue(`--${name}`);
  const named = Object.fromEntries(COLOURS.map((name, at) => [name, value(`ansi-${at}`)]));
  return {
    ...named,
    brightBlack: value("dim"),
    background: value("surface"),
    foreground: value("text"),
  };
}

export class Screen {
  readonly #box = element("div", { "aria-hidden": "true", inert: true });
  readonly #text = element("pre", { class: "for-screen-readers" });
  readonly element = element(
    "div",
    { class: "screen", tabindex: "0", role: "group" },
    this.#box,
    this.#text,
  );
  readonly #terminal = new Terminal({
    scrollback: 0,
    disableStdin: true,
    drawBoldTextInBrightColors: false,
    rescaleOverlappingGlyphs: true,
  });

  /** Once the element is on the page. */
  open(signal: AbortSignal): void {
    const terminal = this.#terminal;
    const dress = () => (terminal.options.theme = theme());
    dress();
    matchMedia("(prefers-color-scheme: dark)").addEventListener("change", dress, { signal });
    terminal.options.fontFamily = getComputedStyle(this.element).fontFamily;
    terminal.open(this.#box);
    // It draws lines and blocks without gaps. Where it cannot, the font's own will do.
    const renderer = new WebglAddon();
    renderer.onContextLoss(() => renderer.dispose());
    try {
      terminal.loadAddon(renderer);
    } catch {}
    signal.addEventListener("abort", () => terminal.dispose());
  }

  get size(): Size {
    return { columns: this.#terminal.cols, rows: this.#terminal.rows };
  }

  fit(layout: Layout): void {
    const { clientWidth: width, clientHeight: height } = this.element;
    for (const [least, smallestFont] of GRIDS[layout]) {
      for (
        let font = Math.min(MAX_FONT_PX, Math.ceil((2 * width) / least.columns));
        ;
        font -= 0.5
      ) {
        this.#terminal.options.fontSize = font;
        const cell = this.#cell();
        const [columns, rows] = [Math.floor(width / cell.width), Math.floor(height / cell.height)];
        if ((columns >= least.columns && rows >= least.rows) || font <= MIN_FONT_PX) {
          const most = layout === "large" ? MAX_SIZE.columns : least.columns + 4;
          return this.#terminal.resize(
            Math.max(least.columns, Math.min(columns, most)),
            Math.max(least.rows, Math.min(rows, MAX_SIZE.rows)),
          );
        } else if (font <= smallestFont) break;
      }
    }
  }

  draw(rows: string[], text: string): void {
    this.#terminal.write(rows.map((row, at) => `\x1b[${at + 1}H${row}`).join(""));
    this.#text.textContent = text;
  }

  cellAt({ clientX, clientY }: MouseEvent): { column: number; row: number } | undefined {
    const [{ left, top }, { width, height }] = [this.#area(), this.#cell()];
    const [column, row] = [
      Math.floor((clientX - left) / width),
      Math.floor((clientY - top) / height),
    ];
    return column >= 0 && row >= 0 ? { column, row } : undefined;
  }

  #area(): DOMRect {
    return (this.#box.querySelector(".xterm-screen") ?? this.#box).getBoundingClientRect();
  }

  #cell(): { width: number; height: number } {
    const [{ width, height }, { columns, rows }] = [this.#area(), this.size];
    return { width: width / columns, height: height / rows };
  }
}
