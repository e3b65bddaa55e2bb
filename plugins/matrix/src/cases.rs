//! Cases for the judge. They reach the exercise's 25 cells, but past 17 any search finds the subset
//! at once, so that a slow language can still try every one.

use perim_api::Dice;
use perim_api::classic::{Case, Draws, drawn, samples};

use crate::VALUES;

const MILLION: i64 = *VALUES.end() as i64;
const LARGE: [(usize, usize); 4] = [(3, 7), (5, 5), (1, 25), (25, 1)];

fn puzzle(cols: usize, cells: &[i64], target: i64) -> String {
    let row = |row: &[i64]| row.iter().map(i64::to_string).collect::<Vec<_>>().join(" ") + "\n";
    let rows: String = cells.chunks(cols).map(row).collect();
    format!("{} {cols}\n{rows}{target}\n", cells.len() / cols)
}

pub fn fixed() -> Vec<Case> {
    let winding = [1, 90, 1, 1, 1, 1, 90, 1, 90, 1, 1, 1, 1, 90, 1];
    let climbing = [2, 2, 2, 80, 80, 2, 2, 2, 2, 2, 80, 80, 2, 2, 2];
    let mut balanced: Vec<_> = (1..=12).flat_map(|n| [n, -n]).collect();
    balanced.push(1);
    let runs = [
        puzzle(2, &[11, 20, 30, 44], 50),
        puzzle(3, &[1, -5, 1, -5, 1, -5, 1, -5, 1], 6),
        puzzle(1, &[17], 17) + &puzzle(1, &[-23], 23),
        // A cell may not be used twice, and all of them may be needed.
        puzzle(3, &[15, 41, 70], 30) + &puzzle(1, &[15, 41, 70, 8], 134),
        puzzle(2, &[12; 4], 48) + &puzzle(2, &[12; 4], 60),
        puzzle(2, &[14, -9, -5, 31], 0) + &puzzle(2, &[0; 4], 5),
        puzzle(3, &[-7, -8, -9, -10, -11, -12], -26),
        puzzle(5, &winding, 12) + &puzzle(3, &climbing, 21),
        puzzle(4, &[MILLION; 16], 16 * MILLION),
        puzzle(4, &[-MILLION; 12], 1 - MILLION),
        puzzle(5, &balanced, 1),
        // Only the seventeenth cell makes an odd sum, and nothing makes 3.
        puzzle(17, &[&[2; 16][..], &[5]].concat(), 7),
        puzzle(1, &[2; 17], 3),
    ];
    samples(runs.map(|run| run + "0 0\n"))
}

pub fn random(dice: &mut Dice) -> Case {
    drawn(dice, |draws| {
        let count = 1 + draws.below(2);
        let one = |_| if draws.chance(8) { Some(large(draws)) } else { small(draws) };
        Some((0..count).map(one).collect::<Option<String>>()? + "0 0\n")
    })
}

/// The exercise does not say whether no cells at all add up to zero, so no target is zero.
fn small(draws: &mut Draws) -> Option<String> {
    let rows = 1 + draws.below(4);
    let cols = 1 + draws.below((12 / rows).min(6));
    let most = if draws.chance(25) { MILLION } else { 50 };
    let mut cell = |_| (draws.integer(-most..=most), draws.chance(50));
    let cells: Vec<_> = (0..rows * cols).map(&mut cell).collect();
    let reachable: i64 = cells.iter().filter(|(_, is_in)| *is_in).map(|(cell, _)| cell).sum();
    let target = if draws.chance(55) { draws.integer(-4 * most..=6 * most) } else { reachable };
    let cells: Vec<_> = cells.into_iter().map(|(cell, _)| cell).collect();
    (target != 0).then(|| puzzle(cols, &cells, target))
}

/// The first cell, the last, and all of them together each make the target.
fn large(draws: &mut Draws) -> String {
    let ((rows, cols), target) = (LARGE[draws.below(LARGE.len())], draws.integer(1..=50));
    let mut cells = vec![target, -target];
    while cells.len() + 1 < rows * cols {
        let value = draws.integer(-50..=50);
        cells.extend([value, -value]);
    }
    cells.push(target);
    puzzle(cols, &cells, target)
}
