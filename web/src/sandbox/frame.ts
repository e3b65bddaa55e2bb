// All that runs in the sandbox's frame. The worker gets its origin and its policy, and no way to
// reach the frame itself.

import type { News, Parts } from "./messages";

addEventListener(
  "message",
  ({ data: parts, ports: [port] }: MessageEvent<Parts>) => {
    const script = new Blob([parts.script], { type: "text/javascript" });
    try {
      const worker = new Worker(URL.createObjectURL(script));
      worker.postMessage(parts, [
        parts.judge,
        parts.python,
        parts.library,
        ...(port ? [port] : []),
      ]);
    } catch {
      port?.postMessage({ kind: "outcome", outcome: "not-loaded" } satisfies News);
    }
  },
  { once: true },
);
