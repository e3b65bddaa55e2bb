//! A tournament's replies as text.

pub mod panels;

use perim_api::play::Status;
use perim_api::{Arg, Cell, Message, Tone, View, msg};

use super::content::LADDER;
use super::reply::Event;
use super::rules::bout::{Exchange, Move, RivalOutcome, SUPER_SAIYAN_POWER};
use super::rules::{REST, Tournament};
use crate::content::{Race, Technique};
use panels::intent_key;

pub fn progress(tournament: &Tournament) -> Message {
    msg!(
        "tournament-progress",
        name = &tournament.name,
        wins = tournament.wins(),
        bouts = LADDER.len()
    )
}

/// Every technique, by the tournament's rules.
pub fn techniques(tournament: &Tournament, view: &mut View) {
    let rows = Technique::TAUGHT.map(|technique| {
        let mark = if tournament.techniques.contains(&technique) { "*" } else { "" };
        let chosen = Move::Use(technique);
        let name = Cell::toned(Tone::Accent, format!("{}{mark}", technique.name()));
        [name, Cell::right(chosen.cost()), panels::rule(chosen, 0).into()]
    });
    view.headed_table(["column-technique", "ki"].map(Message::new), rows);
}

pub fn reply(event: Event, tournament: &Tournament, view: &mut View) {
    let (bout, name) = (&tournament.bout, &tournament.name);
    let line = |attribute: &str| msg!(format!("{}.{attribute}", bout.rival().id));
    match event {
        Event::Nothing => {}
        Event::Entered => _ = view.prose(Tone::Plain, msg!("entered", name, bouts = LADDER.len())),
        Event::Trained => _ = view.prose(Tone::Magic, line("intro")),
        Event::Resigned => _ = view.prose(Tone::Plain, msg!("resigned", name)),
        Event::Fought(exchange) => {
            turn(exchange, tournament, view);
            if bout.player.life == 0 {
                view.prose(Tone::Bad, line("wins"));
            } else if bout.rival_life == 0 {
                view.prose(Tone::Good, line("loses"));
            }
        }
    }
    let score = tournament.score();
    let wins = tournament.wins();
    let bouts = LADDER.len();
    match tournament.status() {
        Status::Won => _ = view.prose(Tone::Title, msg!("champion", name, score)),
        Status::Lost => _ = view.prose(Tone::Plain, msg!("eliminated", wins, bouts, score)),
        Status::Playing => {
            view.figure(|view| {
                if !matches!(event, Event::Nothing) {
                    view.end_line();
                }
                panels::ring(tournament, view.line(Tone::Title, panels::title(tournament)));
                if bout.is_over() {
                    view.say(msg!("choose-training", rest = REST));
                }
            });
            // The menu has these same lines as its entries.
            view.aside(|view| panels::choices(tournament, false, view));
        }
    }
}

fn turn(exchange: Exchange, tournament: &Tournament, view: &mut View) {
    let bout = &tournament.bout;
    let Exchange { chosen, dealt, taken, healed, mended, .. } = exchange;
    let (player, rival) = (Arg::from(&tournament.name), Arg::from(msg!(bout.rival().id)));
    let action = match chosen {
        Move::Attack => "strike".into(),
        Move::Guard | Move::Charge => format!("move-{}.used", chosen.id()),
        Move::Use(Technique::Makankosappo) => "drill-aimed".into(),
        Move::Use(Technique::Ryuken) => "dragon-fist".into(),
        Move::Use(technique) => format!("technique-{}.used", technique.name()),
    };
    let action = msg!(action, user = player.clone(), target = rival.clone(), ki = bout.ki);
    view.prose(Tone::Good, msg!("deed", deed = action, dealt, healed));

    let (key, amount) = intent_key(exchange.intent);
    let (tone, key) = match exchange.outcome {
        RivalOutcome::Made if taken > 0 => (Tone::Bad, format!("{key}.made")),
        RivalOutcome::Made => (Tone::Plain, format!("{key}.made")),
        RivalOutcome::Broken => (Tone::Magic, "fate-broken".into()),
        RivalOutcome::Dodged => (Tone::Magic, "fate-dodged".into()),
        RivalOutcome::Wasted => (Tone::Magic, "fate-wasted".into()),
        RivalOutcome::KnockedOut => return,
    };
    view.prose(tone, msg!(key, rival, amount, taken, mended));
    let was_hale = 2 * (bout.player.life + taken) > bout.player.max_life;
    if exchange.regenerated {
        view.prose(Tone::Magic, msg!("came-back", name = player, life = bout.player.life));
    } else if was_hale && bout.player.is_super_saiyan() && !bout.is_over() {
        view.prose(Tone::Magic, msg!("went-super", name = player, more = SUPER_SAIYAN_POWER));
    }
}

pub fn contender(race: Race) -> Message {
    msg!(format!("contender-{}", race.id()), more = SUPER_SAIYAN_POWER)
}
