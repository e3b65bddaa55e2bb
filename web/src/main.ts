// The header, and the view for each address.

import "./style/index.css";

import { placeOf } from "./address";
import { button, element } from "./dom";
import { ask } from "./engine/client";
import { notices } from "./notices";
import { workOffline } from "./offline";
import { lang, text } from "./texts";
import { showCheck } from "./views/check";
import { showCover, showNowhere, showReplay } from "./views/cover";
import { showHome } from "./views/home";
import { showPrompt } from "./views/prompt";
import { takeStage } from "./views/stage";

function drawHeader(): void {
  const { kind } = placeOf(location.hash);
  const link = (href: string, label: string, isHere: boolean) =>
    element("a", { href, "aria-current": isHere && "page" }, label);
  const other = lang === "en" ? "pt-BR" : "en";
  const switchLang = () => ask({ kind: "command", words: ["lang", other] });
  document.querySelector("nav")?.replaceChildren(
    link("#", text.games, kind === "home"),
    link("#prompt", text.prompt, kind === "prompt"),
    link("#check", text.homework, kind === "check"),
    button(other.slice(0, 2).toUpperCase(), switchLang, {
      lang: other,
      "aria-label": text.otherLang,
    }),
  );
}

async function route(): Promise<void> {
  const [place, signal] = [placeOf(location.hash), takeStage()];
  drawHeader();
  switch (place.kind) {
    case "home":
      return showHome(signal);
    case "prompt":
      return showPrompt(signal);
    case "check":
      return showCheck(signal, place.exercise);
    case "play":
    case "challenge":
      return showCover(signal, place);
    case "watch":
      return showReplay(signal, place.token);
    case "nowhere":
      return showNowhere();
  }
}

document.querySelector("header")?.after(notices.element);
addEventListener("hashchange", () => {
  notices.hide("outcome");
  scrollTo(0, 0);
  void route();
});
// The first answer brings the language that was chosen on an earlier visit.
void ask({ kind: "leave" }).then(() => {
  document.addEventListener("langchange", () => void route());
  void route();
  return workOffline();
});
drawHeader();
