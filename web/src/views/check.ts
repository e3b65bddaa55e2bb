// Homework: an exercise, a Python program, and the verdict.

import { VERBATIM, button, element, filePicker, printed } from "../dom";
import { ask, decodeSource } from "../engine/client";
import { notices } from "../notices";
import type { Catalogue, NamedBytes } from "../protocol";
import { type Result, Sandbox } from "../sandbox/client";
import { lang, text } from "../texts";
import { present } from "./stage";
import { readUpload } from "./upload";

const [MAX_PROGRAM_MIB, MAX_ZIP_MIB] = [4, 100];
/** No exercise has this name. */
const ZIP = "/zip";

/** It outlasts the view. */
const draft = {
  exercise: "",
  zip: undefined as NamedBytes | undefined,
  name: "main.py",
  source: "",
  seconds: "5",
};

function resultOf(result: Result): HTMLElement {
  const panel = (verdict: string, ...content: (Node | false)[]) =>
    element("div", { class: "result", "data-verdict": verdict }, ...content);
  const say = (words: string, style = "") => element("p", { class: style }, words);
  if (result === "stopped") return panel("none", say(text.checkStopped));
  if (result === "not-loaded") return panel("none", say(text.pythonNotLoaded));
  if (result === "broken") return panel("none", say(text.broken));
  if ("verdict" in result) return panel(result.verdict, printed(result.output));
  if ("message" in result) return panel("none", say(result.message), say(result.hint, "dim"));
  const input = printed([{ text: result.hungOn }]);
  return panel("timeout", say(text.hung(Number(draft.seconds))), say(text.hungHint, "dim"), input);
}

class Form {
  readonly #exercises = element("select", { id: "exercise" });
  readonly #about = element("p", { class: "dim" });
  readonly #source = element("textarea", {
    ...VERBATIM,
    id: "program",
    required: true,
    wrap: "off",
    placeholder: text.pasteHere,
  });
  readonly #seconds = element("input", {
    type: "number",
    min: "0.1",
    max: "60",
    step: "0.1",
    required: true,
  });
  readonly #start = element("button", { class: "primary" }, text.check);
  readonly #stop = button(text.stop, () => this.#sandbox.close(), { hidden: true });
  readonly #outcome = element("div", { role: "status" });
  readonly #known: Catalogue["exercises"];
  readonly #signal: AbortSignal;
  /** Each check has a fresh one, which starts up while the person types. */
  #sandbox = new Sandbox();
  readonly element: HTMLElement;

  constructor(known: Catalogue["exercises"], signal: AbortSignal) {
    [this.#known, this.#signal] = [known, signal];
    [this.#source.value, this.#seconds.value] = [draft.source, draft.seconds];
    const take = (file: File) => this.take(file);
    const heading = (id: string, label: string, picker: Node) =>
      element("div", { class: "heading" }, element("label", { for: id }, label), picker);
    this.element = element(
      "form",
      {},
      heading("exercise", text.exercise, filePicker(text.openZip, ".zip", take)),
      this.#exercises,
      this.#about,
      heading("program", text.program, filePicker(text.openProgram, ".py,.txt", take)),
      this.#source,
      element(
        "div",
        { class: "actions" },
        this.#start,
        this.#stop,
        element("label", { class: "dim" }, text.timeLimit, this.#seconds),
      ),
      this.#outcome,
    );
    this.#listExercises();
    this.element.addEventListener("input", () => {
      Object.assign(draft, {
        exercise: this.#exercises.value,
        source: this.#source.value,
        seconds: this.#seconds.value,
      });
      this.#describe();
    });
    this.element.addEventListener("submit", (event) => {
      event.preventDefault();
      void this.#check();
    });
    signal.addEventListener("abort", () => this.#sandbox.close());
  }

  async take(file: File): Promise<void> {
    const isZip = /\.zip$/i.test(file.name);
    if (!isZip && !/\.py(\.txt)?$/i.test(file.name)) {
      return notices.show("trouble", text.onlyPython(file.name));
    }
    const bytes = await readUpload(file, isZip ? MAX_ZIP_MIB : MAX_PROGRAM_MIB);
    if (bytes && isZip) {
      [draft.zip, draft.exercise] = [{ name: file.name, bytes }, ZIP];
      this.#listExercises();
    } else if (bytes) {
      draft.name = file.name;
      draft.source = this.#source.value = (await decodeSource(bytes)) ?? "";
    }
  }

  #listExercises(): void {
    const options = this.#known.map(({ name, summary }) => new Option(`${name}: ${summary}`, name));
    this.#exercises.replaceChildren(
      ...options,
      ...(draft.zip ? [new Option(draft.zip.name, ZIP)] : []),
    );
    this.#exercises.value = draft.exercise;
    this.#exercises.selectedIndex = Math.max(0, this.#exercises.selectedIndex);
    this.#describe();
  }

  #describe(): void {
    const found = this.#known.find(({ name }) => name === this.#exercises.value);
    this.#about.textContent = found ? text.checked(found.checked) : text.zipAbout;
  }

  async #check(): Promise<void> {
    const zip = this.#exercises.value === ZIP ? draft.zip : undefined;
    const job = {
      lang,
      exercise: zip?.name ?? this.#exercises.value,
      programName: draft.name,
      timeoutMs: Math.round(this.#seconds.valueAsNumber * 1_000),
    };
    const [words, bar] = [element("p", {}, text.startingPython), element("progress")];
    // A screen reader is not told of each case.
    this.#outcome.replaceChildren(element("div", { "aria-hidden": "true" }, words, bar));
    this.#outcome.scrollIntoView({ block: "nearest" });
    [this.#start.disabled, this.#stop.hidden] = [true, false];
    const program = new TextEncoder().encode(this.#source.value);
    const result = await this.#sandbox.check({ job, program, zip: zip?.bytes }, (progress) => {
      if (progress === "shrinking") {
        words.textContent = text.shrinking;
        bar.removeAttribute("value");
      } else {
        words.textContent = text.trying(Math.min(progress.done + 1, progress.all), progress.all);
        bar.value = progress.done / progress.all;
      }
    });
    if (this.#signal.aborted) return;
    this.#sandbox = new Sandbox();
    [this.#start.disabled, this.#stop.hidden] = [false, true];
    this.#outcome.replaceChildren(resultOf(result));
    this.#outcome.scrollIntoView({ block: "nearest" });
  }
}

export async function showCheck(signal: AbortSignal, exercise: string | undefined): Promise<void> {
  const answer = await ask({ kind: "catalogue" });
  if (signal.aborted || !answer) return;
  draft.exercise = exercise ?? draft.exercise;
  const form = new Form(answer.catalogue?.exercises ?? [], signal);
  const onDrop = (event: DragEvent) => {
    if (!event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    for (const file of event.dataTransfer.files) void form.take(file);
  };
  addEventListener("dragover", onDrop, { signal });
  addEventListener("drop", onDrop, { signal });
  const about = element("p", {}, text.checkAbout);
  present("check", text.homework, element("h1", {}, text.checkTitle), about, form.element);
}
