//! The rules, as a glossary that opens with the terms of the scene at hand.

use perim_api::{Tone, View, fold, msg};

use crate::picture;
use crate::rules::battle::{CURFEW, MAX_MANA, STEP_COST};
use crate::state::State;

/// Each is a message with its `.rule`, and the `.signs` by which it is known on the screen.
const TERMS: [&str; 19] = [
    "jingle",
    "boo",
    "toolbar",
    "relic",
    "rehearsed",
    "style",
    "elite",
    "setlist",
    "road",
    "line",
    "forecast",
    "mana",
    "block",
    "hype",
    "draw",
    "feedback",
    "daze",
    "expose",
    "strength",
];

pub fn rules(state: &State, view: &mut View) {
    let scene =
        if state.playing().is_some() { fold(&picture::words(view, state)) } else { String::new() };
    let is_here = |term: &&str| {
        let signs = view.translate(msg!(format!("term-{term}.signs")));
        signs.split(',').any(|sign| scene.contains(&fold(sign)))
    };
    let (here, others): (Vec<_>, Vec<_>) = TERMS.into_iter().partition(is_here);
    if !here.is_empty() {
        glossary(&here, view.line(Tone::Title, msg!("terms-here")));
        view.end_line();
    }
    glossary(&others, view.prose(Tone::Title, msg!("rules")));
}

fn glossary(terms: &[&str], view: &mut View) {
    let entries = Vec::from_iter(terms.iter().map(|term| {
        let rule =
            msg!(format!("term-{term}.rule"), step = STEP_COST, most = MAX_MANA, curfew = CURFEW);
        (msg!(format!("term-{term}")), view.translate(rule).replace('\n', " "))
    }));
    view.glossary(entries);
}
