use perim_api::classic::{BadLine, Flow, answers};
use perim_api::testing::{Harness, conform};
use perim_api::{Lang, Plugin};
use serde_json::json;

use crate::{Palette, SAMPLE};

const EXAMPLE: &str =
    "3x4\n255 0 127 75\n130 143 255 12\n100 20 255 10\n1 1\n1 2\n1 2\n1 1\n2 2\n1 1\n0 0\n";

fn batch(input: &str) -> Result<String, &'static str> {
    let mut printed = String::new();
    for answer in answers(Palette::classic().unwrap(), input).map_err(|why| why.code())? {
        answer.write(Lang::En, &mut printed);
        printed.push('\n');
    }
    Ok(printed)
}

#[test]
fn follows_the_contract() {
    conform::<Palette>();
}

#[test]
fn the_worked_example() {
    let mut palette = Harness::<Palette>::new(0);
    palette.run(SAMPLE);
    let red = json!({"name": "red", "rgb": [255, 0, 0], "cells": [[1, 1], [1, 2], [1, 2]]});
    assert_eq!(palette.run("mix 1 1 1 2 1 2"), red);
    let text = palette.text(Lang::En, "mix 1 1 2 2 1 1");
    assert!(text.starts_with("Black (255,143,255)"), "{text}");
    assert!(text.contains("[255]RB") && text.contains("[143]G"), "{text}");
    assert_eq!(Palette::classic().unwrap().fixed_cases()[0].input(), EXAMPLE);
    assert_eq!(batch(EXAMPLE).unwrap(), "Red (255,0,0)\nBlack (255,143,255)\n");
}

#[test]
fn of_all_mixes_of_the_rainbows_values_only_seven_have_a_name() {
    let values = [0, 75, 127, 130, 143, 255];
    let mut palette = Harness::<Palette>::new(0);
    palette.run("set 6x1 0 75 127 130 143 255");
    let mut named = Vec::new();
    for rows in (0..216).map(|n| [n / 36, n / 6 % 6, n % 6]) {
        let mix = palette.run(&format!("mix{}", rows.map(|r| format!(" {} 1", r + 1)).concat()));
        assert_eq!(mix["rgb"], json!(rows.map(|row| values[row])));
        if mix["name"] != "black" {
            named.push(format!("{} {}", mix["name"].as_str().unwrap(), mix["rgb"]));
        }
    }
    let expected = "blue [0,0,255] green [0,255,0] indigo [75,0,130] violet [143,0,255] \
        red [255,0,0] orange [255,127,0] yellow [255,255,0]";
    assert_eq!(named.join(" "), expected);
}

#[test]
fn bad_values_and_places_change_nothing() {
    let mut palette = Harness::<Palette>::new(0);
    assert_eq!(palette.refused("mix 1 1 1 1 1 1"), "no-palette");
    palette.run(SAMPLE);
    assert_eq!(palette.refused("set 1x2 0 256"), "out-of-range");
    assert_eq!(palette.refused("set 1x2 -1 0"), "out-of-range");
    assert_eq!(palette.refused("mix 1 1 4 1 1 1"), "off-grid");
    assert_eq!(palette.refused("mix 0 0 1 1 1 1"), "off-grid");
    assert_eq!(palette.refused("mix 1 1 1 1"), "usage");
}

#[test]
fn classic_input_is_read_as_people_type_it() {
    for input in [
        "1 X 2 // mxn\n255\t 0 //entrada\n//escolha\n1 1\n1 2\n1 2\n0 0\n9 9\n",
        "1 2 255 0 1 1 1 2 1 2",
        "1\n2\n255\n0\n1\n1\n1 2 1\n2\n0 0\n",
    ] {
        assert_eq!(batch(input).as_deref(), Ok("Red (255,0,0)\n"), "{input:?}");
    }
    assert_eq!(batch("1x1\n5\n1 1\n"), Err("unfinished-mix"));
    assert_eq!(batch("1x1\n5\n1 1 1 1 0 0 1 1\n"), Err("unfinished-mix"));
    assert_eq!(batch("2x2\n1 2\n3 4 5\n"), Err("ragged"));
}

#[test]
fn in_classic_input_a_cell_off_the_grid_costs_one_mix() {
    let (mut reader, mut answers) = (Palette::classic().unwrap().reader(), Vec::new());
    let lines = ["1x2 255 0", "1 1", "2 1", "1 1", "1 1 1 2 1 2"];
    let results = lines.map(|line| reader.line(line, &mut answers));
    assert!(matches!(results[..], [Ok(_), Ok(_), Err(BadLine::Skipped(_)), Ok(_), Ok(Flow::More)]));
    assert_eq!(answers, [crate::colours::answer([255, 0, 0])]);
}
