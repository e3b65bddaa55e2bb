//! How much each move does before luck. The rules, the screen and the bot all read it from here.

use super::Battle;
use crate::content::skill::{Move, Tactic};
use crate::rules::band::Band;
use crate::rules::hero::Class;

/// What each round adds to the enemy's blows, so that no battle can be won by waiting.
const RAGE_PERCENT: u64 = 10;
/// What gets through to an enemy that braces.
const BRACED_PERCENT: u64 = 35;
/// The share of its life that an enemy mends in the first round. Each round takes a point off.
const MEND_PERCENT: u32 = 20;

impl Battle {
    /// The damage or the healing of a move by the hero who is up.
    pub fn forecast(&self, band: &Band, chosen: Move) -> u32 {
        let sheet = band.sheet(self.up);
        let (power, percent) = match chosen {
            Move::Attack => (sheet.attack, 100),
            Move::Crash => (sheet.attack, 140),
            Move::Riff => (sheet.magic, 70),
            Move::Solo => (sheet.magic, 40 + 40 * u64::from(self.hype)),
            Move::Ballad => return sheet.magic * 5 / 2,
            Move::Anthem => return sheet.magic * 3 / 5,
            Move::Wall => return 0,
        };
        let through = if self.intent() == Tactic::Brace { BRACED_PERCENT } else { 100 };
        let defence = self.scaled(self.foe.sheet().defence);
        damage(power.into(), defence, percent * through, 100 * self.scaled(100))
    }

    /// The damage of an enemy's move to one hero.
    pub fn threat(&self, band: &Band, tactic: Tactic, hero: Class) -> u32 {
        let sheet = self.foe.sheet();
        let power = self.scaled(sheet.attack.max(sheet.magic));
        let rage = 100 + RAGE_PERCENT * u64::from(self.round);
        let share = tactic.force() * self.foe.row().fury * rage;
        damage(power, band.sheet(hero).defence.into(), share, 100 * 100 * 100)
    }

    /// The life that the enemy would get back now.
    pub fn mending(&self) -> u32 {
        let full = self.foe.sheet().max_hp;
        (full * MEND_PERCENT.saturating_sub(self.round) / 100).min(full - self.hp)
    }

    /// Each of an enemy's levels adds a twentieth. Heroes' attributes grow some fifteenfold over a
    /// campaign and the exercise's enemies only fourfold, so levels have to make up the difference.
    fn scaled(&self, figure: u32) -> u64 {
        u64::from(figure) * u64::from(20 + self.foe.row().level) / 20
    }
}

/// `1.5 power² / (power + defence)`, times `share / whole`, and at least 1.
fn damage(power: u64, defence: u64, share: u64, whole: u64) -> u32 {
    let [power, defence, share, whole] = [power, defence, share, whole].map(u128::from);
    let damage = 3 * power * power * share / (2 * (power + defence) * whole);
    u32::try_from(damage).unwrap_or(u32::MAX).max(1)
}
