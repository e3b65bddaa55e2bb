//! Banners and the story.

use perim_api::{Message, Tone, View, msg};

use super::name;
use crate::content::Phase;
use crate::rules::band::Band;
use crate::state::State;

const BANNER: [(&str, &str); 3] = [
    ("█   █ █ █    █▀▀▄   █▀▀▄ ▄▀▀▄ ▄▀▀▀ █ ▄▀", r"   __..-'/"),
    ("█ █ █ █ █    █  █   █▄▄▀ █  █ █    █▀▄ ", r"  ( o ||=|=|=|=|=|=[:::>"),
    ("▀▄▀▄▀ █ █▄▄▄ █▄▄▀   █  █ ▀▄▄▀ ▀▄▄▄ █  █", r"   ''--._\"),
];

pub fn banner(view: &mut View) {
    for (letters, guitar) in BANNER {
        view.put(Tone::Bad, letters).line(Tone::Warning, guitar);
    }
    view.end_line();
}

pub fn heading(phase: Phase) -> Message {
    msg!(
        "phase-heading",
        phase = phase.number(),
        phases = Phase::LAST.number(),
        place = phase.title()
    )
}

/// A passage that may name any of the heroes.
pub fn passage(text: Message, band: &Band, view: &mut View) {
    let cast = band.heroes().iter();
    let text = cast.fold(text, |text, hero| text.with(hero.class.word(), name(hero)));
    view.prose(Tone::Plain, text);
}

pub fn opening(phase: Phase, band: &Band, view: &mut View) {
    for line in phase.row().skyline {
        view.line(Tone::Magic, line);
    }
    passage(phase.opening(), band, view.line(Tone::Title, heading(phase)));
}

/// How the finished campaign went.
pub fn record(state: &State, view: &mut View) {
    let level = state.band.as_ref().map_or(1, Band::level);
    let State { battles, defeats, .. } = *state;
    view.prose(Tone::Good, msg!("record", level, battles, defeats));
    view.prose(Tone::Accent, msg!("play-next")).prose(Tone::Dim, msg!("play-again"));
}
