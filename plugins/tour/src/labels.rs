//! The names and descriptions of things, built from their tables so that the two always agree.

use perim_api::{Arg, Message, msg};

use crate::content::{Aim, Blow, Card, Effect, Foe, Gain, Habit, Level, Perk, Price, Scaling};
use crate::content::{Relic, Song, Stage, Style, Trick};
use crate::rules::battle::{Board, Enemy};
use crate::rules::road::Site;

/// Sentences, one after another.
fn sentences(parts: impl IntoIterator<Item = Message>) -> Message {
    let joined = parts.into_iter().reduce(|first, then| msg!("both", first, then));
    joined.unwrap_or_else(|| Message::verbatim(""))
}

pub fn song(card: Card) -> Message {
    let name = msg!(format!("song-{}", card.song.key()));
    if card.rehearsed { msg!("rehearsed", name) } else { name }
}

pub fn song_rule(card: Card) -> Message {
    let row = card.song.row();
    if row.hero.is_none() {
        return msg!(format!("song-{}.rule", card.song.key()));
    }
    let effects = card.effects().map(|(effect, n)| match effect {
        Effect::Grant(granted) => msg!("effect-grant", rule = perk_rule(granted, n)),
        Effect::Flurry(times) => msg!("effect-flurry", n, times),
        _ => msg!(
            format!("effect-{}", effect.key()),
            n,
            hero = row.hero.unwrap_or_default().row().name
        ),
    });
    sentences(effects.chain(row.once.then(|| msg!("effect-once"))))
}

pub fn song_flavour(song: Song) -> Message {
    msg!(format!("song-{}.flavour", song.key()))
}

pub fn perk(perk: Perk, n: i32) -> Message {
    msg!(format!("perk-{}.short", perk.key()), n = format!("{n:+}"))
}

fn perk_rule(perk: Perk, n: i32) -> Message {
    msg!(format!("perk-{}", perk.key()), n, signed = format!("{n:+}"))
}

pub fn relic(relic: Relic) -> Message {
    msg!(format!("relic-{}", relic.key()))
}

pub fn relic_rule(relic: Relic) -> Message {
    sentences(relic.row().perks.iter().map(|&(perk, n)| perk_rule(perk, n)))
}

pub fn style(style: Style) -> Message {
    msg!(format!("style-{}", style.key()))
}

pub fn stage(stage: Stage) -> Message {
    msg!(format!("phase-{}", stage.number()))
}

pub fn level(level: Level) -> Message {
    msg!("level", number = level.number(), name = msg!(format!("level-{}", level.key())))
}

pub fn level_rule(level: Level) -> Message {
    let row = level.row();
    msg!(
        format!("level-{}.rule", level.key()),
        life = row.force.life - 100,
        damage = row.force.damage - 100,
        minutes = row.minutes,
        recovery = row.recovery,
    )
}

pub fn enemy(foe: Foe) -> Message {
    msg!(format!("enemy-{}", foe.key()))
}

pub fn habit(foe: Foe, force: Scaling) -> Message {
    let (n, tantrum) = match foe.row().habit.at(force) {
        Habit::Vengeful(n)
        | Habit::Thorny(n)
        | Habit::Stubborn(n)
        | Habit::Skittish(n)
        | Habit::Armoured(n)
        | Habit::Ghostly(n)
        | Habit::Scornful(n)
        | Habit::Billing(n)
        | Habit::Bundled(n) => (n, 0),
        Habit::Sleeper { songs, tantrum } => (songs, tantrum),
        Habit::Routine | Habit::Thirsty | Habit::Copycat | Habit::Mirror | Habit::GuestList => {
            (0, 0)
        }
    };
    msg!(format!("enemy-{}.habit", foe.key()), n, tantrum)
}

/// How far an enemy's habit has counted, where that decides something.
pub fn tally(enemy: &Enemy, force: Scaling) -> Option<Message> {
    match enemy.habit().at(force) {
        Habit::Skittish(of) if enemy.tally < of => {
            Some(msg!("tally-skittish", n = of - enemy.tally))
        }
        Habit::Sleeper { .. } if enemy.is_awake() => Some(msg!("tally-awake")),
        Habit::Sleeper { songs, .. } => Some(msg!("tally-asleep", n = enemy.tally, songs)),
        _ => None,
    }
}

pub fn blow(blow: Blow, board: &Board) -> Message {
    let place = match blow.aim {
        Aim::Front => msg!("place-front"),
        Aim::Middle => msg!("place-middle"),
        Aim::Back => msg!("place-back"),
        Aim::All => msg!("place-all"),
        Aim::Prey => Message::verbatim(board.prey.row().name),
    };
    let times = if blow.times > 1 { format!("×{}", blow.times) } else { String::new() };
    msg!("blow", damage = format!("{}{times}", blow.damage), place)
}

pub fn trick(trick: Trick) -> Message {
    match trick {
        Trick::Shield(n) => msg!("trick-shield", n),
        Trick::Rally(n) => msg!("trick-rally", n),
        Trick::Mend(n) => msg!("trick-mend", n),
        Trick::Summon(foe) => msg!("trick-summon", enemy = enemy(foe)),
        Trick::Junk(junk) => msg!("trick-junk", song = song(junk.into())),
        Trick::Drain(n) => msg!("trick-drain", n),
        Trick::Hush => msg!("trick-hush"),
    }
}

pub fn site(site: &Site) -> Arg {
    let kin = site.gang.chunk_by(|a, b| a == b).map(|kin| match kin.len() {
        1 => enemy(kin[0]),
        count => msg!("copies", name = enemy(kin[0]), count),
    });
    if site.gang.is_empty() {
        msg!(format!("site-{}", site.kind.key())).into()
    } else {
        Arg::list(kin)
    }
}

/// A gain's heading, what it does, and its joke if it has one.
pub fn gain(gain: Gain) -> (Message, Message, Option<Message>) {
    let plain = |key: &str, n: u8| {
        (msg!(format!("gain-{key}"), n), msg!(format!("gain-{key}.rule"), n), None)
    };
    let of_song = |card: Card| (song(card), song_rule(card), Some(song_flavour(card.song)));
    match gain {
        Gain::Song(card) | Gain::Cut(Some(card)) | Gain::Duplicate(Some(card)) => of_song(card),
        Gain::Rehearse(Some(card)) => {
            let (name, rule, _) = of_song(Card { rehearsed: true, ..card });
            (name, rule, Some(msg!("as-it-is", rule = song_rule(card))))
        }
        Gain::Relic(it) => {
            (relic(it), relic_rule(it), Some(msg!(format!("relic-{}.flavour", it.key()))))
        }
        Gain::Cash(n) => plain("cash", n),
        Gain::Heal(n) => plain("heal", n),
        Gain::Vigour(n) => plain("vigour", n),
        Gain::Minutes(n) => plain("minutes", n),
        Gain::Rehearse(None) => plain("rehearse", 0),
        Gain::Cut(None) => plain("cut", 0),
        Gain::Duplicate(None) => plain("duplicate", 0),
    }
}

pub fn price(price: Price) -> Option<Message> {
    Some(match price {
        Price::Free => return None,
        Price::Cash(n) => msg!("gain-cash", n),
        Price::Life(n) => msg!("price-life", n),
        Price::Minutes(n) => msg!("minutes", n),
        Price::Jingle => msg!("price-jingle"),
    })
}
