//! The sensible player behind `rpg auto`. It knows only what the screen shows.

use perim_api::Refusal;

use crate::content::skill::{Move, Tactic};
use crate::rules::band::Band;
use crate::rules::battle::{Battle, CRASH_HYPE, MAX_HYPE};
use crate::rules::hero::{Class, Hero};
use crate::state::State;
use crate::state::gear::{Purpose, Use};
use crate::state::journey::Context;

/// The rounds after which it only attacks, so that every battle ends whatever the band wears.
const MAX_TACTICAL_ROUNDS: u32 = 20;

impl Context<'_> {
    /// Puts on the best gear, spends the stones, and plays out the battle if there is one.
    pub fn auto(&mut self) -> Result<(), Refusal> {
        self.state.band()?;
        while let Some(usage) = best_gear(self.state) {
            self.apply(usage)?;
        }
        while let Some(battle) = self.state.battle() {
            let band = self.state.band()?;
            if battle.round >= MAX_TACTICAL_ROUNDS {
                self.play(Move::Attack, None)?;
            } else if let Some(potion) = needed_potion(self.state, band) {
                self.apply(potion)?;
            } else {
                self.play(best_move(battle, band), None)?;
            }
        }
        Ok(())
    }
}

/// The change of gear that gains most. Equipment comes first, so stones go into what stays on.
pub fn best_gear(state: &State) -> Option<Use> {
    let band = state.band.as_ref()?;
    let gain = |hero: &Hero| worth(hero, band).saturating_sub(worth(&band[hero.class], band));
    (state.uses().map(|(usage, effect)| (usage, gain(&effect.hero))))
        .filter(|&(_, gain)| gain > 0)
        .max_by_key(|&(usage, gain)| (usage.purpose == Purpose::Equip, gain))
        .map(|(usage, _)| usage)
}

fn worth(hero: &Hero, band: &Band) -> u32 {
    let sheet = hero.sheet(band.level());
    let offence = match hero.class {
        Class::Vocalist => sheet.attack + sheet.magic / 2,
        Class::Guitarist => sheet.magic * 3 / 2,
        Class::Drummer => sheet.attack * 2,
    };
    offence + sheet.defence + sheet.max_hp / 10
}

/// A potion is worth a turn if it gives a hero their skills back, or a real share of a low life.
fn needed_potion(state: &State, band: &Band) -> Option<Use> {
    let dry = |hero: &Hero| hero.mp < Move::Solo.cost();
    let health = |hero: &Hero| hero.health(band.level());
    if !band.standing().any(|hero| dry(hero) || health(hero) < 30) {
        return None;
    }
    let helps = |before: &Hero, after: &Hero| {
        let rescued = health(after) >= health(before) + 20 || before.bleeding != after.bleeding;
        (dry(before) && !dry(after)) || (health(before) < 30 && rescued)
    };
    let mut potions = state.uses().filter(|(usage, _)| usage.purpose == Purpose::Drink);
    potions.find(|(usage, effect)| helps(&band[usage.class], &effect.hero)).map(|(usage, _)| usage)
}

fn best_move(battle: &Battle, band: &Band) -> Move {
    let affordable = || battle.up.moves().into_iter().filter(|&it| battle.affords(band, it));
    let hits = |&it: &Move| !matches!(it, Move::Ballad | Move::Anthem | Move::Wall);
    let finisher = affordable().filter(hits).find(|&it| battle.forecast(band, it) >= battle.hp);
    let wish = match battle.up {
        Class::Vocalist => sing(band),
        Class::Guitarist => shred(battle, band),
        Class::Drummer => drum(battle, band),
    };
    finisher.or(affordable().find(|&it| it == wish)).unwrap_or(Move::Attack)
}

fn sing(band: &Band) -> Move {
    let health = |hero: &Hero| hero.health(band.level());
    if band.neediest().is_some_and(|hero| health(hero) < if hero.bleeding { 75 } else { 50 }) {
        Move::Ballad
    } else if band.standing().filter(|hero| health(hero) < 75).count() > 1 {
        Move::Anthem
    } else {
        Move::Attack
    }
}

fn shred(battle: &Battle, band: &Band) -> Move {
    let drummer_needs_hype = worth_spoiling(battle) && band[Class::Drummer].is_standing();
    match battle.hype {
        hype if battle.intent() == Tactic::Brace && hype < MAX_HYPE => Move::Attack,
        hype if drummer_needs_hype && hype + 1 == CRASH_HYPE => Move::Attack,
        hype if hype >= 4 && !drummer_needs_hype && battle.intent() != Tactic::Brace => Move::Solo,
        _ => Move::Riff,
    }
}

fn drum(battle: &Battle, band: &Band) -> Move {
    let (tactic, target) = (battle.intent(), battle.target);
    let fells = |class, share| battle.threat(band, tactic, class) / share >= band[class].hp;
    let single = !matches!(tactic, Tactic::Sweep | Tactic::Mend);
    if worth_spoiling(battle) && battle.can_spoil() {
        Move::Crash
    } else if single && (tactic == Tactic::Smash || fells(target, 1)) && !fells(battle.up, 2) {
        Move::Wall
    } else if battle.can_spoil() && tactic == Tactic::Smash {
        Move::Crash
    } else {
        Move::Attack
    }
}

/// The moves that a wall is no answer to.
fn worth_spoiling(battle: &Battle) -> bool {
    matches!(battle.intent(), Tactic::Sweep | Tactic::Drain | Tactic::Mend)
}
