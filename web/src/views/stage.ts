// Where the views take turns.

const main = document.querySelector("main");
let turn = new AbortController();

/** Begins a view's turn. Its signal is aborted when the next one begins. */
export function takeStage(): AbortSignal {
  turn.abort();
  turn = new AbortController();
  return turn.signal;
}

/** `name` is for the style sheet. */
export function present(name: string, title: string | undefined, ...content: Node[]): void {
  document.body.dataset["view"] = name;
  document.title = title ? `${title} · perim` : "perim";
  main?.replaceChildren(...content);
}

/** Shows what the address stands for, afresh. */
export function refresh(): void {
  dispatchEvent(new HashChangeEvent("hashchange"));
}
