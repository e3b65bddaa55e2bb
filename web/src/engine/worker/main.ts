// The engine's worker. It answers calls one at a time, in order.

import load, { Session, decodeSource } from "#engine";

import type { Answer, Request } from "../../protocol";
import type { Call, Failure, Reply, Start } from "../messages";
import { Database } from "./database";
import { Files } from "./files";

const CAMPAIGN = "save.bin";

class Server {
  readonly #start: Start;
  readonly #files = new Files();
  #database: Database | undefined = new Database();
  #session: Session | undefined;

  constructor(start: Start) {
    this.#start = start;
  }

  async open(): Promise<void> {
    const connected = this.#database?.connect().catch(() => (this.#database = undefined));
    await Promise.all([load({ module_or_path: this.#start.module }), connected]);
    if (this.#start.unstored) {
      this.#database = undefined;
      this.#files.entries = this.#start.unstored;
    }
  }

  async serve(call: Call): Promise<Reply> {
    if (call.kind === "decode") return { text: decodeSource(call.bytes) };
    const files = this.#files;
    const isFirst = !this.#session;
    files.changed.clear();
    files.downloads = [];
    files.upload = call.kind === "request" ? call.upload : undefined;
    const work = (): Reply => {
      if (call.kind === "request") return { answer: this.#ask(call.request) };
      const bytes = files.read(CAMPAIGN);
      if (bytes) files.download(CAMPAIGN, bytes);
      return {};
    };
    try {
      const reply = this.#database ? await this.#database.transact(files, work) : work();
      const hasWritten = files.changed.size > 0;
      if (!this.#database && (hasWritten || isFirst)) reply.unstored = files.entries;
      return { ...reply, hasWritten, downloads: files.downloads };
    } catch (error) {
      if (!(error instanceof DOMException)) throw error;
      // A game or a menu has moved on from the campaign that is stored.
      if (this.#session) this.#ask({ kind: "leave" });
      return { failure: error.name === "QuotaExceededError" ? "full" : "not-stored" };
    }
  }

  #ask(request: Request): Answer {
    this.#session ??= new Session(this.#files, this.#start.lang, this.#start.address);
    return JSON.parse(this.#session.handle(JSON.stringify(request))) as Answer;
  }
}

function begin({ data: start, ports: [port] }: MessageEvent<Start>): void {
  if (!port) return;
  const server = new Server(start);
  const opened = server.open().then(
    () => true,
    () => false,
  );
  const failed = (failure: Failure): Reply => ({ failure });
  let last = Promise.resolve();
  port.addEventListener("message", ({ data: call }: MessageEvent<Call>) => {
    last = last
      .then(async () => ((await opened) ? server.serve(call) : failed("not-loaded")))
      .catch((error: unknown) => {
        console.error(error);
        return failed("broken");
      })
      .then((reply) => port.postMessage(reply));
  });
  port.start();
}

addEventListener("message", begin, { once: true });
