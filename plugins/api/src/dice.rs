//! A module's only source of randomness.

use std::ops::RangeInclusive;

use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;
use serde::{Deserialize, Serialize};

/// A ChaCha8 stream. Every draw is derived here from raw 64-bit words, so that neither the
/// platform nor a new release of `rand` can change what a seed gives.
#[derive(Clone, Debug)]
pub struct Dice {
    stream: u64,
    position: DicePosition,
    /// Built on the first draw, since most commands roll nothing.
    generator: Option<Box<ChaCha8Rng>>,
}

/// All that a save needs to resume a module's dice.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct DicePosition {
    pub seed: u64,
    pub draws: u64,
}

impl DicePosition {
    pub fn start(seed: u64) -> Self {
        Self { seed, draws: 0 }
    }

    pub fn of(dice: &Dice) -> Self {
        dice.position
    }

    pub fn resume(self, module: &str) -> Dice {
        Dice { stream: fnv1a(module), position: self, generator: None }
    }
}

/// A hash that no release or platform changes, since seeds depend on it.
pub fn fnv1a(text: &str) -> u64 {
    let mix = |hash: u64, byte: u8| (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3);
    text.bytes().fold(0xcbf2_9ce4_8422_2325, mix)
}

impl Dice {
    /// The dice that `module` gets in a campaign with this seed.
    pub fn new(seed: u64, module: &str) -> Self {
        DicePosition::start(seed).resume(module)
    }

    pub fn next_u64(&mut self) -> u64 {
        let Self { stream, position, generator } = self;
        let generator = generator.get_or_insert_with(|| {
            let mut key = [0; 32];
            key[..8].copy_from_slice(&position.seed.to_le_bytes());
            let mut generator = ChaCha8Rng::from_seed(key);
            generator.set_stream(*stream);
            generator.set_word_pos(u128::from(position.draws) * 2);
            Box::new(generator)
        });
        position.draws = position.draws.wrapping_add(1);
        generator.next_u64()
    }

    /// A number in `0..bound`, or 0 if there is none. The bias is under `bound / 2^64`.
    pub fn below(&mut self, bound: usize) -> usize {
        self.scaled(bound as u128) as usize
    }

    /// A number in the range, or its start if it is empty.
    pub fn between(&mut self, range: RangeInclusive<i64>) -> i64 {
        let (low, high) = (i128::from(*range.start()), i128::from(*range.end()));
        let count = (high - low + 1).max(0) as u128;
        (low + self.scaled(count) as i128) as i64
    }

    /// True `percent` times in a hundred.
    pub fn chance(&mut self, percent: u32) -> bool {
        self.scaled(100) < u128::from(percent)
    }

    pub fn pick<'a, T>(&mut self, options: &'a [T]) -> Option<&'a T> {
        options.get(self.below(options.len()))
    }

    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            items.swap(last, self.below(last + 1));
        }
    }

    fn scaled(&mut self, count: u128) -> u128 {
        (u128::from(self.next_u64()) * count) >> 64
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_stream_is_the_published_chacha8_keystream() {
        // The first sixteen bytes for an all-zero key and nonce.
        let mut dice = Dice { stream: 0, position: DicePosition::start(0), generator: None };
        assert_eq!(dice.next_u64().to_le_bytes(), [0x3e, 0x00, 0xef, 0x2f, 0x89, 0x5f, 0x40, 0xd6]);
        assert_eq!(dice.next_u64().to_le_bytes(), [0x7f, 0x5b, 0xb8, 0xe8, 0x1f, 0x09, 0xa5, 0xa1]);
    }

    #[test]
    fn resumed_dice_go_on_where_they_stopped() {
        let mut whole = Dice::new(7, "maze");
        for _ in 0..100 {
            let mut resumed = DicePosition::of(&whole).resume("maze");
            assert_eq!(resumed.next_u64(), whole.next_u64());
        }
        assert_ne!(Dice::new(7, "maze").next_u64(), Dice::new(7, "rpg").next_u64());
    }

    #[test]
    fn draws_cover_their_range_evenly() {
        let mut dice = Dice::new(1, "test");
        let mut seen = [0; 5];
        for _ in 0..10_000 {
            seen[(dice.between(-2..=2) + 2) as usize] += 1;
        }
        assert!(seen.iter().all(|count| (1850..2150).contains(count)), "{seen:?}");
        assert_ne!(dice.between(i64::MIN..=i64::MAX), dice.between(i64::MIN..=i64::MAX));
    }
}
