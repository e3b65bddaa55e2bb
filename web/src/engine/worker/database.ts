// Keeps the files in IndexedDB. Work is done inside a transaction, which shuts other tabs out, so
// it starts from their last change and none of theirs is lost.

import type { Entry } from "../messages";
import type { Files } from "./files";

const NAME = "perim";
const FILES = "files";
/** Holds one number, which differs after each change. */
const REVISION = "revision";

function settled<T>(request: IDBRequest<T>): Promise<T> {
  return new Promise((resolve, reject) => {
    request.addEventListener("success", () => resolve(request.result));
    request.addEventListener("error", () => reject(request.error));
  });
}

export class Database {
  #connection: IDBDatabase | undefined;
  /** That of the files in memory. */
  #revision: unknown = Number.NaN;

  async connect(): Promise<IDBDatabase> {
    if (this.#connection) return this.#connection;
    const opening = indexedDB.open(NAME, 1);
    opening.addEventListener("upgradeneeded", () => {
      for (const store of [FILES, REVISION]) opening.result.createObjectStore(store);
    });
    const connection = await settled(opening);
    for (const event of ["close", "versionchange"]) {
      connection.addEventListener(event, () => {
        connection.close();
        this.#connection = undefined;
      });
    }
    return (this.#connection = connection);
  }

  /** Resolves once what `work` has changed is stored. Otherwise none of it is. */
  async transact<T>(files: Files, work: () => T): Promise<T> {
    const connection = await this.connect();
    const transaction = connection.transaction([FILES, REVISION], "readwrite", {
      durability: "strict",
    });
    const ended = new Promise<DOMException | undefined>((resolve) => {
      transaction.addEventListener("complete", () => resolve(undefined));
      transaction.addEventListener("abort", () => resolve(transaction.error ?? new DOMException()));
    });
    const [store, revisions] = [transaction.objectStore(FILES), transaction.objectStore(REVISION)];
    let revision: unknown = await settled(revisions.get(REVISION));
    if (revision !== this.#revision) {
      const [names, entries] = await Promise.all([
        settled(store.getAllKeys()),
        settled<Entry[]>(store.getAll()),
      ]);
      files.entries = new Map(entries.map((entry, at) => [names[at] as string, entry]));
    }
    this.#revision = Number.NaN;
    const result = work();
    try {
      for (const name of files.changed) {
        const entry = files.entries.get(name);
        if (entry) store.put(entry, name);
        else store.delete(name);
      }
      if (files.changed.size > 0) revisions.put((revision = Math.random()), REVISION);
    } catch (error) {
      transaction.abort();
      throw error;
    }
    const error = await ended;
    if (error) throw error;
    this.#revision = revision;
    return result;
  }
}
