// The worker in the sandbox: the judge, and the Python that it runs programs in.

import load, { check } from "#judge";

import type { CheckOutcome } from "../../protocol";
import type { News, Parts, Work } from "../messages";
import { boot } from "./emscripten";
import { Python } from "./python";

function begin({ data: parts, ports: [port] }: MessageEvent<Parts>): void {
  if (!port) return;
  const tell = (news: News) => port.postMessage(news);
  const ready = Promise.all([boot(parts), load({ module_or_path: parts.judge })])
    .then(([runtime]) => new Python(runtime, tell))
    .catch(console.error);
  const judge = async ({ job, program, zip }: Work) => {
    const python = await ready;
    if (!python) return "not-loaded";
    return JSON.parse(check(python, JSON.stringify(job), program, zip)) as CheckOutcome;
  };
  port.addEventListener("message", ({ data: work }: MessageEvent<Work>) => {
    judge(work).then(
      (outcome) => tell({ kind: "outcome", outcome }),
      (error: unknown) => {
        console.error(error);
        tell({ kind: "outcome", outcome: "broken" });
      },
    );
  });
  port.start();
}

addEventListener("message", begin, { once: true });
