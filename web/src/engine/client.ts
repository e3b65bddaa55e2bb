// The engine as the views call it. Whatever goes wrong with it is said here, once.

import { notices } from "../notices";
import type { Answer, Bytes, NamedBytes, Request } from "../protocol";
import { setLang, text } from "../texts";
import type { Call, Entries, Failure, Reply, Start } from "./messages";

/** Longer work gets a button that stops it. */
const BUSY_AFTER_MS = 700;

interface Connection {
  worker: Worker;
  port: MessagePort;
  waiting: ((reply: Reply) => void)[];
  hasAnswered: boolean;
}

let connection: Connection | undefined;
let unstored: Entries | undefined;
let busyTimer: number | undefined;
let hasAskedToPersist = false;

function connect(): Connection {
  const worker = new Worker(ASSETS.engineWorker);
  const { port1: port, port2 } = new MessageChannel();
  const made: Connection = { worker, port, waiting: [], hasAnswered: false };
  const start: Start = {
    module: new URL(ASSETS.engine, location.href).href,
    lang: document.documentElement.lang,
    address: location.origin + location.pathname,
    unstored,
  };
  worker.postMessage(start, [port2]);
  worker.addEventListener("error", () => disconnect({ failure: "not-loaded" }));
  port.addEventListener("message", ({ data: reply }: MessageEvent<Reply>) => {
    made.hasAnswered = true;
    made.waiting.shift()?.(reply);
    if (reply.failure === "broken" || reply.failure === "not-loaded") disconnect({});
    watch();
  });
  port.start();
  return made;
}

/** An unfinished transaction ends with its worker, and stores nothing. */
function disconnect(reply: Reply): void {
  const old = connection;
  connection = undefined;
  old?.worker.terminate();
  old?.port.close();
  for (const resolve of old?.waiting ?? []) resolve(reply);
  watch();
}

function watch(): void {
  clearTimeout(busyTimer);
  notices.hide("busy");
  if (!connection?.hasAnswered || connection.waiting.length === 0) return;
  const offer = () => notices.show("busy", text.working, { label: text.stop, act: stop });
  busyTimer = setTimeout(offer, BUSY_AFTER_MS);
}

/** Returns whether there was long work to stop. */
export function stop(): boolean {
  if (!notices.has("busy")) return false;
  disconnect({});
  notices.show("outcome", text.stopped);
  return true;
}

function report(failure: Failure): void {
  const download = { label: text.download, act: downloadCampaign };
  const reload = { label: text.reload, act: () => location.reload() };
  if (failure === "full") notices.show("trouble", text.storageFull, download);
  else if (failure === "not-stored") notices.show("trouble", text.storageFailed, download);
  else notices.show("trouble", failure === "broken" ? text.broken : text.notLoaded, reload);
}

function save({ name, bytes }: NamedBytes): void {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([bytes], { type: "application/octet-stream" }));
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

async function call(message: Call): Promise<Reply> {
  const { port, waiting } = (connection ??= connect());
  port.postMessage(message);
  const reply = await new Promise<Reply>((resolve) => {
    if (waiting.push(resolve) === 1) watch();
  });
  if (reply.answer) setLang(reply.answer.lang);
  if (reply.failure) report(reply.failure);
  if (reply.unstored) {
    if (!unstored) {
      notices.show("storage", text.storageDenied, { label: text.download, act: downloadCampaign });
    }
    unstored = reply.unstored;
  } else if (reply.hasWritten) {
    notices.hide("trouble");
    // Otherwise the browser may drop the campaign when it wants the room.
    if (!hasAskedToPersist && isSecureContext) void navigator.storage.persist();
    hasAskedToPersist = true;
  }
  for (const file of reply.downloads ?? []) save(file);
  return reply;
}

/** There is no answer if the work failed or was stopped, which the person has been told. */
export async function ask(request: Request, upload?: NamedBytes): Promise<Answer | undefined> {
  return (await call({ kind: "request", request, upload })).answer;
}

export async function decodeSource(bytes: Bytes): Promise<string | undefined> {
  return (await call({ kind: "decode", bytes })).text;
}

export async function downloadCampaign(): Promise<void> {
  const { downloads } = await call({ kind: "campaign" });
  if (downloads?.length === 0) notices.show("outcome", text.nothingToDownload);
}

addEventListener("beforeunload", (event) => {
  if (unstored?.size) event.preventDefault();
});
