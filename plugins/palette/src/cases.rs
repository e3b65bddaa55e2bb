//! Cases for the judge. Every pick is on the grid, and `0 0` comes only between mixes.

use perim_api::Dice;
use perim_api::classic::{Case, Draws, drawn, samples};

use crate::colours::{RAINBOW, Rgb};

pub fn fixed() -> Vec<Case> {
    let example = [255, 0, 127, 75, 130, 143, 255, 12, 100, 20, 255, 10];
    let rainbow = RAINBOW.map(|(_, rgb)| rgb);
    let near_misses = [[254, 0, 0], [255, 0, 1], [0, 127, 255], [130, 0, 75], [0, 255, 255]];
    let runs = [
        mixing(4, &example, &[[255, 0, 0], [255, 143, 255]]),
        mixing(4, &example, &rainbow[..4]),
        mixing(3, &[143, 75, 0, 127, 255, 130], &rainbow[4..]),
        mixing(1, &[255], &[[255; 3]]),
        mixing(1, &[9, 0], &[[0; 3], [0, 9, 0]]),
        mixing(2, &[0, 130, 1, 254, 75, 255, 127, 143], &near_misses),
        mixing(12, &example, &[[10, 20, 100], [255, 127, 0]]),
    ];
    samples(runs)
}

pub fn random(dice: &mut Dice) -> Case {
    drawn(dice, |draws| {
        let mixes: Vec<_> = (0..=draws.below(4)).map(|_| mix(draws)).collect();
        let mut cells = mixes.concat();
        cells.sort_unstable();
        cells.dedup();
        let cols = 1 + draws.below(5);
        while cells.len() % cols != 0 {
            cells.push(draws.integer(0..=255) as u8);
        }
        for last in 1..cells.len() {
            cells.swap(last, last - draws.below(last + 1));
        }
        Some(mixing(cols, &cells, &mixes))
    })
}

/// A colour of the rainbow, or a miss by one channel.
fn mix(draws: &mut Draws) -> Rgb {
    let (_, mut rgb) = RAINBOW[draws.below(RAINBOW.len())];
    if draws.chance(40) {
        rgb[draws.below(3)] = draws.integer(0..=255) as u8;
    }
    rgb
}

/// Picks, for each value of each mix, the first cell that holds it.
fn mixing(cols: usize, cells: &[u8], mixes: &[Rgb]) -> String {
    let row = |row: &[u8]| row.iter().map(u8::to_string).collect::<Vec<_>>().join(" ") + "\n";
    let pick = |value: &u8| {
        let at = cells.iter().position(|cell| cell == value).unwrap_or_default();
        format!("{} {}\n", at / cols + 1, at % cols + 1)
    };
    let lines = cells.chunks(cols).map(row).chain(mixes.iter().flatten().map(pick));
    format!("{}x{cols}\n{}0 0\n", cells.len() / cols, lines.collect::<String>())
}
