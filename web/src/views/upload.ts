// Reading a file that a person has picked or dropped.

import { notices } from "../notices";
import type { Bytes } from "../protocol";
import { text } from "../texts";

/** If there are no bytes, the person has been told why. */
export async function readUpload(file: File, maxMib: number): Promise<Bytes | undefined> {
  notices.hide("trouble");
  if (file.size > maxMib * 2 ** 20) {
    notices.show("trouble", text.tooLarge(file.name, maxMib));
    return undefined;
  }
  try {
    return new Uint8Array(await file.arrayBuffer());
  } catch {
    notices.show("trouble", text.unreadable(file.name));
    return undefined;
  }
}
