//! Cases for the judge. Every pick is on the grid, and `0 0` comes only between mixes.

use perim_api::Dice;
use perim_api::classic::{Case, nearer_zero, shorter};
use perim_api::grid::{Grid, Pos, Size};

use crate::colours::{RAINBOW, Rgb};

#[derive(Clone)]
struct Run {
    palette: Grid<u8>,
    mixes: Vec<[Pos; 3]>,
}

pub fn fixed() -> Vec<Box<dyn Case>> {
    let example = [255, 0, 127, 75, 130, 143, 255, 12, 100, 20, 255, 10];
    let rainbow = RAINBOW.map(|(_, rgb)| rgb);
    let near_misses = [[254, 0, 0], [255, 0, 1], [0, 127, 255], [130, 0, 75], [0, 255, 255]];
    let runs = [
        Run::mixing(Size::new(3, 4), &example, &[[255, 0, 0], [255, 143, 255]]),
        Run::mixing(Size::new(3, 4), &example, &rainbow[..4]),
        Run::mixing(Size::new(2, 3), &[143, 75, 0, 127, 255, 130], &rainbow[4..]),
        Run::mixing(Size::new(1, 1), &[255], &[[255; 3]]),
        Run::mixing(Size::new(2, 1), &[9, 0], &[[0; 3], [0, 9, 0]]),
        Run::mixing(Size::new(4, 2), &[0, 130, 1, 254, 75, 255, 127, 143], &near_misses),
        Run::mixing(Size::new(1, 12), &example, &[[10, 20, 100], [255, 127, 0]]),
    ];
    runs.into_iter().map(|run| Box::new(run) as _).collect()
}

pub fn random(dice: &mut Dice) -> Box<dyn Case> {
    let size = Size::new(dice.between(2..=4) as u32, dice.between(3..=5) as u32);
    let mut cells = vec![0, 75, 127, 130, 143, 255];
    cells.resize_with(size.area(), || dice.below(256) as u8);
    dice.shuffle(&mut cells);
    let mixes: Vec<Rgb> = (0..=dice.below(4))
        .map(|_| {
            let (_, mut rgb) = RAINBOW[dice.below(RAINBOW.len())];
            for _ in 0..dice.between(-2..=2) {
                rgb[dice.below(3)] = cells[dice.below(cells.len())];
            }
            rgb
        })
        .collect();
    Box::new(Run::mixing(size, &cells, &mixes))
}

impl Run {
    /// Picks, for each value of each mix, the first cell that holds it.
    fn mixing(size: Size, cells: &[u8], mixes: &[Rgb]) -> Self {
        let mut cells = cells.iter().copied();
        let palette = Grid::from_fn(size, |_| cells.next().unwrap_or_default());
        let holding = |value| {
            let found = palette.iter().find(|&(_, &cell)| cell == value);
            found.map_or(Pos::TOP_LEFT, |(pos, _)| pos)
        };
        Self { mixes: mixes.iter().map(|rgb| rgb.map(holding)).collect(), palette }
    }

    /// The same mixes without one row or one column, unless they pick from it.
    fn without(&self, line: u32, axis: fn(&mut Pos) -> &mut u32) -> Option<Self> {
        let (mut mixes, mut corner) = (self.mixes.clone(), self.palette.size().bottom_right());
        for at in mixes.iter_mut().flatten().map(axis) {
            (*at != line).then_some(())?;
            *at -= u32::from(*at > line);
        }
        *axis(&mut corner) -= 1;
        let kept = self.palette.iter().filter(|&(mut pos, _)| *axis(&mut pos) != line);
        let cells = kept.map(|(_, &cell)| cell).collect();
        let palette = Grid::from_cells(Size::new(corner.row, corner.col), cells).ok()?;
        Some(Self { palette, mixes })
    }
}

impl Case for Run {
    fn input(&self) -> String {
        let Size { rows, cols } = self.palette.size();
        let mut input = format!("{rows}x{cols}\n");
        for (pos, value) in self.palette.iter() {
            input += &format!("{value}{}", if pos.col == cols { '\n' } else { ' ' });
        }
        input.extend(self.mixes.iter().flatten().map(|Pos { row, col }| format!("{row} {col}\n")));
        input + "0 0\n"
    }

    fn smaller(&self) -> Vec<Box<dyn Case>> {
        let Size { rows, cols } = self.palette.size();
        let fewer = shorter(&self.mixes).into_iter().filter(|mixes| !mixes.is_empty());
        let mut runs: Vec<_> = fewer.map(|mixes| Self { mixes, ..self.clone() }).collect();
        runs.extend((1..=rows).filter_map(|row| self.without(row, |pos| &mut pos.row)));
        runs.extend((1..=cols).filter_map(|col| self.without(col, |pos| &mut pos.col)));
        for (pos, &value) in self.palette.iter() {
            runs.extend(nearer_zero(value.into()).into_iter().take(2).map(|nearer| {
                let mut run = self.clone();
                run.palette.replace(pos, nearer as u8);
                run
            }));
        }
        runs.into_iter().map(|run| Box::new(run) as _).collect()
    }
}
