//! The enemies' half of a round. They do exactly what they announced.

use super::board::{Board, Enemy, MAX_ENEMIES, raise};
use crate::content::{Aim, Blow, Card, Habit, Hero, Perk, Plan, Song, Trick};
use crate::rules::event::{Event, EventLog};

/// From this round on, every enemy gains `CURFEW_STRENGTH` a round, so that no fight can stall.
pub const CURFEW: i32 = 10;
pub const CURFEW_STRENGTH: i32 = 2;
const MANA_A_ROUND: i32 = 3;
const MAX_JUNK: usize = 3;

impl Board {
    /// What an enemy will do if the round ends now, with every modifier counted.
    pub fn intent(&self, slot: usize) -> Plan {
        let Some(enemy) = self.enemies.get(slot).filter(|it| it.is_up() && !it.stunned) else {
            return Plan::NOTHING;
        };
        let routine = enemy.foe.row().routine;
        let Plan { blow, trick } = routine[usize::from(enemy.beat) % routine.len()];
        let mut blow = blow.map(|blow| Blow { damage: self.force.damage_of(blow.damage), ..blow });
        let mut extra = enemy.strength + self.perks.of(Perk::Rowdy);
        match enemy.habit().at(self.force) {
            Habit::Skittish(enough) if enemy.tally >= enough => return Plan::NOTHING,
            Habit::Mirror => extra += enemy.tally / 2,
            Habit::Bundled(each) => extra += each * self.toolbars(),
            Habit::Sleeper { tantrum, .. } if enemy.is_awake() => {
                blow = Some(Blow { aim: Aim::All, damage: tantrum, times: 1, pierces: false });
            }
            _ => {}
        }
        let halving = if enemy.dazed > 0 { 2 } else { 1 };
        Plan {
            blow: blow.map(|blow| Blow { damage: (blow.damage + extra).max(0) / halving, ..blow }),
            trick: trick.map(|trick| match trick {
                Trick::Shield(block) => Trick::Shield(self.force.life_of(block)),
                Trick::Mend(life) => Trick::Mend(self.force.life_of(life)),
                fixed => fixed,
            }),
        }
    }

    pub fn victims(&self, aim: Aim) -> &[Hero] {
        match aim {
            Aim::Front => &self.line[..1],
            Aim::Middle => &self.line[1..2],
            Aim::Back => &self.line[2..],
            Aim::All => &self.line,
            Aim::Prey => std::slice::from_ref(&self.prey),
        }
    }

    fn toolbars(&self) -> i32 {
        self.hand.iter().filter(|card| card.song == Song::Toolbar).count() as i32
    }

    pub(super) fn mana_a_round(&self) -> i32 {
        (MANA_A_ROUND + self.perks.of(Perk::Supply)).max(0)
    }

    /// Feedback does its damage.
    pub(super) fn resound(&mut self, log: &mut impl EventLog) {
        for slot in self.standing() {
            let feedback = self.enemies[slot].feedback;
            if feedback > 0 {
                self.wound(slot, feedback, log);
            }
        }
    }

    pub(super) fn end_round(&mut self, log: &mut impl EventLog) {
        let mut plans: [Plan; MAX_ENEMIES] = std::array::from_fn(|slot| self.intent(slot));
        for card in std::mem::take(&mut self.hand) {
            match card.song {
                Song::Toolbar => self.hand.push(card),
                Song::Boo => {}
                _ => _ = self.spent.try_push(card),
            }
        }
        raise(&mut self.block[self.line[0] as usize], self.perks.of(Perk::FrontGuard));
        raise(&mut self.block[self.line[2] as usize], self.perks.of(Perk::BackGuard));
        self.resound(log);
        self.gain_mana(self.mana_a_round());
        for (enemy, plan) in self.enemies.iter_mut().zip(&mut plans) {
            if !enemy.is_up() {
                *plan = Plan::NOTHING;
            }
            enemy.wind_down(self.round);
        }
        for (slot, plan) in plans.into_iter().enumerate() {
            if let Some(blow) = plan.blow {
                self.deliver(slot, blow, log);
            }
            if let Some(trick) = plan.trick.filter(|_| self.can_act(slot)) {
                self.pull(slot, trick, log);
            }
        }
    }

    fn can_act(&self, slot: usize) -> bool {
        self.enemies[slot].is_up() && !self.is_over()
    }

    fn deliver(&mut self, slot: usize, blow: Blow, log: &mut impl EventLog) {
        let (foe, spikes) = (self.enemies[slot].foe, self.perks.of(Perk::Spikes));
        for _ in 0..blow.times {
            for place in 0..self.victims(blow.aim).len() {
                if !self.can_act(slot) {
                    return;
                }
                let hero = self.victims(blow.aim)[place];
                let taken = self.strike(foe, hero, (blow.damage, blow.pierces), log);
                if foe.row().habit == Habit::Thirsty {
                    self.enemies[slot].health.change(taken);
                }
                if spikes > 0 && !blow.pierces {
                    self.wound(slot, spikes, log);
                }
            }
        }
    }

    fn pull(&mut self, slot: usize, trick: Trick, log: &mut impl EventLog) {
        match trick {
            Trick::Shield(block) => {
                for enemy in &mut self.enemies {
                    raise(&mut enemy.block, block);
                }
            }
            Trick::Rally(strength) => {
                for enemy in &mut self.enemies {
                    raise(&mut enemy.strength, strength);
                }
            }
            Trick::Mend(life) => {
                self.enemies[slot].health.change(life);
                self.enemies[slot].feedback = 0;
            }
            Trick::Summon(foe) => {
                let newcomer = Enemy::new(foe, self.force);
                match self.enemies.iter().position(|enemy| !enemy.is_up()) {
                    Some(vacant) => self.enemies[vacant] = newcomer,
                    None if self.enemies.len() < MAX_ENEMIES => self.enemies.push(newcomer),
                    None => return,
                }
            }
            Trick::Junk(song) if self.hand.len() < MAX_JUNK => self.hand.push(Card::from(song)),
            Trick::Junk(_) => return,
            Trick::Drain(mana) => raise(&mut self.mana, -mana),
            Trick::Hush => self.hype = 0,
        }
        log.record(Event::Tricked { enemy: self.enemies[slot].foe, trick });
    }
}

impl Enemy {
    /// What wears off, and what moves on, as a round ends.
    fn wind_down(&mut self, round: i32) {
        if self.is_awake() || !matches!(self.habit(), Habit::Sleeper { .. }) {
            self.tally = 0;
        }
        for count in [&mut self.feedback, &mut self.dazed, &mut self.exposed] {
            raise(count, -1);
        }
        if round + 1 >= CURFEW {
            raise(&mut self.strength, CURFEW_STRENGTH);
        }
        (self.block, self.stunned) = (0, false);
        self.beat = ((usize::from(self.beat) + 1) % self.foe.row().routine.len()) as u8;
    }
}
