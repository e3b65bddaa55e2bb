// The REPL. Its replies stay while other views are on show.

import { hashOf } from "../address";
import { element, printed } from "../dom";
import { ask } from "../engine/client";
import type { Action, Answer, Request } from "../protocol";
import { text } from "../texts";
import { LineEditor } from "./editor";
import { showGame } from "./game";
import { history } from "./history";
import { present, refresh } from "./stage";

const MAX_REPLIES = 500;

const log = element("div", { class: "log", role: "log", tabindex: "0" });
let editor: LineEditor | undefined;
let hasWelcomed = false;

function append(block: HTMLElement): void {
  log.append(block);
  if (log.childElementCount > MAX_REPLIES) log.firstElementChild?.remove();
  log.scrollTop = log.scrollHeight;
}

function act(action: Action): void {
  if (action.kind === "history") {
    const lines = history().map((line, at) => `${String(at + 1).padStart(4)}  ${line}\n`);
    append(printed([{ text: lines.slice(Math.max(0, lines.length - action.count)).join("") }]));
  } else if (action.kind === "clear") log.replaceChildren();
  else location.hash = action.kind === "check" ? hashOf("check", action.exercise) : "";
}

function take(answer: Answer | undefined): void {
  if (!answer) return;
  if (answer.isCut) append(printed([{ text: text.cut, effects: ["dim"] }]));
  if (answer.output.length > 0) append(printed(answer.output));
  editor?.label.replaceChildren(answer.prompt.trimEnd());
  for (const action of answer.actions) act(action);
  if (!answer.isPlaying) return;
  showGame(text.prompt, (last) => {
    // The rest of the line may open another game.
    if (!last?.isPlaying) refresh();
    take(last);
  });
}

async function send(request: Request): Promise<void> {
  log.setAttribute("aria-busy", "true");
  take(await ask(request));
  log.removeAttribute("aria-busy");
}

export async function showPrompt(signal: AbortSignal): Promise<void> {
  const draft = editor?.input.value ?? "";
  editor = new LineEditor({
    enter: (lines) => void send({ kind: "lines", text: lines }),
    cancel: () => void send({ kind: "cancel" }),
    clear: () => log.replaceChildren(),
  });
  const { input } = editor;
  input.value = draft;
  log.setAttribute("aria-label", text.replies);
  const focusUnlessSelecting = () => getSelection()?.isCollapsed !== false && input.focus();
  log.addEventListener("click", focusUnlessSelecting, { signal });
  present("prompt", text.prompt, log, editor.element);
  log.scrollTop = log.scrollHeight;
  input.focus();
  const request: Request = hasWelcomed ? { kind: "suggest", text: "" } : { kind: "welcome" };
  hasWelcomed = true;
  const answer = await ask(request);
  take(answer && { ...answer, isPlaying: false });
}
