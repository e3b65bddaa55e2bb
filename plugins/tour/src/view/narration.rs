//! Events as a paragraph, short enough for the two lines of log in a small window.

use perim_api::{Arg, Message, Tone, View, msg};

use crate::content::{Foe, Gain, Hero, Rank, Stage};
use crate::labels;
use crate::rules::Run;
use crate::rules::event::Event;

/// The mobs whose lines are in the story shared with `rpg`.
const STORY_MOBS: std::ops::RangeInclusive<Foe> = Foe::Marrillian..=Foe::Spectre;

pub fn tell(events: &[Event], run: &Run, is_learning: bool, view: &mut View) {
    let mut sentences: Vec<(Tone, Message)> = Vec::new();
    let is_alike = |a: &Event, b: &Event| match (a, b) {
        (Event::Met { .. }, Event::Met { .. }) => true,
        _ => is_blow(a) && is_blow(b),
    };
    for group in events.chunk_by(is_alike) {
        match group[0] {
            Event::Began if is_learning => _ = view.prose(Tone::Plain, msg!("story-start")),
            Event::Arrived { stage } => {
                let (stages, name) = (Stage::ALL.len(), labels::stage(run.stage));
                view.line(Tone::Title, msg!("stage-opens", number = stage, stages, stage = name));
                // In play, it has a page of its own.
                view.figure(|view| _ = view.prose(Tone::Plain, msg!(format!("story-{stage}"))));
            }
            Event::Won => _ = view.prose(Tone::Plain, msg!("story-won")),
            Event::Met { enemy } if !is_learning => {
                sentences.push((Tone::Plain, greeting(enemy, run)))
            }
            event if is_blow(&event) => blows(group, &mut sentences),
            event => sentences.extend(sentence(event)),
        }
    }
    // A story says all that there is to say.
    if events.iter().any(|event| matches!(event, Event::Won | Event::Arrived { .. })) {
        return;
    }
    let mut column = 0;
    for (tone, sentence) in sentences {
        let text = view.translate(sentence);
        let width = text.chars().count();
        if column > 0 && column + width >= View::WIDTH {
            // The log wraps by itself.
            view.figure(|view| {
                view.end_line();
                column = 0;
            });
        }
        view.put(Tone::Plain, if column > 0 { " " } else { "" }).put(tone, text);
        column += width + 1;
    }
    if column > 0 {
        view.end_line();
    }
}

fn is_blow(event: &Event) -> bool {
    matches!(
        event,
        Event::Hit { .. } | Event::Struck { .. } | Event::Fell { .. } | Event::Tricked { .. }
    )
}

fn greeting(foe: Foe, run: &Run) -> Message {
    let line = if STORY_MOBS.contains(&foe) {
        msg!(format!("foe-{}.appears", foe.key()), take = run.feats.rounds % 3)
    } else {
        msg!(format!("enemy-{}.greeting", foe.key()))
    };
    msg!("says", enemy = labels::enemy(foe), line)
}

/// Adds up a round's or a song's blows: one figure for each enemy, and one for each hero.
fn blows(events: &[Event], sentences: &mut Vec<(Tone, Message)>) {
    let (mut dealt, mut taken) = (std::collections::BTreeMap::new(), [None; 3]);
    let mut rest = Vec::new();
    for &event in events {
        match event {
            Event::Hit { enemy, number, damage } => {
                *dealt.entry((number, enemy)).or_insert(0) += damage
            }
            Event::Struck { hero, damage, .. } => *taken[hero as usize].get_or_insert(0) += damage,
            _ => rest.extend(sentence(event)),
        }
    }
    let dealt: Vec<_> = dealt
        .into_iter()
        .map(|((_, foe), n)| msg!("loses", name = labels::enemy(foe), n))
        .collect();
    let taken = Hero::ALL
        .iter()
        .zip(taken)
        .filter_map(|(hero, n)| Some(msg!("loses", name = hero.row().name, n = n?)));
    for (tone, list) in [(Tone::Good, dealt), (Tone::Bad, taken.collect())] {
        if !list.is_empty() {
            sentences.push((tone, msg!("sentence", list = Arg::list(list))));
        }
    }
    sentences.extend(rest);
}

fn sentence(event: Event) -> Option<(Tone, Message)> {
    Some(match event {
        Event::Played { card } => match card.song.row().hero {
            Some(hero) => (
                Tone::Plain,
                msg!("told-played", hero = hero.row().name, song = labels::song(card)),
            ),
            None => (Tone::Plain, msg!("told-junk", song = labels::song(card))),
        },
        Event::Stepped { hero } => (Tone::Plain, msg!("told-stepped", hero = hero.row().name)),
        Event::Fell { enemy } if enemy.row().rank == Rank::Boss => {
            (Tone::Title, msg!("quote", line = msg!(format!("enemy-{}.farewell", enemy.key()))))
        }
        Event::Fell { enemy } => (Tone::Good, msg!("told-fell", enemy = labels::enemy(enemy))),
        Event::Tricked { enemy, trick } => (
            Tone::Magic,
            msg!("told-trick", enemy = labels::enemy(enemy), trick = labels::trick(trick)),
        ),
        Event::Round { round } => (Tone::Dim, msg!("told-round", round)),
        Event::Cleared { cash } => (Tone::Good, msg!("told-cleared", cash)),
        Event::Travelled { minutes } if minutes > 0 => (Tone::Dim, msg!("told-travelled", minutes)),
        Event::Took { deal } => {
            let key = match deal.gain {
                Gain::Cut(_) => "told-cut",
                Gain::Song(_) | Gain::Duplicate(_) | Gain::Rehearse(_) => "told-learnt",
                Gain::Relic(_) | Gain::Cash(_) => "told-took",
                _ => return Some((Tone::Good, labels::gain(deal.gain).1)),
            };
            (Tone::Good, msg!(key, name = labels::gain(deal.gain).0))
        }
        Event::Asked => (Tone::Dim, msg!("told-asked")),
        Event::Skipped => (Tone::Dim, msg!("told-skipped")),
        Event::Lost { hero } => (Tone::Bad, msg!("told-lost", hero = hero.row().name)),
        _ => return None,
    })
}
