//! A beam search through the orders in which the hand can be played, each judged by the board
//! that the enemies' announced moves would leave. Values are in tenths of a point of damage.

use crate::content::{Card, Effect, Habit, Perk, Rank};
use crate::rules::battle::{Act, Board, Enemy, Health};

/// How many lines of play it follows at once.
const BEAM: usize = 8;
const DECISIVE: i32 = 1_000_000;

/// How bad a hero's wounds are. The last points of life are the dearest.
pub fn wound_cost(health: Health) -> i32 {
    let peril = (20 - health.hp).max(0);
    20 * health.missing() + 2 * peril * peril
}

pub struct FightSearch {
    /// What a point of hype, and of volume for a round, is worth to this setlist.
    hype: i32,
    volume: i32,
}

#[derive(Clone, Copy)]
struct Line {
    board: Board,
    first: Option<Act>,
    priority: i32,
}

impl FightSearch {
    pub fn new(setlist: &[Card]) -> Self {
        let (mut hype, mut hits) = (0, 0);
        for (effect, _) in setlist.iter().flat_map(|card| card.effects()) {
            match effect {
                Effect::Solo | Effect::Inferno => hype += 20,
                Effect::Ovation | Effect::Shelter => hype += 14,
                Effect::Flurry(times) => hits += times - 1,
                _ => {}
            }
            hits += i32::from(effect.is_hit());
        }
        Self { hype: hype.min(36), volume: 35 * hits / setlist.len().max(1) as i32 }
    }

    pub fn choose(&self, board: &Board) -> Act {
        // Tenths of a round still to play after this one. It is the same for every line, or a
        // perk would be worth more to a line that left the enemies alive.
        let life: i32 = board.enemies.iter().map(|enemy| enemy.health.hp).sum();
        let horizon = (10 * life / board.force.life_of(14).max(1)).clamp(8, 60);
        let mut best = (self.judge(board, horizon), Act::End);
        let mut lines = vec![Line { board: *board, first: None, priority: 0 }];
        let mut longer: Vec<Line> = Vec::with_capacity(BEAM + 1);
        while !lines.is_empty() {
            for line in &lines {
                for act in line.board.options().filter(|&act| !repeats(&line.board, act)) {
                    let (board, first) = (line.board.after(act), line.first.unwrap_or(act));
                    let value = self.judge(&board, horizon);
                    if value > best.0 {
                        best = (value, first);
                    }
                    // Songs in hand are worth nothing at the end of a line, but much on the way.
                    let priority = value + 12 * board.hand.len() as i32 + 10 * board.mana;
                    let rank = longer.partition_point(|other| other.priority > priority);
                    let is_new = longer.get(rank).is_none_or(|other| other.priority != priority);
                    if rank < BEAM && is_new && !board.is_over() {
                        longer.truncate(BEAM - 1);
                        longer.insert(rank, Line { board, first: Some(first), priority });
                    }
                }
            }
            std::mem::swap(&mut lines, &mut longer);
            longer.clear();
        }
        best.1
    }

    /// The worth of ending the round here.
    fn judge(&self, now: &Board, horizon: i32) -> i32 {
        let board = now.after(Act::End);
        let wounds: i32 = board.band.into_iter().map(wound_cost).sum();
        let enemies = || board.enemies.iter().filter(|enemy| enemy.is_up());
        let life: i32 = enemies().map(|enemy| enemy.health.hp).sum();
        if board.fallen().is_some() {
            return -DECISIVE - wounds - life;
        } else if board.is_cleared() {
            return DECISIVE - wounds + board.mana;
        }
        let has_boss = enemies().any(|enemy| enemy.foe.row().rank == Rank::Boss);
        let threat: i32 = enemies().map(|enemy| threat(enemy, &board, horizon, has_boss)).sum();
        let crowd = enemies().count() as i32;
        let each_round = [
            (Perk::Volume, self.volume),
            (Perk::Swell, self.volume * (10 + horizon) / 20),
            (Perk::Spikes, 8 + 5 * crowd),
            (Perk::Groove, 24),
            (Perk::Fans, self.hype),
            (Perk::Drone, crowd * (6 + horizon / 4)),
            (Perk::Sustain, 3),
            (Perk::Sparks, 30 * crowd),
            (Perk::Padding, 18),
        ];
        let perks: i32 = each_round.iter().map(|&(perk, worth)| board.perks.of(perk) * worth).sum();
        let kept: i32 = board.block.iter().map(|&it| it.min(board.perks.of(Perk::Sustain))).sum();
        let stock = self.hype * board.hype + 25 * board.mana + 8 * kept;
        perks * horizon / 10 + stock - 45 * board.hand.len() as i32 - wounds - threat
    }
}

/// Whether an action only repeats that of an identical song earlier in the hand.
fn repeats(board: &Board, act: Act) -> bool {
    matches!(act, Act::Play { slot, .. } if board.hand[..slot].contains(&board.hand[slot]))
}

fn threat(enemy: &Enemy, board: &Board, horizon: i32, has_boss: bool) -> i32 {
    let (hp, row) = (enemy.health.hp, enemy.foe.row());
    let rounds = (horizon / 10).min(enemy.feedback);
    let ringing = (rounds * (2 * enemy.feedback - rounds + 1) / 2).min(hp);
    let weight = if has_boss && row.rank != Rank::Boss { 6 } else { 10 };
    // Finishing one enemy is better than scratching them all.
    let presence = board.force.damage_of(50) + 40 * hp / (hp + 12);
    let noise = if matches!(row.habit, Habit::Sleeper { .. }) { 8 * enemy.tally } else { 0 };
    weight * hp - (weight - 2) * ringing + presence + noise + enemy.strength * horizon / 2
        - 45 * enemy.exposed.min(2)
        - 40 * enemy.dazed.min(2)
}
