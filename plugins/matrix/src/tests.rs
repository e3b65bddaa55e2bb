use perim_api::classic::{Answer, answers};
use perim_api::grid::{Grid, Pos, Size};
use perim_api::testing::{Harness, conform};
use perim_api::{Dice, Lang, Plugin, msg, refuse};
use serde_json::json;

use crate::{LIMITS, Matrix, path, subset};

fn set(cells: &str) -> Harness<Matrix> {
    let mut matrix = Harness::new(0);
    matrix.run(&format!("set {cells}"));
    matrix
}

fn random_matrix(dice: &mut Dice, max_cells: i64) -> Grid<i32> {
    let rows = dice.between(1..=5);
    let size = Size::new(rows as u32, dice.between(1..=max_cells / rows) as u32);
    let range = dice.pick(&[-3..=3, 0..=2, -9..=30, 0..=99, -1_000_000..=1_000_000]).cloned();
    Grid::from_fn(size, |_| dice.between(range.clone().unwrap()) as i32)
}

fn sum_of(cells: &[Pos], matrix: &Grid<i32>) -> i64 {
    cells.iter().map(|&pos| i64::from(*matrix.get(pos).unwrap())).sum()
}

#[test]
fn follows_the_contract() {
    conform::<Matrix>();
}

#[test]
fn negative_cells_make_a_detour_pay() {
    assert_eq!(set("3x3 1 -5 1 -5 1 -5 1 -5 1").run("path")["sum"], -15);
    let expected = json!({"sum": -4, "cells": [[1, 1]]});
    assert_eq!(set("1x1 -4").run("path"), expected);
}

/// The least (sum, length) of all the ways to finish `walk`.
fn try_every_path(matrix: &Grid<i32>, walk: &mut Vec<Pos>) -> Option<(i64, usize)> {
    let here = *walk.last().unwrap();
    if here == matrix.size().bottom_right() {
        return Some((sum_of(walk, matrix), walk.len()));
    }
    let onward = matrix.size().neighbours(here).filter_map(|(_, next)| {
        if walk.contains(&next) {
            return None;
        }
        walk.push(next);
        let best = try_every_path(matrix, walk);
        walk.pop();
        best
    });
    onward.min()
}

#[test]
fn paths_agree_with_trying_every_one() {
    let mut dice = Dice::new(1, "test");
    for _ in 0..300 {
        let matrix = random_matrix(&mut dice, 20);
        let path::Path { sum, cells } = path::cheapest(&matrix).unwrap();
        let best = try_every_path(&matrix, &mut vec![Pos::TOP_LEFT]);
        assert_eq!(Some((sum, cells.len())), best, "{matrix:?}");
        assert_eq!(sum, sum_of(&cells, &matrix));
        assert_eq!((cells[0], cells.last()), (Pos::TOP_LEFT, Some(&matrix.size().bottom_right())));
        for (index, pair) in cells.windows(2).enumerate() {
            assert_eq!(pair[0].row.abs_diff(pair[1].row) + pair[0].col.abs_diff(pair[1].col), 1);
            assert!(!cells[..=index].contains(&pair[1]), "{cells:?}");
        }
    }
}

#[test]
fn at_the_limit_a_path_takes_every_negative_cell_that_it_can() {
    // On a chessboard with even sides the two corners share a colour, so one cell is left out.
    for (size, cells) in [("6x6", 35), ("1x36", 36), ("36x1", 36), ("3x12", 36), ("18x2", 35)] {
        let mut matrix = set(&format!("{size}{}", " -1000000".repeat(36)));
        assert_eq!(matrix.run("path")["sum"], -1_000_000 * cells, "{size}");
    }
}

#[test]
fn subsets_agree_with_trying_every_one() {
    let mut dice = Dice::new(2, "test");
    for _ in 0..300 {
        let matrix = random_matrix(&mut dice, 10);
        let mut all = vec![(0, 0)];
        for &cell in matrix.cells() {
            all.extend(all.clone().into_iter().map(|(sum, n)| (sum + i64::from(cell), n + 1)));
        }
        for target in [0, dice.between(-12..=12), dice.pick(&all).unwrap().0] {
            let fewest = all[1..].iter().filter(|&&(sum, _)| sum == target).min();
            let found = subset::adding_up_to(target, &matrix).unwrap();
            let found = found.map(|cells| (sum_of(&cells, &matrix), cells.len()));
            assert_eq!(found.as_ref(), fewest, "{target} in {matrix:?}");
        }
    }
}

#[test]
fn a_subset_has_at_least_one_cell_and_may_have_forty() {
    assert_eq!(
        set("1x2 1 2").run("subset 0"),
        json!({"target": 0, "target_exact": "0", "possible": false, "cells": []})
    );
    assert_eq!(set("2x2 3 5 -3 9").run("subset 0")["cells"], json!([[1, 1], [2, 1]]));
    let mut full = set(&format!("5x8{}", " 1000000".repeat(40)));
    assert_eq!(full.run("subset 40000000")["cells"].as_array().unwrap().len(), 40);
    assert_eq!(full.run(&format!("subset {}", i64::MIN))["possible"], false);
}

#[test]
fn what_is_past_a_limit_is_refused() {
    assert_eq!(Harness::<Matrix>::new(0).refused("path"), "no-matrix");
    let mut matrix = set(&format!("1x41 -1{}", " 1".repeat(40)));
    assert_eq!(matrix.refused("subset 3"), "subset-limit");
    assert_eq!(matrix.refused("path"), "path-limit");
    assert_eq!(matrix.refused("random 1001x1000"), "too-large");
    assert_eq!(matrix.refused("random 2x2 --min 5 --max 4"), "empty-range");
    assert_eq!(matrix.refused("set 2x2 1 2 3"), "too-few-values");
    assert_eq!(matrix.refused("set 1x1 1 2"), "too-many-values");
    let what = msg!("cell", row = 2, col = 1);
    let refusal =
        refuse!("out-of-range", what, value = 1_000_001, min = -1_000_000, max = 1_000_000);
    assert_eq!(LIMITS.grid(Size::new(2, 2), &[1, 2, 1_000_001, 4]), Err(refusal));
    assert!(Matrix::validate(&Some(Grid::from_fn(Size::new(1, 1), |_| i32::MIN))).is_err());
}

#[test]
fn the_text_marks_the_chosen_cells() {
    let mut matrix = set("2x3 1 9 -2 3 -10 4");
    let path = [
        "The cheapest path costs -2, over 4 cells.",
        "  │  1      2     3",
        "──┼─────────────────",
        "1 │ [1]↓    9    -2",
        "2 │ [3]→ [-10]→  [4]",
        "1 + 3 - 10 + 4 = -2",
    ];
    assert_eq!(matrix.text(Lang::En, "path").lines().collect::<Vec<_>>(), path);
    assert!(matrix.text(Lang::En, "subset 13").contains("[9]"));
}

#[test]
fn a_large_matrix_fits_the_page() {
    let mut matrix = Harness::<Matrix>::new(0);
    matrix.run("random 60x60 --max 1000000");
    let text = matrix.text(Lang::PtBr, "path");
    assert!(text.lines().count() < 50 && text.lines().all(|line| line.chars().count() <= 80));
}

#[test]
fn classic_input_is_read_however_it_is_spread() {
    let read = |input: &str| answers(Matrix::classic().unwrap(), input).map_err(|why| why.code());
    let expected = vec![Answer::YesNo(true), Answer::Number("7".into())];
    for input in [
        "2 2\n1 2\n3 4\n5\n0 0\n1 1\n",
        "2 X 2 // size\n1\t 2\n// second row\n3 4\n5\n",
        "2\n2\n1\n2\n3\n4\n5\n0\n0\n",
        "2x2 1 2 3 4 5 0 0",
        "2 2 1\n2 3\n4 5\n",
    ] {
        assert_eq!(read(input), Ok(expected.clone()), "{input:?}");
    }
    assert_eq!(read("2 2\n1 2\n3\n5\n0 0\n"), Err("ragged"));
    assert_eq!(read("2 2\n1 2\n3 4\n"), Err("no-target"));
    assert_eq!(read("2 2\n1 2\n"), Err("unfinished-grid"));
    assert_eq!(read("2\n"), Err("half-a-size"));
    assert_eq!(read("0 2\n"), Err("not-a-size"));
    assert_eq!(read("7 7\n"), Err("subset-limit"));
    assert_eq!(read("1 2\n0x1\n"), Err("not-an-integer"));
}

#[test]
fn a_target_past_2_to_the_53_also_comes_as_text() {
    let mut matrix = Harness::<Matrix>::new(0);
    matrix.run("set 1x1 1");
    assert_eq!(matrix.run("subset 9007199254740993")["target_exact"], "9007199254740993");
}
