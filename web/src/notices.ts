// The messages that stand over every view, one of each kind at a time.

import { button, element } from "./dom";
import { text } from "./texts";

type Kind = "storage" | "trouble" | "busy" | "outcome" | "update";

interface Offer {
  label: string;
  act: () => unknown;
}

const list = element("div", { class: "notices" });
const shown = new Map<Kind, HTMLElement>();

export const notices = {
  element: list,

  show(kind: Kind, message: string | Node, offer?: Offer): void {
    notices.hide(kind);
    const isGrave = kind === "storage" || kind === "trouble";
    const notice = element(
      "div",
      { class: `notice ${kind}`, role: isGrave ? "alert" : "status" },
      element("div", {}, message),
      offer && button(offer.label, offer.act, { class: "primary" }),
      kind !== "busy" &&
        button("×", () => notices.hide(kind), { class: "close", "aria-label": text.close }),
    );
    shown.set(kind, notice);
    list.append(notice);
  },

  has: (kind: Kind): boolean => shown.has(kind),

  hide(kind: Kind): void {
    shown.get(kind)?.remove();
    shown.delete(kind);
  },
};
