//! What an action would do, in words, found by taking it on a copy of the board.

use perim_api::{Arg, Message, Tone, msg};

use crate::content::{Card, Effect, Habit, Hero};
use crate::labels;
use crate::rules::battle::{Act, ActError, Board};

pub struct Preview {
    /// What the song itself does.
    pub result: Vec<Message>,
    /// How the band would fare if the round ended right after it, or why it cannot be played.
    pub forecast: (Tone, Message),
    pub can_be_played: bool,
}

impl Preview {
    pub fn of(board: &Board, slot: usize, target: usize) -> Self {
        let (act, card) = (Act::Play { slot, target }, board.hand[slot]);
        // A song that is out of reach still shows what it would do.
        let mut affordable = *board;
        affordable.mana = board.mana.max(card.song.row().cost);
        let after = affordable.after(act);
        let forecast = match board.check(act) {
            Err(ActError::Barred(_)) => (Tone::Dim, msg!("sequel-barred")),
            Err(_) => (Tone::Dim, msg!("sequel-no-mana")),
            Ok(()) => forecast(&after),
        };
        let result = changes(card, target, &affordable, &after);
        Self { result, forecast, can_be_played: board.check(act).is_ok() }
    }
}

fn forecast(board: &Board) -> (Tone, Message) {
    let later = board.after(Act::End);
    let loss = |hero: Hero| board.band[hero as usize].hp - later.band[hero as usize].hp;
    let hurt: Vec<Hero> = board.line.into_iter().rev().filter(|&hero| loss(hero) > 0).collect();
    match (later.fallen(), hurt.len()) {
        (Some(hero), _) => (Tone::Bad, msg!("sequel-falls", hero = hero.row().name)),
        (_, 0) if later.is_cleared() => (Tone::Good, msg!("sequel-wins")),
        (_, 0) => (Tone::Good, msg!("sequel-safe")),
        (_, 3) => (Tone::Warning, msg!("sequel-all", n = hurt.into_iter().map(loss).sum::<i32>())),
        _ => {
            let losses =
                hurt.into_iter().map(|hero| format!("{} -{}", hero.row().name, loss(hero)));
            (Tone::Warning, Message::verbatim(losses.collect::<Vec<_>>().join(" ")))
        }
    }
}

/// The damage to the target, then to the others, counting what their block soaks up.
fn damage(card: Card, target: usize, before: &Board, after: &Board) -> Vec<Message> {
    let dealt = |slot: usize| {
        let (was, is) = (before.enemies[slot], after.enemies[slot]);
        (was.health.hp - is.health.hp).max(0) + (was.block - is.block).max(0)
    };
    let mut others: Vec<i32> = before.standing().filter(|&it| it != target).map(dealt).collect();
    others.dedup();
    let n = dealt(target);
    let mut told = match others[..] {
        [] | [0] if n == 0 && !card.effects().any(|(effect, _)| effect.is_hit()) => Vec::new(),
        [] | [0] => vec![msg!("does-damage", n)],
        [each] if each == n => vec![msg!("does-damage-all", n)],
        _ => vec![msg!("does-damage", n), msg!("does-splash", n = Arg::list(others))],
    };
    if before.standing().any(|slot| !after.enemies[slot].is_up()) {
        told.push(msg!("does-kill"));
    }
    told
}

fn changes(card: Card, target: usize, before: &Board, after: &Board) -> Vec<Message> {
    let Some(hero) = card.song.row().hero.map(|hero| hero as usize) else {
        return vec![msg!("does-vanish")];
    };
    let mut told = damage(card, target, before, after);
    let gained = |hero: usize| after.block[hero] - before.block[hero];
    if gained((hero + 1) % 3) > 0 {
        told.push(msg!("does-block-all", n = gained((hero + 1) % 3)));
    } else if gained(hero) > 0 {
        told.push(msg!("does-block", n = gained(hero)));
    }
    if after.hype != before.hype {
        told.push(msg!("does-hype", n = format!("{:+}", after.hype - before.hype)));
    }
    let feedback = after.enemies[target].feedback - before.enemies[target].feedback;
    told.extend(card.effects().filter_map(|(effect, n)| {
        Some(match effect {
            Effect::Feedback => msg!("does-feedback", n = feedback),
            Effect::FeedbackAll => msg!("does-feedback-all", n = feedback),
            Effect::Draw => {
                let drawn = after.hand.iter().skip(before.hand.len() - 1);
                let songs = Arg::list(drawn.clone().map(|&card| labels::song(card)));
                msg!("does-draw", n = drawn.count(), songs)
            }
            Effect::Heal => msg!("does-heal", n, hero = before.weakest().row().name),
            Effect::Daze | Effect::Stun
                if let Habit::Stubborn(n) = before.enemies[target].habit() =>
            {
                msg!("does-anger", n)
            }
            Effect::Grant(perk) => labels::perk(perk, n),
            Effect::Daze | Effect::Expose | Effect::Stun | Effect::Mana | Effect::Retreat => {
                msg!(format!("does-{}", effect.key()), n)
            }
            _ => return None,
        })
    }));
    let cost = before.band[hero].hp - after.band[hero].hp;
    if cost > 0 {
        told.push(msg!("does-hurt", n = cost));
    }
    told
}
