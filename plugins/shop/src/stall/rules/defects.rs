//! How many units of a purchase are defective.

use perim_api::Dice;

/// Up to this many units, each gets its own roll.
const ROLLED_ONE_BY_ONE: u64 = 1_000;

/// Draws from the binomial distribution, or from its normal limit for a large lot. There is no
/// floating point, whose logarithms differ between platforms.
pub fn count(units: u64, percent: u32, dice: &mut Dice) -> u64 {
    if units <= ROLLED_ONE_BY_ONE {
        return (0..units).map(|_| u64::from(dice.chance(percent))).sum();
    }
    const ONE: i128 = 1 << 20;
    // Twelve uniform numbers add up to a bell curve of variance one.
    let mut uniform = || i128::from(dice.between(-(1 << 19)..=1 << 19));
    let deviations: i128 = (0..12).map(|_| uniform()).sum();
    // The mean and the standard deviation are in hundredths of a unit.
    let mean = i128::from(units) * i128::from(percent);
    let deviation = (mean * i128::from(100 - percent)).isqrt();
    let drawn = (mean + deviation * deviations / ONE + 50) / 100;
    u64::try_from(drawn).unwrap_or(0).min(units)
}
