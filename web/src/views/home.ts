// The list of games, with the way to the prompt, to homework and to the campaign's file.

import { hashOf } from "../address";
import { button, element, filePicker, printed } from "../dom";
import { ask, downloadCampaign } from "../engine/client";
import { notices } from "../notices";
import type { Catalogue, Game, Request } from "../protocol";
import { text } from "../texts";
import { description, picture } from "./card";
import { skipNextCover } from "./cover";
import { present } from "./stage";
import { readUpload } from "./upload";

const MAX_SAVE_MIB = 256;

function card(game: Game, { games, today }: Catalogue): HTMLElement {
  const isFirst = games.find(({ name }) => name === game.name) === game;
  const href = hashOf("play", game.name, isFirst ? null : game.shelf);
  const play = element(
    "a",
    { href, class: "button primary", "aria-label": `${text.play}: ${game.title}` },
    text.play,
  );
  play.addEventListener("click", ({ ctrlKey, metaKey, shiftKey }) => {
    if (!ctrlKey && !metaKey && !shiftKey) skipNextCover(href);
  });
  const code = game.codeUnderWay;
  const challenge = element(
    "a",
    { href: hashOf("challenge", game.name, code ?? today), class: "button" },
    code ? text.challenge(code) : text.todaysChallenge,
  );
  return element(
    "article",
    { class: "card" },
    picture(game),
    element("h3", {}, game.title),
    ...description(game),
    element("div", { class: "actions" }, play, game.challenge && challenge),
  );
}

function shelves(catalogue: Catalogue): HTMLElement[] {
  const headings = new Set(catalogue.games.map((game) => game.heading));
  return [...headings].map((heading) => {
    const games = catalogue.games.filter((game) => game.heading === heading);
    const cards = games.map((game) => card(game, catalogue));
    const grid = element("div", { class: `cards ${games[0]?.shelf}` }, ...cards);
    return element("section", {}, element("h2", {}, heading), grid);
  });
}

function door(href: string, sign: string, title: string, about: string): HTMLElement {
  const words = element("span", {}, element("strong", {}, title), element("span", {}, about));
  return element(
    "a",
    { href, class: "door" },
    element("code", { "aria-hidden": "true" }, sign),
    words,
  );
}

async function upload(file: File, signal: AbortSignal): Promise<void> {
  const bytes = await readUpload(file, MAX_SAVE_MIB);
  if (!bytes) return;
  const { name } = file;
  const request: Request = /\.json$/i.test(name)
    ? { kind: "command", words: ["import", "--", name] }
    : { kind: "adopt", name };
  const answer = await ask(request, { name, bytes });
  if (!answer) return;
  await showHome(signal);
  notices.show(answer.hasFailed ? "trouble" : "outcome", printed(answer.output));
}

export async function showHome(signal: AbortSignal): Promise<void> {
  const answer = await ask({ kind: "catalogue" });
  if (signal.aborted) return;
  present(
    "home",
    undefined,
    element(
      "section",
      { class: "hero" },
      element("h1", {}, text.headline),
      element("p", {}, text.subhead),
    ),
    element(
      "div",
      { class: "doors" },
      door("#prompt", ">_", text.prompt, text.promptAbout),
      door("#check", "✓", text.homework, text.homeworkAbout),
    ),
    ...(answer?.hasFailed ? [printed(answer.output)] : []),
    ...(answer?.catalogue ? shelves(answer.catalogue) : []),
    element(
      "section",
      { class: "campaign" },
      element("h2", {}, text.campaign),
      element("p", {}, text.campaignAbout),
      element(
        "div",
        { class: "actions" },
        button(text.download, downloadCampaign),
        filePicker(text.upload, "", (file) => upload(file, signal)),
      ),
    ),
    element("footer", {}, element("a", { href: "licences.txt" }, text.licences)),
  );
}
