use std::collections::BTreeSet;

use perim_api::grid::Direction;
use perim_api::host::Catalog;
use perim_api::play::{Key, Screen};
use perim_api::testing::{Harness, conform};
use perim_api::{Lang, Plugin};
use serde_json::{Value, json};

use crate::Snake;

fn started(seed: u64, setup: &str) -> (Harness<Snake>, Value) {
    let mut snake = Harness::new(seed);
    let data = snake.run(&format!("new {setup}"));
    (snake, data)
}

fn cells(data: &Value, symbols: &str) -> BTreeSet<(i64, i64)> {
    let rows = (1..).zip(data["rows"].as_array().unwrap());
    let all = rows.flat_map(|(row, text)| {
        (1..).zip(text.as_str().unwrap().chars()).map(move |(col, symbol)| ((row, col), symbol))
    });
    all.filter(|(_, symbol)| symbols.contains(*symbol)).map(|(pos, _)| pos).collect()
}

/// From the start of a 6x6 board, once through every cell and back.
const LAP: &str = "dddsaaaasddddsaaaaawwwwwdddddsaaaasd";

#[test]
fn follows_the_contract() {
    conform::<Snake>();
}

#[test]
fn a_new_board_is_square_with_one_food() {
    let (mut snake, data) = started(0, "");
    assert_eq!([cells(&data, "-").len(), cells(&data, "A").len()], [12 * 12 - 4, 1]);
    assert_eq!(data["snake"], json!([[6, 3], [6, 2], [6, 1]]));
    assert_eq!(cells(&snake.run("new HARD"), "M").len(), 12);
    assert_eq!(snake.refused("new 4"), "out-of-range");
    assert_eq!(snake.refused("new 51 hard"), "out-of-range");
    assert_eq!(snake.refused("new hrad"), "bad-setup");
}

#[test]
fn hard_walls_leave_connected_floor_and_no_dead_end() {
    for (seed, size) in (0..).zip([5; 200].into_iter().chain(6..=20).chain([50])) {
        let (_, data) = started(seed, &format!("{size} hard"));
        assert_eq!(cells(&data, "M").len(), size);
        let floor = cells(&data, "-*A");
        let exits = |&(row, col): &(i64, i64)| {
            let around = [(row - 1, col), (row + 1, col), (row, col - 1), (row, col + 1)];
            around.into_iter().filter(|next| floor.contains(next))
        };
        assert!(floor.iter().all(|cell| exits(cell).count() >= 2), "{data}");
        let mut unreached = floor.clone();
        let mut frontier = Vec::from_iter(unreached.pop_first());
        while let Some(cell) = frontier.pop() {
            frontier.extend(exits(&cell).filter(|next| unreached.remove(next)));
        }
        assert!(unreached.is_empty(), "{data}");
    }
}

#[test]
fn each_food_adds_a_segment_and_a_full_board_wins() {
    let (mut snake, mut data) = started(1, "6");
    for key in LAP.chars().cycle() {
        let (food, score) = (data["food"].take(), data["score"].as_u64().unwrap());
        data = snake.run(&format!("move {key}"));
        let score = score + u64::from(data["snake"][0] == food);
        assert_eq!((&data["score"], cells(&data, "*").len() as u64), (&json!(score), score + 3));
        if data["status"] != "playing" {
            break;
        }
        assert_eq!(cells(&data, "A").len(), 1);
    }
    assert_eq!((&data["status"], &data["rows"]), (&json!("won"), &json!(vec!["******"; 6])));
    assert_eq!(snake.refused("move d"), "game-over");
    snake.run("new 6");
    snake.run("move dddd");
    assert_eq!(snake.run("scores")["scores"], json!([{"size": 6, "mode": "easy", "score": 33}]));
    assert_eq!(snake.run("new 6 hard")["best"], 0);
}

#[test]
fn the_edge_and_walls_lose() {
    let lost = started(0, "5").0.run("move DDDww");
    assert_eq!([&lost["status"], &lost["hit"]], ["lost", "edge"]);
    assert_eq!(lost["snake"][0], json!([3, 5]));
    let mut games = (0..).map(|seed| started(seed, "5 hard"));
    let (mut snake, _) = games.find(|(_, data)| cells(data, "M").contains(&(2, 3))).unwrap();
    assert_eq!(snake.run("move up")["hit"], "wall");
}

#[test]
fn the_cell_that_the_tail_leaves_is_free_but_the_body_is_not() {
    let circling = |length: usize| {
        let grown = |seed| {
            let (mut snake, _) = started(seed, "6");
            snake.run(&format!("move {LAP}"));
            let data = snake.run("move ds");
            let fits = data["snake"].as_array().unwrap().len() == length;
            (fits && data["food"] != json!([4, 3])).then_some(snake)
        };
        (0..).find_map(grown).unwrap().run("move aw")["hit"].take()
    };
    assert_eq!([circling(4), circling(5)], [Value::Null, json!("body")]);
}

#[test]
fn turning_back_is_ignored_and_other_keys_are_refused() {
    assert_eq!(Harness::<Snake>::new(0).refused("move d"), "no-game");
    let (mut snake, start) = started(0, "");
    let data = snake.run("move a");
    assert_eq!((&data["snake"], &data["ignored"]), (&start["snake"], &json!(1)));
    assert_eq!(snake.refused("move ddx"), "bad-key");
}

#[test]
fn real_time_play_waits_queues_turns_and_pauses() {
    let (mut snake, _) = started(0, "");
    let (mut game, start) = (Snake::game().unwrap(), snake.state());
    assert_eq!(game.pace(&start), None);
    for key in [Key::Char('w'), Key::Char('s'), Key::Arrow(Direction::Left)] {
        assert_eq!(game.press(&start, key), None);
    }
    for expected in ["move w", "move a", "move a"] {
        assert_eq!(game.tick(&snake.state()).unwrap(), expected);
        snake.run(expected);
    }
    assert_eq!(game.pace(&start), None, "an undo pauses");
    let now = snake.state();
    game.press(&now, Key::Char('p'));
    assert_eq!((game.pace(&now), game.tick(&now)), (None, None));
    game.press(&now, Key::Char('p'));
    assert!(game.pace(&now).is_some());
}

#[test]
fn the_largest_board_scrolls_in_a_small_window() {
    let (mut snake, _) = started(0, "50");
    let catalog = Catalog::new(Lang::En, Snake::LOCALES);
    for keys in ["d".repeat(47), "w".repeat(24), "a".repeat(49), "s".repeat(49)] {
        let page = snake.text(Lang::PtBr, &format!("move {keys}"));
        assert!(page.lines().all(|line| line.chars().count() <= 80), "{page}");
        let mut screen = Screen::new(&catalog, 80, 24);
        Snake::game().unwrap().draw(&snake.state(), &mut screen);
        let frame = screen.finish();
        let window = frame.panels[0].2.plain();
        assert!(
            window.lines().count() == 16 && window.lines().all(|line| line.chars().count() <= 50)
        );
        let shows = |signs: &[&str]| signs.iter().any(|sign| window.contains(sign));
        assert!(
            shows(&[":>", "<:", "/\\", "\\/"]) && shows(&["▒▒"]) && shows(&["()", "!!"]),
            "{window}"
        );
    }
}

#[test]
fn a_bot_is_offered_three_ways_and_then_a_new_game() {
    let (mut snake, _) = started(1, "5 DIFÍCIL");
    assert_eq!(snake.refused("move ajuda"), "word-as-keys");
    assert_eq!(snake.observe().unwrap().actions, ["move d", "move w", "move s"]);
    let score = snake.run("move ddd")["score"].take();
    let seen = snake.observe().unwrap();
    assert_eq!((seen.status, json!(seen.score)), (Some(perim_api::play::Status::Lost), score));
    assert_eq!(seen.actions, ["new 12 hard", "new 12 easy"]);
}

#[test]
fn a_challenge_allows_a_look_but_no_help_or_restart() {
    let is_fair = |word| {
        <Snake as perim_api::Plugin>::is_fair(&clap::Parser::try_parse_from(["", word]).unwrap())
    };
    assert!(is_fair("scores") && !is_fair("new"));
}
