//! Finding ways across a grid.
//!
//! Which of two equally good ways is found shows in seeded replies, so the order of these searches
//! is fixed, and a graph library's own cannot stand in for it.

use std::cmp::Reverse;
use std::collections::{BinaryHeap, VecDeque};

use super::{Direction, Grid, Pos};

impl<T> Grid<T> {
    /// The fewest steps from `start` to each cell through `open` ones; `None` where there is no way.
    pub fn distances(&self, start: Pos, open: impl Fn(Pos, &T) -> bool) -> Grid<Option<u32>> {
        let mut distances = Grid::from_fn(self.size, |pos| (pos == start).then_some(0));
        let mut frontier = VecDeque::from([(start, 0)]);
        while let Some((pos, distance)) = frontier.pop_front() {
            for (_, next) in self.size.neighbours(pos) {
                let passable = self.get(next).is_some_and(|cell| open(next, cell));
                if passable && distances.get(next) == Some(&None) {
                    distances.replace(next, Some(distance + 1));
                    frontier.push_back((next, distance + 1));
                }
            }
        }
        distances
    }

    /// A shortest walk through `open` cells. Neither end needs to be open itself.
    pub fn shortest_way(
        &self,
        from: Pos,
        to: Pos,
        open: impl Fn(Pos, &T) -> bool,
    ) -> Option<Vec<Direction>> {
        let distances = self.distances(to, |pos, cell| pos == from || open(pos, cell));
        let distance = |pos| distances.get(pos).copied().flatten();
        let mut here = from;
        (0..distance(from)?)
            .rev()
            .map(|left| {
                let (way, next) =
                    self.size.neighbours(here).find(|&(_, next)| distance(next) == Some(left))?;
                here = next;
                Some(way)
            })
            .collect()
    }

    /// The walk that pays least for the cells it enters, and of those the shortest.
    pub fn cheapest_way(
        &self,
        from: Pos,
        to: Pos,
        cost: impl Fn(Pos, &T) -> u64,
    ) -> Option<Vec<Direction>> {
        // For each cell, the best (price, steps) so far and the direction that it was entered in.
        let mut best = Grid::from_fn(self.size, |_| None);
        let mut frontier = BinaryHeap::from([Reverse(((0u64, 0u32), from))]);
        while let Some(Reverse(((price, steps), pos))) = frontier.pop().filter(|top| top.0.1 != to)
        {
            for (way, next) in self.size.neighbours(pos) {
                let offer = (price.saturating_add(cost(next, self.get(next)?)), steps + 1);
                let known = best.get_mut(next)?;
                if known.is_none_or(|(known, _)| offer < known) {
                    *known = Some((offer, way));
                    frontier.push(Reverse((offer, next)));
                }
            }
        }
        let mut ways = Vec::new();
        let mut here = to;
        while here != from {
            let (_, way) = (*best.get(here)?)?;
            ways.push(way);
            here = self.size.step(here, way.opposite())?;
        }
        ways.reverse();
        Some(ways)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::grid::Size;

    fn way(cells: &str) -> Option<String> {
        let grid = Grid::from_cells(Size::new(3, 3), cells.chars().collect()).unwrap();
        let way = grid.shortest_way(Pos::new(3, 1), Pos::TOP_LEFT, |_, &cell| cell == '_')?;
        Some(way.into_iter().map(Direction::key).collect())
    }

    #[test]
    fn the_shortest_way_goes_round_barriers() {
        assert_eq!(way("B__xx_E__").as_deref(), Some("ddwwaa"));
        assert_eq!(way("B_____E__").as_deref(), Some("ww"));
        assert_eq!(way("B__xxxE__"), None);
    }

    #[test]
    fn the_cheapest_way_takes_a_detour_only_if_it_pays() {
        let way = |middle: u64| {
            let grid = Grid::from_cells(Size::new(2, 3), vec![0, middle, 0, 0, 1, 0]).unwrap();
            let way = grid.cheapest_way(Pos::TOP_LEFT, Pos::new(1, 3), |_, &cost| cost).unwrap();
            way.into_iter().map(Direction::key).collect::<String>()
        };
        assert_eq!([way(1), way(2)], ["dd", "sddw"]);
    }
}
