//! A fight. The dice are rolled only to deal a hand, so nothing in a round is hidden.

mod band_turn;
mod board;
mod enemy_turn;

use perim_api::{Dice, Invalid, ensure};
use serde::{Deserialize, Serialize};
use tinyvec::ArrayVec;

use crate::content::{Card, Foe, Habit, Hero, Perk, Perks, Rank, Scaling};
use crate::rules::event::{Event, EventLog};
pub use band_turn::{Act, ActError, STEP_COST};
pub use board::{Board, Enemy, Health, LIMIT, MAX_ENEMIES, MAX_MANA, raise};
use board::{MAX_DRAWS, MAX_HAND};
pub use enemy_turn::{CURFEW, CURFEW_STRENGTH};

const HAND: i32 = 5;
const OPENING_HYPE: i32 = 1;
pub const MAX_SETLIST: usize = 40;

/// What the band brings to a fight.
#[derive(Clone, Copy)]
pub struct Kit<'a> {
    pub band: [Health; 3],
    pub setlist: &'a [Card],
    pub perks: Perks,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Battle {
    pub board: Board,
    /// Neither pile has an order: each song is picked by the dice as it is dealt.
    pub pile: Vec<Card>,
    pub discards: Vec<Card>,
}

impl Battle {
    pub fn new(kit: Kit, gang: &[Foe], force: Scaling, dice: &mut Dice) -> Self {
        let Kit { band, setlist, perks } = kit;
        let first_beat = dice.below(6);
        let enemies = gang.iter().take(MAX_ENEMIES).enumerate().map(|(slot, &foe)| {
            let (row, mut enemy) = (foe.row(), Enemy::new(foe, force));
            if row.rank != Rank::Boss {
                enemy.beat = ((first_beat + slot) % row.routine.len()) as u8;
            }
            if !matches!(row.habit, Habit::Stubborn(_)) {
                raise(&mut enemy.dazed, perks.of(Perk::OpeningDaze));
            }
            raise(&mut enemy.exposed, perks.of(Perk::OpeningExpose));
            enemy.health.change(-perks.of(Perk::OpeningBlast).min(enemy.health.hp - 1));
            enemy
        });
        let mut board = Board {
            band,
            block: [0; 3],
            has_played: [false; 3],
            line: [Hero::Vocalist, Hero::Guitarist, Hero::Drummer],
            prey: Hero::default(),
            enemies: enemies.collect(),
            force,
            hand: ArrayVec::new(),
            draws: ArrayVec::new(),
            drawn: 0,
            spent: ArrayVec::new(),
            songs_played: 0,
            mana: 0,
            hype: OPENING_HYPE + perks.of(Perk::OpeningHype),
            round: 0,
            perks,
        };
        board.gain_mana(board.mana_a_round() + perks.of(Perk::OpeningMana));
        let mut battle = Self { board, pile: setlist.to_vec(), discards: Vec::new() };
        battle.begin_round(dice);
        battle.board.block = [perks.of(Perk::OpeningBlock); 3];
        battle
    }

    /// Takes an action that passes `check`.
    pub fn act(&mut self, act: Act, dice: &mut Dice, log: &mut impl EventLog) {
        let upcoming = usize::from(self.board.drawn);
        self.board.apply(act, log);
        for card in &self.board.draws[upcoming..self.board.drawn.into()] {
            // `draws` only lists songs that are still in a pile.
            for pile in [&mut self.pile, &mut self.discards] {
                if let Some(at) = pile.iter().position(|other| other == card) {
                    pile.swap_remove(at);
                    break;
                }
            }
        }
        if act == Act::End && !self.board.is_over() {
            self.begin_round(dice);
            log.record(Event::Round { round: self.board.round });
        }
    }

    fn begin_round(&mut self, dice: &mut Dice) {
        let Self { board, pile, discards } = self;
        discards.extend(std::mem::take(&mut board.spent));
        let size = (HAND + board.perks.of(Perk::Reach)).clamp(1, MAX_HAND as i32) as usize;
        while board.hand.len() < size && pile.len() + discards.len() > 0 {
            if pile.is_empty() {
                std::mem::swap(pile, discards);
            }
            board.hand.push(pile.swap_remove(dice.below(pile.len())));
        }
        board.hand.sort_by_key(|card| (card.song.row().hero, *card));
        board.draws.clear();
        for pile in [pile, discards] {
            for picked in 0..pile.len().min(MAX_DRAWS - board.draws.len()) {
                let at = picked + dice.below(pile.len() - picked);
                pile.swap(picked, at);
                board.draws.push(pile[picked]);
            }
        }

        (board.drawn, board.songs_played, board.has_played) = (0, 0, [false; 3]);
        board.prey = board.weakest();
        let perks = board.perks;
        raise(&mut board.round, 1);
        raise(&mut board.hype, perks.of(Perk::Fans));
        board.perks.add(Perk::Volume, perks.of(Perk::Swell));
        board.block = board.block.map(|block| block.min(perks.of(Perk::Sustain).max(0)));
        for enemy in board.enemies.iter_mut().filter(|enemy| enemy.is_up()) {
            raise(&mut enemy.feedback, perks.of(Perk::Drone));
        }
    }

    /// The rank of the greatest enemy in it.
    pub fn rank(&self) -> Rank {
        self.board.enemies.iter().map(|enemy| enemy.foe.row().rank).max().unwrap_or(Rank::Mob)
    }

    pub fn validate(&self) -> Result<(), Invalid> {
        let Board { hand, spent, .. } = &self.board;
        let held = hand.iter().chain(spent).filter(|card| card.song.row().hero.is_some()).count();
        ensure(self.pile.len() + self.discards.len() + held <= MAX_SETLIST, "too many songs")?;
        self.board.validate()
    }
}
