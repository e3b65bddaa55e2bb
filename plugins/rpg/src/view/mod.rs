//! Replies as text. The parts of a page also fill the panels of full-screen play.

pub mod band;
pub mod battle;
pub mod gear;
mod narration;
pub mod story;

use perim_api::{Cell, Message, Tone, View, command, msg};
use perim_inv::view::clip;

use crate::choices;
use crate::content::Phase;
use crate::reply::{Action, Reply};
use crate::rules::event::Event;
use crate::rules::hero::Hero;
use crate::state::{Journey, Stage, State};

/// A hero's name, cut to suit a sentence.
pub fn name(hero: &Hero) -> String {
    clip(hero.name.as_str(), 20)
}

/// A hero's name, cut to suit a panel.
pub fn short_name(hero: &Hero) -> String {
    clip(hero.name.as_str(), 10)
}

pub fn progress(state: &State) -> Option<Message> {
    let band = state.band.as_ref()?;
    let level = band.level();
    Some(match &state.stage {
        Stage::Camp => msg!("progress-camp"),
        Stage::Won => msg!("progress-won", level),
        Stage::Journey(Journey { phase, battle: None, .. }) => {
            msg!("progress-maze", phase = phase.number(), phases = Phase::LAST.number(), level)
        }
        Stage::Journey(Journey { phase, battle: Some(battle), .. }) => {
            let phase = phase.number();
            let turn = battle::turn(battle, band);
            msg!("progress-battle", phase, phases = Phase::LAST.number(), level, turn)
        }
    })
}

pub fn reply(reply: &Reply, state: &State, view: &mut View) {
    match reply {
        Reply::Status(_) => status(state, view),
        Reply::Team(_) => {
            if let Some(band) = &state.band {
                band::sheets(band, view);
            }
        }
        Reply::Hint { keys } => {
            perim_maze::view::hint(keys, view);
            view.next([command!["move", keys]]);
            return;
        }
        Reply::Bag { reply, events } => {
            perim_inv::view::reply(reply, &state.luggage.bag, view);
            narration::tell(events, state, view);
            waiting(state, view);
        }
        Reply::Done { action, events, .. } => done(action, events, state, view),
    }
    view.next(choices::suggestions(state));
}

fn done(action: &Action, events: &[Event], state: &State, view: &mut View) {
    match action {
        Action::Auto if events.is_empty() => _ = view.say(msg!("nothing-to-equip")),
        Action::Abandon if events.is_empty() => _ = view.say(msg!("nothing-waits")),
        // The full-screen log has room only for how the battle ended.
        Action::Auto => {
            for run in events.chunk_by(|a, b| a.is_blow() == b.is_blow()) {
                if run.iter().all(Event::is_blow) {
                    view.figure(|view| narration::tell(run, state, view));
                } else {
                    narration::tell(run, state, view);
                }
            }
        }
        Action::Walk(walk) => {
            perim_maze::view::walk(walk, view);
            narration::tell(events, state, view);
        }
        Action::OpenBag(stop) => {
            if stop.steps > 0 {
                view.line(Tone::Dim, msg!("walk-moved", steps = stop.steps));
            }
            perim_inv::view::reply(&stop.listing, &state.luggage.bag, view);
            return waiting(state, view);
        }
        Action::Plain | Action::Abandon => narration::tell(events, state, view),
    }
    view.figure(|view| {
        if events.iter().any(|event| matches!(event, Event::Entered { .. }))
            && let Ok(journey) = state.journey()
        {
            goal(journey, view.end_line());
        }
        situation(state, view);
    });
}

/// It doubles as the map's legend.
pub fn goal(journey: &Journey, view: &mut View) {
    view.prose(Tone::Plain, msg!("road-goal", boss = journey.phase.boss().title()));
}

fn status(state: &State, view: &mut View) {
    match &state.stage {
        Stage::Camp => {
            story::banner(view);
            view.prose(Tone::Plain, msg!(if state.band.is_some() { "camp" } else { "no-team" }));
        }
        Stage::Journey(journey) => {
            view.line(Tone::Title, story::heading(journey.phase));
            if journey.battle.is_none() {
                goal(journey, view);
            }
        }
        Stage::Won => story::record(state, view),
    }
    situation(state, view);
}

/// What a player needs to see before the next command.
fn situation(state: &State, view: &mut View) {
    let Some(band) = &state.band else { return };
    match &state.stage {
        Stage::Won => return,
        Stage::Camp => band::gauges(band, None, view.end_line()),
        Stage::Journey(Journey { maze, battle: None, .. }) => {
            perim_maze::view::map(maze, view.end_line());
            view.end_line().put(Tone::Title, msg!("panel-level", level = band.level()));
            band::experience(band, view.put(Tone::Plain, "  "));
            band::gauges(band, None, view);
        }
        Stage::Journey(Journey { battle: Some(battle), .. }) => {
            view.end_line().line(Tone::Title, battle::title(battle));
            battle::enemy(battle, band, view);
            band::gauges(band, Some(battle.up), view.end_line());
            battle::hype(battle, view);
            view.aside(|view| {
                view.end_line().line(Tone::Title, battle::turn(battle, band));
                let keys = battle.up.moves().map(|it| Cell::toned(Tone::Accent, it.command()));
                battle::moves(battle, band, None, keys, View::WIDTH - 8, view);
            });
        }
    }
    waiting(state, view);
}

pub fn waiting(state: &State, view: &mut View) {
    let waiting = state.luggage.waiting();
    if let Some(first) = waiting.front() {
        view.prose(Tone::Warning, msg!("waiting", count = waiting.len(), item = first.title()));
    }
}
