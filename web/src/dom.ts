// Making elements. Text only ever goes in as text.

import type { Run } from "./protocol";

type Child = Node | string | null | undefined | false;
type Attributes = Record<string, string | boolean | undefined>;

export function element<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  attributes: Attributes = {},
  ...children: Child[]
): HTMLElementTagNameMap[Tag] {
  const made = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (value !== undefined && value !== false)
      made.setAttribute(name, value === true ? "" : value);
  }
  made.append(...children.filter((child): child is Node | string => Boolean(child)));
  return made;
}

export function button(label: Child, act: () => unknown, attributes: Attributes = {}) {
  const made = element("button", { type: "button", ...attributes }, label);
  made.addEventListener("click", () => void act());
  return made;
}

/** A button that asks for files. */
export function filePicker(label: string, accept: string, take: (file: File) => unknown) {
  const input = element("input", { type: "file", accept, hidden: true });
  input.addEventListener("change", () => {
    for (const file of input.files ?? []) void take(file);
    input.value = "";
  });
  return element(
    "span",
    {},
    button(label, () => input.click()),
    input,
  );
}

/** What the shell has printed. */
export function printed(runs: Run[]): HTMLElement {
  const block = element("pre", { class: "printed" });
  for (const { text, ink, paper, effects = [] } of runs) {
    const span = element("span", { class: effects.join(" ") || undefined }, text);
    // A colour that was chosen for a dark terminal has to be darkened on a light page.
    if (ink?.startsWith("#") && !paper) {
      span.classList.add("ink");
      span.style.setProperty("--ink", ink);
    } else if (ink) span.style.color = ink;
    if (paper) span.style.background = paper;
    block.append(span.attributes.length > 0 ? span : text);
  }
  return block;
}

/** For a field that takes commands or code. */
export const VERBATIM = {
  autocomplete: "off",
  autocapitalize: "off",
  autocorrect: "off",
  spellcheck: "false",
};
