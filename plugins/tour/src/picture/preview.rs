//! What an action would do, in words, found by taking it on a copy of the board.

use perim_api::{Arg, Message, Tone, msg};

use crate::battle::{Act, Board, Obstacle};
use crate::content::{Card, Effect, Hero};
use crate::words;

pub struct Preview {
    /// What the song itself does.
    pub result: Vec<Message>,
    /// How the band would fare if the round ended right after it, or why it cannot be played.
    pub sequel: (Tone, Message),
    pub can_be_played: bool,
}

impl Preview {
    pub fn of(board: &Board, slot: usize, target: usize) -> Self {
        let (act, card) = (Act::Play { slot, target }, board.hand[slot]);
        // A song that is out of reach still shows what it would do.
        let mut funded = *board;
        funded.mana = board.mana.max(card.song.row().cost);
        let after = funded.after(act);
        let sequel = match board.obstacle(act) {
            Some(Obstacle::Barred(_)) => (Tone::Dim, msg!("sequel-barred")),
            Some(_) => (Tone::Dim, msg!("sequel-no-mana")),
            None => sequel(&after),
        };
        let result = changes(card, target, &funded, &after);
        Self { result, sequel, can_be_played: board.obstacle(act).is_none() }
    }
}

fn sequel(board: &Board) -> (Tone, Message) {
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

fn changes(card: Card, target: usize, before: &Board, after: &Board) -> Vec<Message> {
    let Some(hero) = card.song.row().hero.map(|hero| hero as usize) else {
        return vec![msg!("does-vanish")];
    };
    let mut told = Vec::new();
    let pairs = || before.standing().map(|slot| (before.enemies[slot], after.enemies[slot]));
    let wounds =
        pairs().map(|(was, is)| was.health.hp - is.health.hp + (was.block - is.block).max(0));
    let wounds: Vec<String> = wounds.filter(|&it| it > 0).map(|it| it.to_string()).collect();
    if !wounds.is_empty() {
        let key = if pairs().any(|(_, is)| !is.is_up()) { "does-kill" } else { "does-damage" };
        told.push(msg!(key, n = wounds.join("/")));
    } else if card.effects().any(|(effect, _)| effect.is_hit()) {
        told.push(msg!("does-damage", n = 0));
    }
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
                let songs = Arg::list(drawn.clone().map(|&card| words::song(card)));
                msg!("does-draw", n = drawn.count(), songs)
            }
            Effect::Heal => msg!("does-heal", n, hero = before.weakest().row().name),
            Effect::Grant(perk) => words::perk(perk, n),
            Effect::Daze | Effect::Expose | Effect::Stun | Effect::Mana | Effect::Retreat => {
                msg!(format!("does-{}", effect.key()), n)
            }
            _ => return None,
        })
    }));
    let cost = before.band[hero].hp - after.band[hero].hp;
    told.extend((cost > 0).then(|| msg!("does-hurt", n = cost)));
    told
}
