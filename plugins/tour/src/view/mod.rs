//! Replies as text.

mod narration;
mod terms;

use perim_api::{Arg, Cell, Message, Tone, View, msg};

use crate::content::Level;
use crate::labels;
use crate::picture::{self, Focus, Format};
use crate::reply::Reply;
use crate::rules::{Run, Scene};
use crate::state::State;

pub fn reply(reply: &Reply, state: &State, view: &mut View) {
    match (reply, &state.run) {
        (Reply::Turn { events, command, .. }, run) => {
            if let Some(command) = command {
                view.aside(|view| _ = view.line(Tone::Dim, msg!("bot-chose", command)));
            }
            if let Some(run) = run {
                narration::tell(events, run, state.is_learning(), view);
            }
            view.figure(|view| scene(state, view));
        }
        (Reply::Setlist(_), Some(run)) => setlist(run, view),
        (Reply::Records { .. }, _) => records(state, view),
        _ => terms::rules(state, view),
    }
}

fn scene(state: &State, view: &mut View) {
    view.line(Tone::Title, picture::heading(state));
    let mut format = Format::SMALLEST;
    let next: &[&str] = match state.run.as_ref().map(|run| (run, &run.scene)) {
        Some((_, Scene::Battle(battle))) => {
            // With no cursor, a page tells every enemy's habit.
            let mut foes: Vec<_> =
                battle.board.standing().map(|it| battle.board.enemies[it].foe).collect();
            foes.dedup();
            let notes = foes.len() + 2 * usize::from(state.is_learning());
            format.height += battle.board.hand.len().saturating_sub(5) + notes.saturating_sub(1);
            &["song N [ENEMY]", "step HERO", "end", "rules"]
        }
        Some((_, Scene::Road)) => &["go SITE", "setlist"],
        Some((run, Scene::Offer(offer))) => {
            // A page cannot scroll.
            format.height += 3 * offer.options(&run.band).len();
            &["pick N", "skip", "setlist"]
        }
        _ => &["new"],
    };
    picture::draw(view, state, &Focus::default(), format);
    view.next(next);
}

fn setlist(run: &Run, view: &mut View) {
    if let Scene::Battle(battle) = &run.scene {
        let mut pile = battle.pile.clone();
        pile.sort();
        for (key, cards) in [("pile", &pile[..]), ("upcoming", battle.board.upcoming())] {
            let names = Arg::list(cards.iter().map(|&card| labels::song(card)));
            view.prose(Tone::Plain, msg!(key, names, count = cards.len()));
        }
        view.end_line();
    }
    view.line(Tone::Title, msg!("setlist-heading", count = run.band.setlist.len()));
    view.glossary(run.band.songs().map(|(card, count)| {
        let (row, name) = (card.song.row(), labels::song(card));
        let hero = row.hero.map_or("-", |hero| hero.row().name);
        let rule = msg!("setlist-rule", cost = row.cost, hero, rule = labels::song_rule(card));
        (if count > 1 { msg!("copies", name, count) } else { name }, rule)
    }));
    if !run.band.relics.is_empty() {
        view.end_line().line(Tone::Title, msg!("relics-heading"));
        view.glossary(
            run.band.relics.iter().map(|&it| (labels::relic(it), labels::relic_rule(it))),
        );
    }
}

fn records(state: &State, view: &mut View) {
    let headings = ["arg-level", "records-runs", "records-wins", "records-best"].map(Message::new);
    let rows = Level::ALL.iter().zip(state.records).map(|(&level, record)| {
        let name = if state.unlocked().contains(&level) {
            Cell::from(labels::level(level))
        } else {
            Cell::toned(Tone::Dim, msg!("level-locked", level = labels::level(level)))
        };
        [name, Cell::right(record.runs), Cell::right(record.wins), Cell::right(record.best)]
    });
    view.headed_table(headings, rows);
}
