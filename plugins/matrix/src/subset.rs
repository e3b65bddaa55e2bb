//! Subset sum, by meeting in the middle.

use perim_api::grid::{Grid, Pos, Size};
use perim_api::{Refusal, refuse};

/// Each half then has 2^20 subsets at most, and its sums fit in 32 bits.
const MAX_CELLS: u64 = 40;

/// Some cells of one half of the matrix, a bit for each.
#[derive(Clone, Copy)]
struct Subset {
    sum: i32,
    members: u32,
}

const EMPTY: Subset = Subset { sum: 0, members: 0 };

pub fn check(size: Size) -> Result<(), Refusal> {
    // In 64 bits, so that the count in the refusal is the same on every platform.
    match u64::from(size.rows) * u64::from(size.cols) {
        ..=MAX_CELLS => Ok(()),
        cells => Err(refuse!("subset-limit", cells, limit = MAX_CELLS)),
    }
}

/// The fewest cells, but at least one, that add up to `target`.
pub fn adding_up_to(target: i64, matrix: &Grid<i32>) -> Result<Option<Vec<Pos>>, Refusal> {
    check(matrix.size())?;
    let half = matrix.cells().len() / 2;
    let (first, second) = matrix.cells().split_at(half);
    let (first, second) = (subsets(first), subsets(second));
    let pairings = [(&first[..], &second[..]), (&first, &[EMPTY]), (&[EMPTY], &second)];
    let fewest = (pairings.into_iter())
        .flat_map(|(first, second)| pairs(target, first, second))
        .map(|(first, second)| u64::from(first.members) | u64::from(second.members) << half)
        .min_by_key(|members| members.count_ones());
    Ok(fewest.map(|members| {
        let cells = matrix.size().positions().enumerate();
        cells.filter(|(index, _)| members >> index & 1 == 1).map(|(_, pos)| pos).collect()
    }))
}

/// For each sum, in rising order, the smallest subset that makes it. The empty one is left out, so
/// that it cannot hide cells that add up to zero.
fn subsets(cells: &[i32]) -> Vec<Subset> {
    let mut subsets: Vec<Subset> = Vec::new();
    for (index, &value) in cells.iter().enumerate() {
        let known = subsets.len();
        subsets.extend_from_within(..);
        subsets.insert(known + subsets[known..].partition_point(|subset| subset.sum < 0), EMPTY);
        for subset in &mut subsets[known..] {
            subset.sum += value;
            subset.members |= 1 << index;
        }
        // Both halves are in order already, so the stable sort only has to merge them.
        subsets.sort_by_key(|subset| subset.sum);
        subsets.dedup_by(|later, kept| {
            let is_repeat = later.sum == kept.sum;
            if is_repeat && later.members.count_ones() < kept.members.count_ones() {
                *kept = *later;
            }
            is_repeat
        });
    }
    subsets
}

/// Walks up one list and down the other, and yields each pair that adds up to `target`.
fn pairs(
    target: i64,
    first: &[Subset],
    second: &[Subset],
) -> impl Iterator<Item = (Subset, Subset)> {
    let mut falling = second.iter().rev().peekable();
    first.iter().filter_map(move |low| {
        let sum = |high: &&Subset| i64::from(low.sum + high.sum);
        while falling.next_if(|high| sum(high) > target).is_some() {}
        falling.peek().filter(|high| sum(high) == target).map(|&&high| (*low, high))
    })
}
