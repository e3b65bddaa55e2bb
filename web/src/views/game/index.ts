// Full-screen play: gestures go to the engine one at a time, and its frames come back.

import { button, element } from "../../dom";
import { ask } from "../../engine/client";
import type { Answer, Frame, Gesture } from "../../protocol";
import { text } from "../../texts";
import { present, takeStage } from "../stage";
import { Controls } from "./controls";
import { listen } from "./gestures";
import { type Layout, firstLayout, layoutAfter } from "./layout";
import { Screen } from "./screen";
import { offer } from "./sharing";

/** A held key must not run on long after it is let go. */
const MAX_WAITING = 32;

/** For the game that the engine has opened. `onEnd` gets the answer that ended it, if any did. */
export function showGame(title: string, onEnd: (last: Answer | undefined) => void): void {
  const signal = takeStage();
  const waiting: (Gesture | undefined)[] = [];
  let [isAsking, isOver] = [false, false];
  let layout = firstLayout();
  let [timer, offered]: [number | undefined, string] = [undefined, ""];

  const screen = new Screen();
  const controls = new Controls(send);
  const extra = element("span");

  function send(gesture?: Gesture): void {
    if (gesture ? waiting.length < MAX_WAITING : waiting.length === 0) waiting.push(gesture);
    if (!isAsking) void askInTurn();
  }

  async function askInTurn(): Promise<void> {
    isAsking = true;
    while (waiting.length > 0 && !isOver) {
      clearTimeout(timer);
      const answer = await ask({ kind: "frame", size: screen.size, gesture: waiting.shift() });
      if (isOver) return;
      if (!answer?.frame) return end(answer);
      draw(answer.frame);
    }
    isAsking = false;
  }

  function draw(frame: Frame): void {
    const better = layoutAfter(layout, frame, screen.size);
    if (better !== layout) return refit(better);
    screen.draw(frame.rows, frame.text);
    controls.draw(frame);
    const offers = JSON.stringify([frame.record, frame.replayed]);
    if (offers !== offered) extra.replaceChildren(...offer(frame));
    offered = offers;
    // Time stands still in a tab that nobody sees.
    if (frame.timeoutMs !== null && !document.hidden) timer = setTimeout(send, frame.timeoutMs);
  }

  function refit(next: Layout): void {
    screen.fit((layout = next));
    send();
  }

  function end(last: Answer | undefined): void {
    isOver = true;
    onEnd(last);
  }

  async function leave(): Promise<void> {
    isOver = true;
    const last = await ask({ kind: "leave" });
    if (!signal.aborted) end(last);
  }

  const bar = element(
    "div",
    { class: "bar" },
    button(`← ${text.back}`, leave),
    element("h1", {}, title),
    extra,
  );
  screen.element.setAttribute("aria-label", text.screen);
  present("game", title, bar, screen.element, controls.element);
  screen.open(signal);
  screen.element.focus();
  listen(screen, controls, send, signal);
  const sizes = new ResizeObserver(() => refit(firstLayout()));
  sizes.observe(screen.element);
  // Another tab may have changed the game.
  addEventListener("focus", () => send(), { signal });
  document.addEventListener("visibilitychange", () => document.hidden || send(), { signal });
  signal.addEventListener("abort", () => {
    sizes.disconnect();
    clearTimeout(timer);
    if (!isOver) void ask({ kind: "leave" });
    isOver = true;
  });
}
