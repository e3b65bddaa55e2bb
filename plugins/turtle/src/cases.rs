//! Cases for the judge, in lower-case ASCII.

use perim_api::Dice;
use perim_api::classic::{Case, shorter};
use perim_api::grid::{Direction, Grid, Pos, Size};

use crate::walk::Order;

const SYMBOLS: &[u8] = b"abcdefghijklmnopqrstuvwxyz0123456789";

struct Run {
    field: Grid<char>,
    orders: Vec<Order>,
}

pub fn fixed() -> Vec<Box<dyn Case>> {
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
    let case = |(rows, orders): (&str, &str)| {
        let size = Size::new(rows.split(' ').count() as u32, rows.split(' ').next()?.len() as u32);
        let field = Grid::from_cells(size, rows.chars().filter(|&c| c != ' ').collect()).ok()?;
        Run { field, orders: orders.split(' ').flat_map(str::parse).collect() }.if_fair()
    };
    cases.into_iter().filter_map(case).collect()
}

pub fn random(dice: &mut Dice) -> Box<dyn Case> {
    let size = Size::new(dice.between(2..=6) as u32, dice.between(2..=7) as u32);
    let field = Grid::from_fn(size, |_| char::from(SYMBOLS[dice.below(SYMBOLS.len())]));
    let mut stops: Vec<_> = size.positions().collect();
    dice.shuffle(&mut stops);
    let (mut at, mut orders) = (Pos::TOP_LEFT, Vec::new());
    for stop in stops.into_iter().take(3 + dice.below(4)) {
        let mut steps = field.shortest_way(at, stop, |_, _| true).unwrap_or_default();
        dice.shuffle(&mut steps);
        orders.extend(steps.into_iter().map(Order::Step));
        orders.extend(std::iter::repeat_n(Order::Hit, dice.between(-1..=3).max(1) as usize));
        at = stop;
    }
    Box::new(Run { field, orders })
}

impl Run {
    /// The exercise says nothing of a step off the field. Nor does it say whether hitting a, b and
    /// a again gives `aba` or `aab`, so no cell is hit again after another.
    fn if_fair(self) -> Option<Box<dyn Case>> {
        let (mut at, mut hit) = (Pos::TOP_LEFT, Vec::new());
        for order in &self.orders {
            match order {
                Order::Step(way) => at = self.field.size().step(at, *way)?,
                _ if hit.last() == Some(&at) => {}
                _ if hit.contains(&at) => return None,
                _ => hit.push(at),
            }
        }
        (!hit.is_empty()).then(|| Box::new(self) as _)
    }
}

impl Case for Run {
    fn input(&self) -> String {
        let Size { rows, cols } = self.field.size();
        let field = self.field.text_rows(|_, &symbol| symbol).join("\n");
        let orders: String = self.orders.iter().map(|order| format!("{order} ")).collect();
        format!("{rows}x{cols}\n{field}\n{orders}quit\n")
    }

    fn smaller(&self) -> Vec<Box<dyn Case>> {
        let fewer = shorter(&self.orders).into_iter();
        let fewer = fewer.map(|orders| Self { field: self.field.clone(), orders });
        let cropped = [Direction::Up, Direction::Left].into_iter().filter_map(|way| {
            let size = self.field.size();
            let Pos { row, col } = size.step(size.bottom_right(), way)?;
            let symbol = |pos| self.field.get(pos).copied().unwrap_or_default();
            let field = Grid::from_fn(Size::new(row, col), symbol);
            Some(Self { field, orders: self.orders.clone() })
        });
        fewer.chain(cropped).filter_map(Self::if_fair).collect()
    }
}
