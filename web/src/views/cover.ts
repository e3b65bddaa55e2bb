// Where a link to a game, a challenge or a replay leads. Nothing changes until the person acts.

import type { Place } from "../address";
import { button, element, printed } from "../dom";
import { ask } from "../engine/client";
import type { Request } from "../protocol";
import { text } from "../texts";
import { description, picture } from "./card";
import { showGame } from "./game";
import { present } from "./stage";

let chosen: string | undefined;

/** The person has pressed Play, on the way to this address. */
export function skipNextCover(hash: string): void {
  chosen = hash;
}

export function showNowhere(why: Node = element("p", {}, text.noSuchPage)): void {
  const home = element("a", { href: "#", class: "button primary" }, text.toGames);
  const card = element(
    "div",
    { class: "card", role: "alert" },
    why,
    element("div", { class: "actions" }, home),
  );
  present("cover", undefined, card);
}

async function open(signal: AbortSignal, request: Request, title: string): Promise<void> {
  const answer = await ask(request);
  if (signal.aborted) {
    if (answer?.isPlaying) await ask({ kind: "leave" });
  } else if (answer?.isPlaying) {
    showGame(title, () => (location.hash = ""));
  } else if (answer) {
    showNowhere(printed(answer.output));
  }
}

export function showReplay(signal: AbortSignal, token: string): Promise<void> {
  return open(signal, { kind: "command", words: ["challenge", "watch", "--", token] }, "Replay");
}

export async function showCover(
  signal: AbortSignal,
  place: Extract<Place, { game: string }>,
): Promise<void> {
  const isChosen = chosen === location.hash;
  chosen = undefined;
  const answer = await ask({ kind: "catalogue" });
  if (signal.aborted || !answer) return;
  if (answer.hasFailed || !answer.catalogue) return showNowhere(printed(answer.output));
  const modes = answer.catalogue.games.filter(({ name }) => name === place.game);
  const game =
    modes.find(({ shelf }) => place.kind === "play" && shelf === place.shelf) ?? modes[0];
  if (!game || (place.kind === "challenge" && !game.challenge)) return showNowhere();

  let request: Request = { kind: "play", game: game.name, shelf: game.shelf };
  if (isChosen) return open(signal, request, game.title);
  let [label, words] = [text.play, description(game)];
  if (place.kind === "challenge") {
    const code = place.code ?? answer.catalogue.today;
    const isUnderWay = game.codeUnderWay === code;
    if (!isUnderWay) {
      request = { kind: "command", words: ["challenge", "start", "--", game.name, code] };
    }
    label = isUnderWay ? text.goOn : text.startChallenge;
    words = [
      element("p", {}, game.about),
      element("h2", {}, text.challenge(code)),
      element("p", { class: "dim" }, text.challengeAbout),
      element("p", { class: "standing" }, code === answer.catalogue.today && game.challenge),
    ];
  }
  const start = button(label, () => open(signal, request, game.title), { class: "primary" });
  const actions = element("div", { class: "actions" }, start);
  const heading = element("h1", {}, game.title);
  present(
    "cover",
    game.title,
    element("article", { class: "card" }, picture(game), heading, ...words, actions),
  );
  start.focus();
}
