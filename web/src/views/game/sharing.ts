// What a finished challenge and a replay offer: a link to send, and the same game to play.

import { hashOf } from "../../address";
import { button, element } from "../../dom";
import { ask } from "../../engine/client";
import { notices } from "../../notices";
import type { Frame } from "../../protocol";
import { text } from "../../texts";

async function share(record: number): Promise<void> {
  const link = (await ask({ kind: "share", record }))?.link;
  if (!link) return;
  const field = element("input", { readonly: true, value: link, "aria-label": text.link });
  let message = text.linkCopied;
  try {
    await navigator.clipboard.writeText(link);
  } catch {
    message = text.link;
  }
  notices.show("outcome", element("div", {}, message, field));
  field.select();
}

export function offer({ record, replayed }: Frame): Node[] {
  if (record !== null) return [button(text.share, () => share(record), { class: "primary" })];
  if (!replayed) return [];
  return [
    element("a", { href: hashOf("challenge", ...replayed), class: "button primary" }, text.tryIt),
  ];
}
