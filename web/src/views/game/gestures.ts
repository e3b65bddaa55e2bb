// Keys, clicks and swipes, as the engine names them.

import type { Gesture } from "../../protocol";
import type { Controls } from "./controls";
import type { Screen } from "./screen";

const SWIPE_PX = 24;
const NAMED = /^(?:Arrow(Up|Down|Left|Right)|(Enter|Escape|Tab|Backspace))$/;

function keyName(event: KeyboardEvent, controls: Controls): string | undefined {
  const { key, target } = event;
  const isTyped =
    event.getModifierState("AltGraph") || !(event.ctrlKey || event.metaKey || event.altKey);
  const isOnControl = target instanceof Element && target.matches("a, button");
  if (!isTyped || (target instanceof HTMLInputElement && key !== "Escape")) return undefined;
  if (isOnControl && ["Enter", " ", "Tab"].includes(key)) return undefined;
  if (key === "Tab" && (event.shiftKey || !controls.offers("tab"))) return undefined;
  const named = NAMED.exec(key);
  return named ? (named[1] ?? named[2])?.toLowerCase() : /^.$/u.exec(key)?.[0];
}

export function listen(
  screen: Screen,
  controls: Controls,
  send: (gesture: Gesture) => void,
  signal: AbortSignal,
): void {
  const onKey = (event: KeyboardEvent) => {
    const name = keyName(event, controls);
    if (name === undefined) return;
    event.preventDefault();
    send({ kind: "key", name });
  };
  document.addEventListener("keydown", onKey, { signal });
  // After a click, Enter belongs to the game again, and not to the button.
  controls.element.addEventListener("click", ({ detail, target }) => {
    if (detail > 0 && !(target instanceof HTMLInputElement)) screen.element.focus();
  });

  let down: PointerEvent | undefined;
  screen.element.addEventListener("pointerdown", (event) => {
    down = event.button === 0 ? event : undefined;
  });
  screen.element.addEventListener("pointermove", (event) => {
    if (!down || event.pointerType !== "touch") return;
    const [x, y] = [event.clientX - down.clientX, event.clientY - down.clientY];
    if (Math.hypot(x, y) < SWIPE_PX) return;
    down = undefined;
    const across = x < 0 ? "left" : "right";
    const name = Math.abs(x) > Math.abs(y) ? across : y < 0 ? "up" : "down";
    if (controls.offers(name)) send({ kind: "button", name });
  });
  screen.element.addEventListener("pointerup", () => {
    const cell = down && screen.cellAt(down);
    down = undefined;
    if (cell) send({ kind: "click", ...cell });
  });
}
