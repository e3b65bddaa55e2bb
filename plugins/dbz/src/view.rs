//! Replies as text.

use perim_api::{Cell, Message, View, msg};

use crate::content::Opponent;
use crate::reply::Reply;
use crate::state::State;
use crate::{choices, duel, tournament};

pub fn reply(reply: &Reply, state: &State, view: &mut View) {
    match (reply, &state.hero, &state.tournament) {
        (Reply::Sheet(sheet), Some(hero), _) => duel::view::sheet(sheet, hero, view),
        (Reply::Turn(turn), Some(hero), _) => {
            duel::view::turn(turn, hero, state.saved_earth_from(turn.against), view);
        }
        (Reply::Techniques { techniques }, ..) => duel::view::techniques(techniques, view),
        (Reply::TournamentTechniques { .. }, _, Some(it)) => tournament::view::techniques(it, view),
        (Reply::Tournament(seen), _, Some(it)) => tournament::view::reply(seen.event, it, view),
        (Reply::History(_), ..) => history(state, view),
        (Reply::Farewell(_), ..) => {
            history(state, view);
            view.say(msg!("farewell"));
            return;
        }
        (
            Reply::Sheet(_)
            | Reply::Turn(_)
            | Reply::TournamentTechniques { .. }
            | Reply::Tournament(_),
            ..,
        ) => {}
    }
    if let (Some(hero), Some(it)) = (&state.hero, &state.duel) {
        // The menu has these same lines as its entries.
        view.aside(|view| {
            for (tone, forecast) in duel::view::forecasts(hero, it) {
                view.put(tone, "  ").line(tone, forecast);
            }
        });
    }
    view.next(choices::suggestions(state));
}

pub fn progress(state: &State) -> Option<Message> {
    state.tournament.as_ref().map(tournament::view::progress).or_else(|| hero_progress(state))
}

pub fn hero_progress(state: &State) -> Option<Message> {
    let hero = state.hero.as_ref()?;
    Some(msg!(
        "progress",
        name = &hero.name,
        race = hero.build.race.label(),
        beaten = state.beaten()
    ))
}

pub fn history(state: &State, view: &mut View) {
    let mut records = Opponent::ALL.map(|it| (it.label(), state.record(it))).to_vec();
    if !state.tournaments.is_blank() {
        records.push((msg!("tournaments"), state.tournaments));
    }
    let rows = records
        .into_iter()
        .map(|(label, it)| [label.into(), Cell::right(it.wins), Cell::right(it.losses)]);
    view.headed_table(["column-opponent", "column-wins", "column-losses"].map(Message::new), rows);
}
