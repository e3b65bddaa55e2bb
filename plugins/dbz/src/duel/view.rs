//! Replies as text.

use perim_api::play::Status;
use perim_api::{Arg, Cell, Message, Tone, View, msg};

use super::reply::{Sheet, TechniqueEntry, Turn, Vitals};
use super::rules::{Action, Blow, Duel, Hero, MoveError, Reaction, Side, facts};
use crate::content::{Effect, Opponent, Technique, TechniqueRow};

pub fn sheet(sheet: &Sheet, hero: &Hero, view: &mut View) {
    let (build, vitals) = (sheet.build, sheet.vitals);
    if let Some(opponent) = sheet.forfeited {
        view.line(Tone::Warning, msg!("forfeited", opponent = msg!(opponent)));
    }
    view.line(Tone::Title, msg!("hero", name = &sheet.name, race = build.race.label()));
    let rows = [
        ("attack", build.attack, "damage", vitals.damage),
        ("spirit", build.spirit, "ki", vitals.ki),
        ("stamina", build.stamina, "life", vitals.life),
    ];
    view.table(rows.map(|(attribute, points, stat, value)| {
        [
            msg!(attribute).into(),
            Cell::right(points),
            "->".into(),
            msg!(stat).into(),
            Cell::right(value),
        ]
    }));
    view.prose(Tone::Plain, build.race.passive());
    view.say(msg!("known", techniques = Arg::list(sheet.techniques.iter().map(|it| it.label()))));
    view.say(msg!("scouter", power = Arg::decimal(sheet.power.value())));
    if sheet.scouter_broken {
        view.line(Tone::Warning, msg!("scouter-broken"));
    }
    if let Some(fight) = &sheet.fight {
        view.end_line();
        standing(fight, hero, view);
    }
}

pub fn techniques(techniques: &[TechniqueEntry], view: &mut View) {
    let rows = techniques.iter().map(|&TechniqueEntry { facts, known }| {
        [
            Cell::toned(Tone::Accent, format!("{}{}", facts.name, if known { "*" } else { "" })),
            Cell::right(facts.cost),
            Cell::right(format!("{}%", facts.power)),
            Cell::right(format!("{}%", facts.accuracy)),
            Arg::list(notes(facts)).into(),
        ]
    });
    view.headed_table(
        ["column-technique", "ki", "damage", "column-accuracy"].map(Message::new),
        rows,
    );
    view.prose(Tone::Dim, msg!("techniques-note"));
}

pub fn turn(turn: &Turn, hero: &Hero, saved_earth: bool, view: &mut View) {
    if turn.actions.is_empty() && turn.status == Status::Playing {
        view.prose(Tone::Magic, turn.against.line("intro"));
        view.prose(Tone::Dim, turn.against.line("style"));
    }
    for it in &turn.actions {
        blow(it, hero, turn.against, view);
    }
    view.figure(|view| _ = view.end_line());
    match turn.status {
        Status::Playing => _ = view.figure(|view| standing(turn, hero, view)),
        Status::Lost => _ = view.prose(Tone::Bad, turn.against.line("wins")),
        Status::Won => {
            view.prose(Tone::Good, turn.against.line("loses"));
            if saved_earth {
                view.prose(Tone::Title, msg!("earth-saved", name = &hero.name));
            }
        }
    }
}

fn blow(blow: &Blow, hero: &Hero, against: Opponent, view: &mut View) {
    let (player, opponent) = (Arg::from(&hero.name), Arg::from(against.label()));
    let (tone, user, target) = match blow.by {
        Side::Player => (Tone::Good, &player, &opponent),
        Side::Opponent => (Tone::Bad, &opponent, &player),
    };
    let about = |key: String| msg!(key, user = user.clone(), target = target.clone());
    let action =
        blow.technique.map_or("strike".into(), |it| format!("technique-{}.used", it.name()));
    view.prose(tone, about(action));
    let lives = msg!("lives", player = player.clone(), opponent = opponent.clone())
        .with("player_life", blow.player_life)
        .with("opponent_life", blow.opponent_life);
    let result = msg!(if blow.hit { "hit" } else { "miss" }, damage = blow.damage, lives);
    view.put(Tone::Plain, "  ").say(result);
    let effect = match blow.effect {
        Some(Effect::Stun) if blow.player_life.min(blow.opponent_life) > 0 => Some("stunned"),
        Some(Effect::Guard(_)) => Some("guarding"),
        Some(Effect::Drain(_) | Effect::Heal(_)) if blow.healed > 0 => Some("healed"),
        _ => None,
    };
    if let Some(key) = effect {
        view.put(Tone::Plain, "  ")
            .line(Tone::Warning, about(key.into()).with("life", blow.healed));
    }
    let reaction = blow.reaction.map(|reaction| match (reaction, blow.by) {
        (Reaction::Regenerated, _) => about("regenerated".into()),
        (Reaction::Transformed { form }, Side::Opponent) => about(format!("super-saiyan-{form}")),
        (Reaction::Transformed { form }, Side::Player) => against.line(&format!("form-{form}")),
    });
    if let Some(reaction) = reaction {
        view.prose(Tone::Magic, reaction);
    }
}

fn standing(turn: &Turn, hero: &Hero, view: &mut View) {
    view.line(Tone::Title, msg!("turn", turn = turn.turn));
    gauge(Tone::Good, (&hero.name).into(), turn.player, view);
    gauge(Tone::Bad, turn.against.label().into(), turn.opponent, view);
}

pub fn gauge(tone: Tone, name: Arg, vitals: Vitals, view: &mut View) {
    let Vitals { life, max_life, ki, damage, .. } = vitals;
    view.bar(tone, life.into(), max_life.into(), 20).put(Tone::Plain, " ");
    view.say(msg!("gauge", name, life, max_life, ki, damage));
}

/// What an action would do this turn, or why it cannot be used.
pub fn forecast(duel: &Duel, action: Action) -> Message {
    let facts = facts(action);
    let details = match duel.move_error(action) {
        Some(MoveError::Ki) => vec![msg!("needs-ki", cost = facts.cost)],
        Some(MoveError::Unmet(condition)) => vec![msg!("not-now", condition = condition.label())],
        None => {
            let damage = msg!("deals", damage = duel.player.harm(facts, &duel.opponent));
            [damage]
                .into_iter()
                .chain(price(facts))
                .chain(facts.effect.map(|it| it.label()))
                .collect()
        }
    };
    described(action.map_or(msg!("normal-attack"), Technique::label), details)
}

pub fn notes(facts: TechniqueRow) -> impl Iterator<Item = Message> {
    facts.effect.map(|it| it.label()).into_iter().chain(facts.condition.map(|it| it.label()))
}

pub fn price(facts: TechniqueRow) -> impl Iterator<Item = Message> {
    let cost = (facts.cost > 0).then(|| msg!("costs", cost = facts.cost));
    cost.into_iter().chain((facts.accuracy < 100).then(|| msg!("lands", percent = facts.accuracy)))
}

pub fn described(name: Message, details: impl IntoIterator<Item = Message>) -> Message {
    msg!("described", name, details = Arg::list(details))
}

/// Each action's forecast, dim if it cannot be used.
pub fn forecasts(hero: &Hero, duel: &Duel) -> impl Iterator<Item = (Tone, Message)> {
    hero.actions().map(|action| {
        let tone = if duel.move_error(action).is_none() { Tone::Plain } else { Tone::Dim };
        (tone, forecast(duel, action))
    })
}
