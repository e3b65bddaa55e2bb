// The files as the engine sees them: all in memory, with a note of what has changed.

import type { Bytes, NamedBytes } from "../../protocol";
import type { Entries } from "../messages";

export class Files {
  entries: Entries = new Map();
  changed = new Set<string>();
  downloads: NamedBytes[] = [];
  upload: NamedBytes | undefined;

  read(name: string): Bytes | undefined {
    return this.entries.get(name)?.bytes;
  }

  write(name: string, bytes: Bytes): void {
    this.entries.set(name, { bytes, stamp: Math.random(), writtenAt: Date.now() });
    this.changed.add(name);
  }

  remove(name: string): void {
    this.entries.delete(name);
    this.changed.add(name);
  }

  names(): string[] {
    return [...this.entries.keys()];
  }

  writtenAt(name: string): number | undefined {
    return this.entries.get(name)?.writtenAt;
  }

  stamp(name: string): number | undefined {
    return this.entries.get(name)?.stamp;
  }

  download(name: string, bytes: Bytes): void {
    this.downloads.push({ name, bytes });
  }

  uploaded(name: string): Bytes | undefined {
    return this.upload?.name === name ? this.upload.bytes : undefined;
  }
}
