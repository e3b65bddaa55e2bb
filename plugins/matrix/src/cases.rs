//! Cases for the judge. They stop at 16 cells, where a slow language can still try every subset.

use perim_api::Dice;
use perim_api::classic::{Case, nearer_zero, shorter};

use crate::VALUES;

const MILLION: i64 = *VALUES.end() as i64;

#[derive(Clone)]
struct Puzzle {
    rows: Vec<Vec<i64>>,
    target: i64,
}

struct Run(Vec<Puzzle>);

pub fn fixed() -> Vec<Box<dyn Case>> {
    let puzzle = |cols: usize, cells: &[i64], target| Puzzle {
        rows: cells.chunks(cols).map(<[i64]>::to_vec).collect(),
        target,
    };
    let winding = [1, 90, 1, 1, 1, 1, 90, 1, 90, 1, 1, 1, 1, 90, 1];
    let climbing = [2, 2, 2, 80, 80, 2, 2, 2, 2, 2, 80, 80, 2, 2, 2];
    let runs = [
        vec![puzzle(2, &[11, 20, 30, 44], 50)],
        vec![puzzle(3, &[1, -5, 1, -5, 1, -5, 1, -5, 1], 6)],
        vec![puzzle(1, &[17], 17), puzzle(1, &[-23], 23)],
        // A cell may not be used twice, and all of them may be needed.
        vec![puzzle(3, &[15, 41, 70], 30), puzzle(1, &[15, 41, 70, 8], 134)],
        vec![puzzle(2, &[12, 12, 12, 12], 48), puzzle(2, &[12, 12, 12, 12], 60)],
        vec![puzzle(2, &[14, -9, -5, 31], 0), puzzle(2, &[0, 0, 0, 0], 5)],
        vec![puzzle(3, &[-7, -8, -9, -10, -11, -12], -26)],
        vec![puzzle(5, &winding, 12), puzzle(3, &climbing, 21)],
        vec![puzzle(4, &[MILLION; 16], 16 * MILLION)],
        vec![puzzle(4, &[-MILLION; 12], 1 - MILLION)],
    ];
    runs.into_iter().filter_map(Run::if_fair).collect()
}

pub fn random(dice: &mut Dice) -> Box<dyn Case> {
    Box::new(Run((0..=dice.below(2)).map(|_| Puzzle::random(dice)).collect()))
}

impl Puzzle {
    fn random(dice: &mut Dice) -> Self {
        let rows = dice.between(1..=4);
        let cols = dice.between(2..=(12 / rows).min(6));
        let max = if dice.chance(25) { MILLION } else { 50 };
        let min = if dice.chance(60) { -max } else { 0 };
        let mut row = |_| (0..cols).map(|_| dice.between(min..=max)).collect();
        let rows: Vec<Vec<i64>> = (0..rows).map(&mut row).collect();
        let reachable: i64 = rows.iter().flatten().filter(|_| dice.chance(50)).sum();
        let target = if dice.chance(40) { reachable } else { dice.between(-4 * max..=6 * max) };
        Self { rows, target: if target == 0 { 1 } else { target } }
    }

    /// The exercise does not say whether no cells at all add up to zero, so a target of zero is
    /// fair only where some cells do.
    fn is_fair(&self) -> bool {
        let cells = self.rows.concat();
        let sum = |members: u32| -> i64 {
            (0..).zip(&cells).filter(|(bit, _)| members >> bit & 1 == 1).map(|(_, cell)| cell).sum()
        };
        !cells.is_empty() && (self.target != 0 || (1..1 << cells.len()).any(|set| sum(set) == 0))
    }

    fn smaller(&self) -> Vec<Self> {
        let mut grids = shorter(&self.rows);
        for kept in shorter(&(0..self.rows[0].len()).collect::<Vec<_>>()) {
            let narrowed = |row: &Vec<i64>| kept.iter().map(|&col| row[col]).collect();
            grids.push(self.rows.iter().map(narrowed).collect());
        }
        for (row, cells) in self.rows.iter().enumerate() {
            for (col, &cell) in cells.iter().enumerate() {
                grids.extend(nearer_zero(cell).into_iter().map(|nearer| {
                    let mut rows = self.rows.clone();
                    rows[row][col] = nearer;
                    rows
                }));
            }
        }
        let targets = nearer_zero(self.target).into_iter();
        (grids.into_iter().map(|rows| Self { rows, target: self.target }))
            .chain(targets.map(|target| Self { rows: self.rows.clone(), target }))
            .collect()
    }
}

impl Run {
    fn if_fair(puzzles: Vec<Puzzle>) -> Option<Box<dyn Case>> {
        let is_fair = !puzzles.is_empty() && puzzles.iter().all(Puzzle::is_fair);
        is_fair.then(|| Box::new(Self(puzzles)) as _)
    }
}

impl Case for Run {
    fn input(&self) -> String {
        let mut lines = Vec::new();
        for Puzzle { rows, target } in &self.0 {
            let row = |row: &Vec<i64>| row.iter().map(i64::to_string).collect::<Vec<_>>().join(" ");
            lines.push(format!("{} {}", rows.len(), rows[0].len()));
            lines.extend(rows.iter().map(row));
            lines.push(target.to_string());
        }
        lines.join("\n") + "\n0 0\n"
    }

    fn smaller(&self) -> Vec<Box<dyn Case>> {
        let mut candidates = shorter(&self.0);
        for (index, puzzle) in self.0.iter().enumerate() {
            let with = |smaller| [&self.0[..index], &[smaller], &self.0[index + 1..]].concat();
            candidates.extend(puzzle.smaller().into_iter().map(with));
        }
        candidates.into_iter().filter_map(Self::if_fair).collect()
    }
}
