use std::collections::BTreeSet;

use perim_api::grid::{Grid, Pos, Size};
use perim_api::testing::{Harness, conform};
use perim_api::{Dice, Lang, decode, host};
use serde_json::json;

use crate::{Expedition, Labyrinth, Maze, Step};

/// A saved maze with these rows, valid or not.
fn saved(rows: [&str; 6], team: (u32, u32)) -> Labyrinth {
    let cells = rows.concat().chars().map(|cell| u32::from(cell == 'x')).collect();
    let ground = Grid::from_cells(Size::new(6, 10), cells).unwrap();
    decode(&host::encode(&(ground, Pos::from(team))).unwrap()).unwrap()
}

const ROWS: [&str; 6] =
    ["B_x___x___", "x_x__x___x", "x______x__", "xxxxxxxx_x", "___x______", "___x_____E"];

fn standing_at(team: (u32, u32)) -> Harness<Maze> {
    Harness::with_state(0, &Some(Expedition { maze: saved(ROWS, team), steps: 0, mobs: 0 }))
}

/// The steps from `E` to `B`, by relaxing every cell until nothing can improve.
fn fewest_steps(rows: &[String]) -> usize {
    let cells = rows.concat().into_bytes();
    let mut steps = [usize::MAX - 1; 60];
    steps[0] = 0;
    for at in (0..60).cycle().take(60 * 40).filter(|&at| cells[at] != b'x') {
        let (left, right) = ((at % 10 > 0).then(|| at - 1), (at % 10 < 9).then_some(at + 1));
        let near = [left, right, at.checked_sub(10), (at < 50).then_some(at + 10)];
        steps[at] = near.into_iter().flatten().fold(steps[at], |best, n| best.min(steps[n] + 1));
    }
    steps[59]
}

#[test]
fn follows_the_contract() {
    conform::<Maze>();
}

#[test]
fn a_seed_always_draws_the_same_maze() {
    let pinned = [
        (0, ["B_x_____x_", "__________", "___x_x____", "__x___x_x_", "x_x_______", "__x___x__E"]),
        (7, ["B__x______", "_____x__xx", "___xx_x__x", "x_____x___", "_x____x_x_", "_x______xE"]),
        (
            2014,
            ["B_____x_xx", "xx________", "__x__x____", "xxx___x___", "_x_____x__", "____xx___E"],
        ),
    ];
    for (seed, rows) in pinned {
        assert_eq!(Harness::<Maze>::new(seed).run("new"), json!({"rows": rows}));
    }
}

#[test]
fn every_hint_is_a_shortest_way_and_a_quarter_of_steps_meet_a_mob() {
    let mut dice = Dice::new(1, "test");
    let (mut barriers, mut steps, mut mobs) = (0, 0, 0);
    for _ in 0..400 {
        let mut maze = Labyrinth::generate(&mut dice);
        let (rows, way) = (maze.rows(), maze.way());
        assert!(rows[0].starts_with('B') && rows[5].ends_with('E'));
        assert_eq!(way.len(), fewest_steps(&rows));
        barriers += rows.concat().matches('x').count();
        for key in way.chars() {
            let outcome = maze.walk(&[key.into()], crate::command::MOB_PERCENT, &mut dice).outcome;
            steps += usize::from(outcome != Step::Boss);
            mobs += usize::from(outcome == Step::Mob);
        }
        assert!(maze.at_boss());
    }
    assert!((23..27).contains(&(100 * mobs / steps)), "{mobs} of {steps}");
    // Under 25%, because the maps that are drawn again are the crowded ones.
    assert!((21..25).contains(&(100 * barriers / (400 * 58))), "{barriers}");
}

#[test]
fn the_six_outcomes_are_answers_with_their_own_words() {
    let mut seen = BTreeSet::new();
    let mut note = |maze: &mut Harness<Maze>, keys: &str| {
        let page = maze.text(Lang::PtBr, &format!("move {keys}"));
        seen.insert(page.lines().nth(6).unwrap().to_owned());
    };
    for (team, keys, outcome) in [
        ((5, 10), "W", "wall"),
        ((6, 10), "right", "edge"),
        ((6, 10), "?a", "invalid"),
        ((6, 10), "''", "invalid"),
        ((1, 2), "ad", "boss"),
    ] {
        assert_eq!(standing_at(team).run(&format!("move {keys}"))["outcome"], outcome);
        note(&mut standing_at(team), keys);
    }
    let mut maze = standing_at((6, 10));
    for keys in ["a", "d"].iter().cycle().take(30) {
        note(&mut maze, keys);
    }
    assert_eq!(seen.len(), 6, "{seen:?}");
}

#[test]
fn a_run_of_keys_stops_at_the_first_obstacle() {
    let (mut maze, mut dice) = (saved(ROWS, (6, 10)), Dice::new(0, "test"));
    let walk = maze.walk(&["aW".into(), "left".into(), "wdd".into()], 0, &mut dice);
    assert_eq!((walk.outcome, walk.steps), (Step::Wall, 3));
    assert_eq!(maze.rows()[4..], ["___x___E__", "___x______"]);
    assert_eq!(maze.walk(&["dd".into()], 100, &mut dice).steps, 1);
}

#[test]
fn there_is_no_walking_before_a_maze_or_after_its_boss() {
    assert_eq!(Harness::<Maze>::new(0).refused("move w"), "no-maze");
    let mut maze = standing_at((1, 2));
    maze.run("move a");
    assert_eq!([maze.refused("move d"), maze.refused("hint")], ["maze-over"; 2]);
    assert_eq!(maze.run("show")["rows"][0], "E_x___x___");
}

#[test]
fn a_saved_team_must_be_able_to_reach_the_boss() {
    assert!(saved(ROWS, (3, 2)).validate().is_ok());
    for team in [(1, 3), (7, 1), (0, 0), (5, 1)] {
        assert!(saved(ROWS, team).validate().is_err(), "{team:?}");
    }
}

#[test]
fn a_command_word_is_not_walked() {
    let mut maze = Harness::<Maze>::new(7);
    maze.run("new");
    assert_eq!([maze.refused("move w ajuda"), maze.refused("move SAIR")], ["word-as-keys"; 2]);
    assert_eq!(maze.run("move x")["outcome"], "invalid");
}

#[test]
fn the_score_is_100_for_a_shortest_way_less_one_for_each_wasted_step() {
    let mut maze = Harness::<Maze>::new(7);
    maze.run("new");
    assert_eq!(maze.observe().unwrap().actions, ["move w"]);
    maze.run("move w");
    maze.run("move s");
    while let Ok(hint) = maze.attempt("hint") {
        maze.run(&format!("move {}", hint["keys"].as_str().unwrap()));
    }
    let seen = maze.observe().unwrap();
    assert_eq!((seen.status, seen.score), (Some(perim_api::play::Status::Won), 98.into()));
}

#[test]
fn a_challenge_allows_a_look_but_no_help_or_restart() {
    let is_fair = |word| {
        <Maze as perim_api::Plugin>::is_fair(&clap::Parser::try_parse_from(["", word]).unwrap())
    };
    assert!(is_fair("show") && !["new", "hint"].into_iter().any(is_fair));
}
