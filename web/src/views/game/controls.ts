// The keys that work now, as buttons.

import { VERBATIM, button, element } from "../../dom";
import type { Frame, Gesture } from "../../protocol";
import { text } from "../../texts";

const CAPS: Record<string, string> = {
  up: "↑",
  down: "↓",
  left: "←",
  right: "→",
  enter: "Enter",
  escape: "Esc",
  tab: "Tab",
};
/** Back does the first, and the buttons themselves the second. */
const NEEDLESS = new Set(["q", "?"]);

type Send = (gesture: Gesture) => void;

function group([keys, does]: Frame["buttons"][number], send: Send): HTMLElement {
  const key = (name: string, label: Node | string, attributes = {}) =>
    button(label, () => send({ kind: "button", name }), { "data-key": name, ...attributes });
  const [only = ""] = keys;
  if (keys.length === 1) {
    const label = element("span", {}, element("kbd", {}, CAPS[only] ?? only), does);
    return key(only, label, { class: only === "enter" && "primary", "aria-label": does });
  }
  const isPad = ["up", "down", "left", "right"].every((name) => keys.includes(name));
  return element(
    "div",
    { class: isPad ? "keys pad" : "keys", role: "group", "aria-label": does },
    element("span", { "aria-hidden": "true" }, does),
    ...keys.map((name) => key(name, CAPS[name] ?? name)),
  );
}

/** A phone shows its keyboard only for a real field. */
function field(send: Send): HTMLElement {
  const input = element("input", {
    ...VERBATIM,
    maxlength: "250",
    "aria-label": text.answer,
    placeholder: text.answer,
  });
  const form = element("form", {}, input);
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    send({ kind: "text", text: input.value });
    input.value = "";
  });
  return form;
}

export class Controls {
  readonly element = element("div", {
    class: "controls",
    role: "group",
    "aria-label": text.controls,
  });
  readonly #send: Send;
  #drawn = "";

  constructor(send: Send) {
    this.#send = send;
  }

  offers(key: string): boolean {
    return this.element.querySelector(`[data-key="${key}"]`) !== null;
  }

  /** They are left alone while they stay the same, so that a press is not lost between frames. */
  draw({ buttons, takesText }: Frame): void {
    const drawn = JSON.stringify([buttons, takesText]);
    if (drawn === this.#drawn) return;
    this.#drawn = drawn;
    const form = takesText ? field(this.#send) : undefined;
    const send: Send = (gesture) => {
      const isEnter = gesture.kind === "button" && gesture.name === "enter";
      if (isEnter && form instanceof HTMLFormElement) form.requestSubmit();
      else this.#send(gesture);
    };
    const needed = buttons.filter(([[first = ""]]) => first && !NEEDLESS.has(first));
    this.element.replaceChildren(...(form ? [form] : []), ...needed.map((it) => group(it, send)));
    // They never give room back, or the screen would change its size from frame to frame.
    this.element.style.setProperty("--tallest", `${this.element.offsetHeight}px`);
  }
}
