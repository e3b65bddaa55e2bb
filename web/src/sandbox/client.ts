// Where a student's program runs: a worker inside a frame that has no origin, and so no storage,
// and whose content security policy allows no request.

import { element } from "../dom";
import type { CheckOutcome } from "../protocol";
import type { News, Parts, Progress, Work } from "./messages";

/** Python stops itself between two steps. After this much more, it is stuck in one. */
const GRACE_MS = 3_000;
const POLICY = `default-src 'none'; script-src '${FRAME.digest}' 'wasm-unsafe-eval'; worker-src blob:`;

export type Result = CheckOutcome | { hungOn: string } | "stopped" | "not-loaded" | "broken";

async function fetchPart(name: string): Promise<ArrayBuffer> {
  const response = await fetch(name);
  if (!response.ok) throw new Error(`${name}: ${response.status}`);
  return response.arrayBuffer();
}

export class Sandbox {
  readonly #frame = element("iframe", {
    sandbox: "allow-scripts",
    hidden: true,
    srcdoc: `<meta http-equiv="content-security-policy" content="${POLICY}"><script>${FRAME.script}</script>`,
  });
  readonly #channel = new MessageChannel();
  #finish: (result: Result) => void = () => undefined;
  readonly #finished = new Promise<Result>((resolve) => (this.#finish = resolve));

  constructor() {
    const loaded = new Promise((resolve) => this.#frame.addEventListener("load", resolve));
    document.body.append(this.#frame);
    this.#start(loaded).catch(() => this.#finish("not-loaded"));
    void this.#finished.then(() => {
      this.#channel.port1.close();
      return this.#frame.remove();
    });
  }

  async #start(loaded: Promise<unknown>): Promise<void> {
    const [script, judge, python, library] = await Promise.all([
      fetchPart(ASSETS.sandboxWorker),
      fetchPart(ASSETS.judge),
      fetchPart(ASSETS.python),
      fetchPart(ASSETS.pythonLibrary),
      loaded,
    ]);
    const parts: Parts = { script, judge, python, library };
    this.#frame.contentWindow?.postMessage(parts, "*", [
      this.#channel.port2,
      script,
      judge,
      python,
      library,
    ]);
  }

  /** A sandbox does one check. */
  async check(work: Work, onProgress: (progress: Progress) => void): Promise<Result> {
    const { port1: port } = this.#channel;
    let watchdog: number | undefined;
    port.addEventListener("message", ({ data: news }: MessageEvent<News>) => {
      if (news.kind === "progress") return onProgress(news.progress);
      clearTimeout(watchdog);
      if (news.kind === "outcome") this.#finish(news.outcome);
      if (news.kind !== "running") return;
      watchdog = setTimeout(() => this.#finish({ hungOn: news.input }), news.ms + GRACE_MS);
    });
    port.start();
    port.postMessage(work);
    return this.#finished;
  }

  close(): void {
    this.#finish("stopped");
  }
}
