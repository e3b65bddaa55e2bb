//! Cases for the judge, in lower-case ASCII.

use perim_api::Dice;
use perim_api::classic::{Case, Draws, drawn, samples};

const SYMBOLS: &[u8] = b"abcdefghijklmnopqrstuvwxyz0123456789";

pub fn fixed() -> Vec<Case> {
    let cases = [
        ("12345 qwert asdfg zxcvb", "hit d d hit hit s a hit w hit hit"),
        ("k", "hit hit hit"),
        ("mnop", "d d d hit a hit hit a a hit"),
        ("b r u j", "s s s hit w w hit w hit hit"),
        ("xyx yxy", "hit d hit d hit s hit a a hit"),
        ("007 100", "hit d hit s a hit w d d hit"),
        ("zq vk", "d hit hit hit hit hit hit hit hit hit hit hit s hit"),
        ("efg lmn", "d hit s w hit s d hit a a w"),
        ("abcdefghijkl mnopqrstuvwx", "d d d d d d d d d d d s hit w hit a hit"),
    ];
    samples(cases.map(|(rows, orders)| input(&rows.split(' ').collect::<Vec<_>>(), orders)))
}

fn input(rows: &[&str], orders: &str) -> String {
    format!("{}x{}\n{}\n{orders} quit\n", rows.len(), rows[0].len(), rows.join("\n"))
}

pub fn random(dice: &mut Dice) -> Case {
    drawn(dice, |draws| Some(walk(draws)))
}

/// The exercise says nothing of a step off the field. Nor does it say whether hitting a, b and a
/// again gives `aba` or `aab`, so no cell is hit again after another.
fn walk(draws: &mut Draws) -> String {
    let (rows, cols) = (1 + draws.below(6), 1 + draws.below(7));
    let (mut unvisited, mut at): (Vec<_>, _) = ((0..rows * cols).collect(), (0, 0));
    let mut orders = Vec::new();
    for _ in 0..(1 + draws.below(6)).min(rows * cols) {
        let stop = unvisited.remove(draws.below(unvisited.len()));
        let (row, col) = (stop / cols, stop % cols);
        let steps = |from: usize, to: usize, [back, on]: [&'static str; 2]| {
            vec![if to < from { back } else { on }; from.abs_diff(to)]
        };
        let mut legs = [steps(at.0, row, ["w", "s"]), steps(at.1, col, ["a", "d"])];
        legs.rotate_left(draws.below(2));
        orders.extend(legs.concat());
        orders.extend(vec!["hit"; if draws.chance(40) { 2 + draws.below(2) } else { 1 }]);
        at = (row, col);
    }
    // A stride with no factor in common with the number of symbols keeps nearby cells distinct.
    let (first, stride) = (draws.below(SYMBOLS.len()), [1, 5, 7, 11, 13][draws.below(5)]);
    let symbol = |cell| char::from(SYMBOLS[(first + cell * stride) % SYMBOLS.len()]);
    let field: Vec<String> =
        (0..rows).map(|row| (row * cols..(row + 1) * cols).map(symbol).collect()).collect();
    input(&field.iter().map(String::as_str).collect::<Vec<_>>(), &orders.join(" "))
}
