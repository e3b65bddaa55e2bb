// The line that is being typed at the prompt: history, Tab and hints.

import { VERBATIM, button, element } from "../dom";
import { ask, stop } from "../engine/client";
import type { Answer } from "../protocol";
import { text } from "../texts";
import { history, remember } from "./history";

interface Listener {
  enter: (lines: string) => void;
  cancel: () => void;
  clear: () => void;
}

export class LineEditor {
  readonly input = element("input", {
    ...VERBATIM,
    id: "line",
    enterkeyhint: "send",
    "aria-label": text.command,
  });
  readonly label = element("label", { for: "line" });
  readonly element: HTMLElement;
  readonly #hint = element("div", { class: "hint", "aria-hidden": "true" });
  readonly #candidates = element("div", { class: "candidates", "aria-live": "polite" });
  readonly #listener: Listener;
  #suggestion: Answer["suggestion"] = null;
  /** How many lines back it is, and what was being typed before that. */
  #recalled = { steps: 0, draft: "" };

  constructor(listener: Listener) {
    this.#listener = listener;
    const tool = (label: string, name: string, act: () => unknown) =>
      this.#keepingFocus(button(label, act, { class: "touch-only", "aria-label": name }));
    const form = element(
      "form",
      {},
      this.label,
      element("div", { class: "field" }, this.#hint, this.input),
      tool("Tab", "Tab", () => this.#complete()),
      tool("↑", text.previousLine, () => this.#recall(1)),
      this.#keepingFocus(element("button", { class: "primary", "aria-label": text.run }, "↵")),
    );
    this.element = element("div", { class: "editor" }, this.#candidates, form);
    form.addEventListener("submit", (event) => {
      event.preventDefault();
      remember(this.input.value);
      this.#enter(this.input.value, "");
    });
    this.input.addEventListener("input", () => this.#set(undefined));
    this.input.addEventListener("paste", (event) => this.#paste(event));
    this.input.addEventListener("keydown", (event) => {
      if (!event.isComposing && this.#press(event)) event.preventDefault();
    });
  }

  /** So that a phone's keyboard stays up. */
  #keepingFocus(control: HTMLElement): HTMLElement {
    control.addEventListener("pointerdown", (event) => event.preventDefault());
    return control;
  }

  /** Returns whether the key was taken. */
  #press({ key, ctrlKey, shiftKey }: KeyboardEvent): boolean {
    const { value, selectionStart, selectionEnd } = this.input;
    if (key === "ArrowUp" || key === "ArrowDown") this.#recall(key === "ArrowUp" ? 1 : -1);
    // On an empty line, Tab leaves the field, as it does anywhere else.
    else if (key === "Tab" && !shiftKey && value) void this.#complete();
    else if (
      key === "ArrowRight" &&
      selectionStart === value.length &&
      this.#suggestion?.isUsage === false
    ) {
      this.#set(value + this.#suggestion.text);
    } else if (key === "Escape" || (ctrlKey && key === "c" && selectionStart === selectionEnd)) {
      this.#set("");
      if (!stop()) this.#listener.cancel();
    } else if (ctrlKey && key === "l") this.#listener.clear();
    else return false;
    return true;
  }

  #enter(lines: string, rest: string): void {
    this.#recalled.steps = 0;
    this.#listener.enter(lines);
    this.#set(rest);
  }

  /** As in a terminal, each whole line runs, and the rest is left to be edited. */
  #paste(event: ClipboardEvent): void {
    const pasted = event.clipboardData?.getData("text").split(/\r\n|\r|\n/) ?? [];
    const rest = pasted.pop() ?? "";
    if (pasted.length === 0) return;
    event.preventDefault();
    const { value, selectionStart, selectionEnd } = this.input;
    this.#enter(
      value.slice(0, selectionStart ?? 0) + pasted.join("\n"),
      rest + value.slice(selectionEnd ?? 0),
    );
  }

  #set(value: string | undefined): void {
    if (value !== undefined) this.input.value = value;
    this.#suggestion = null;
    this.#hint.replaceChildren();
    this.#candidates.replaceChildren();
    if (this.input.value) void this.#suggest(this.input.value);
  }

  async #suggest(line: string): Promise<void> {
    const answer = await ask({ kind: "suggest", text: line });
    if (line !== this.input.value || this.input.scrollLeft > 0) return;
    this.#suggestion = answer?.suggestion ?? null;
    this.#hint.replaceChildren(element("span", {}, line), this.#suggestion?.text ?? "");
  }

  #recall(steps: number): void {
    const [lines, recalled] = [history(), this.#recalled];
    if (recalled.steps === 0) recalled.draft = this.input.value;
    recalled.steps = Math.max(0, Math.min(recalled.steps + steps, lines.length));
    this.#set(lines[lines.length - recalled.steps] ?? recalled.draft);
  }

  async #complete(): Promise<void> {
    const { value } = this.input;
    const cursor = this.input.selectionStart ?? value.length;
    const answer = await ask({ kind: "complete", text: value.slice(0, cursor) });
    if (!answer?.completion || value !== this.input.value) return;
    const { before, candidates } = answer.completion;
    const put = (word: string) => {
      this.#set(before + word + value.slice(cursor));
      this.input.setSelectionRange((before + word).length, (before + word).length);
    };
    const [first] = candidates;
    if (first && candidates.every(([, written]) => written === first[1])) put(first[1]);
    if (candidates.length < 2) return;
    const offers = candidates.map(([shown, written]) =>
      this.#keepingFocus(button(shown, () => put(written.includes('"') ? written : `${shown} `))),
    );
    this.#candidates.replaceChildren(...offers);
  }
}
