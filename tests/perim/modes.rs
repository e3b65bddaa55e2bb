//! The games' deeper modes, and the saves that hold them.

use std::fs;

use serde_json::{Value, json};

use crate::save_format::Body;
use crate::support::{Home, project};
use crate::window::Window;

const GAMES: [&str; 3] = ["dungeon", "shop", "dbz"];

/// A home with this frozen save, whose three sections must be of this version.
fn frozen(file: &str, version: u32) -> Home {
    let home = Home::new();
    home.write("data/save.bin", fs::read(project(file)).unwrap());
    assert_eq!(versions(&home), [version; 3]);
    home
}

fn versions(home: &Home) -> [u32; 3] {
    let mut body = Body::of(&home.save());
    GAMES.map(|game| body.section(game).version)
}

#[track_caller]
fn expect(home: &Home, command: &str, expected: Value) {
    let data = home.data(command);
    for (pointer, value) in expected.as_object().unwrap() {
        assert_eq!(data.pointer(pointer), Some(value), "{command}: {pointer} in {data}");
    }
}

/// The figures are what release 1.0 replies.
#[test]
fn the_first_releases_games_play_on_and_then_lead_to_the_new_modes() {
    let home = frozen("saves/format-1.bin", 1);
    expect(&home, "dbz attack", json!({"/status": "lost", "/opponent/life": 308}));
    expect(&home, "dungeon move wa", json!({"/position": [7, 7], "/life": 70}));
    expect(&home, "shop sell bazuca 1", json!({"/received": "31.48", "/balance": "170.47"}));
    expect(&home, "shop buy bazuca 1 --price 7; shop list", json!({"/items/1/cost": "13.50"}));
    assert_eq!(versions(&home), [3; 3]);

    expect(&home, "dungeon retry", json!({"/position": [10, 10], "/life": 100}));
    expect(&home, "dungeon puzzle", json!({"/name": "Indy", "/grade": "normal"}));
    expect(&home, "dbz tournament", json!({"/name": "Gohan", "/player/race": "saiyan"}));
    expect(&home, "dbz history", json!({"/freeza/losses": 1}));
    expect(&home, "shop season", json!({"/balance": "500.00", "/items": []}));
    expect(&home, "shop retire; shop balance", json!({"/balance": "163.47", "/best": "500.00"}));
}

#[test]
fn the_second_sections_hold_each_mode_in_mid_game_and_play_on() {
    let home = frozen("saves/modes-2.bin", 2);
    assert_eq!(crc32fast::hash(&home.save()), 0x9349e003, "the frozen file was changed");

    let puzzle = json!({"/name": "Zoë", "/grade": "fiendish", "/walked": 10, "/position": [9, 19]});
    expect(&home, "dungeon show", puzzle);
    let keys = home.data("dungeon retry; dungeon hint")["keys"].take();
    let end = json!({"/status": "won", "/walked": 78, "/at_par": 1});
    expect(&home, &format!("dungeon move {}", keys.as_str().unwrap()), end);

    let season =
        json!({"/day": 3, "/market": "spica", "/items/0/quantity": 10, "/balance": "397.00"});
    expect(&home, "shop market", season);
    expect(&home, &"shop wait; ".repeat(28), json!({"/status": "lost", "/items": []}));
    expect(&home, "shop list", json!({"/items/0/name": "Dust", "/items/0/quantity": 124}));

    let bout =
        json!({"/name": "Nail", "/player/life": 41, "/player/combo": 2, "/opponent/life": 6});
    expect(&home, "dbz show", bout);
    expect(&home, "dbz attack; dbz train senzu", json!({"/bout": 2, "/player/life": 50}));
    expect(&home, "dbz history", json!({"/cell/losses": 1}));
}

#[test]
fn the_menus_have_the_exercises_submenu_and_warn_before_stock_is_lost() {
    let home = Home::after("dbz create; dbz fight cell; shop buy Radar 10");
    let page = home.pipe(&["menu", "dbz"], "2\n2\n3\n").ok();
    assert!(page.contains("Command: dbz technique masenko") && page.contains("Losses"), "{page}");
    let page = home.pipe(&["menu", "shop"], "7\n0\n0\n").ok();
    assert!(page.contains("Retire anyway, and lose the stock"), "{page}");
    expect(&home, "shop balance", json!({"/retired": false}));
}

#[test]
fn a_puzzle_is_chosen_walked_and_tried_again() {
    let home = Home::after("dungeon new Ana; dungeon move wawawawawawawawawa");
    let mut window = Window::open(&home, "play dungeon");
    window.sees("The field of traps").press("1").sees("Puzzle: easy").sees("Steps 0");
    let keys = home.data("dungeon hint")["keys"].take();
    window.press(keys.as_str().unwrap()).wait(2_000).sees("Par! Ana").sees("o the best route");
    window.press("r").sees("Steps 0");
}

#[test]
fn a_ladder_adds_up_three_puzzles_and_waits_between_them() {
    let home = Home::after("seed 1; dungeon ladder");
    let (mut window, mut wanted) = (Window::open(&home, "play dungeon"), 0);
    for (rung, grade) in (1..).zip(["normal", "hard", "fiendish"]) {
        expect(&home, "dungeon show", json!({"/grade": grade, "/rung": rung, "/walked": 0}));
        let keys = home.data("dungeon hint")["keys"].as_str().unwrap().to_owned();
        // There and back again costs two steps, on the plain floor beside the entrance.
        let detour = if rung == 1 {
            [("w", "ws"), ("a", "ad")].iter().find(|it| keys.starts_with(it.0)).unwrap().1
        } else {
            ""
        };
        wanted += 1_000 * keys.len() / (keys.len() + detour.len());
        window.press(detour).press(&keys);
        assert_eq!(home.data("observe dungeon")["score"], wanted);
        if rung < 3 {
            window.press("wawa").sees(&format!("Puzzle {rung} of 3 is solved")).press("⏎");
        }
    }
    assert_eq!(home.data("observe dungeon")["status"], "won");
    assert!((2_900..3_000).contains(&wanted), "{wanted}");
    assert_eq!(home.data("challenge start dungeon x; dungeon show")["rung"], 1);
}

#[test]
fn the_shop_is_played_on_the_road_and_at_the_stall() {
    let home = Home::after("seed 2");
    let mut window = Window::open(&home, "play shop");
    window.press("1").sees("Day 1 of 30").press("→→→←").sees("Buy 2 x Tapioca").sees("cart 0/20");
    // The manual's example pays 327 for these.
    window.press("15").sees("Buy 15 x Tapioca for 327?").press("⏎").sees("cart 15/20");
    window.press("v").sees("Sell 15 x Tapioca for 327?").press("99").sees("Sell 15 x").press("⎋");
    window.click("5 Spica", 0).sees("Day 2 of 30 · Spica").press("n").sees("Give up?").press("⏎");
    window.sees("The ship has left").sees("Best season").press("⏎2").sees("Sells for");
    window.press("sd").sees("for 7.50?").press("⏎").sees("Balance: 492.50");
}

#[test]
fn a_markets_marks_are_on_the_days_extremes_and_its_quote_is_what_the_load_fetches() {
    for seed in 0..6 {
        let home = Home::after(&format!("seed {seed}; shop season; shop buy Tapioca 15"));
        for _ in 0..4 {
            let page = home.exec("shop wait; shop wait; shop wait").ok();
            let rows = Vec::from_iter(
                page.lines()
                    .rev()
                    .filter(|line| line.starts_with("  ") && !line.starts_with("   "))
                    .take(8),
            );
            for row in &rows[2..] {
                let cells =
                    Vec::from_iter(row.split_whitespace().rev().take(6).filter(|it| *it != "·"));
                let price =
                    |cell: &&str| cell.trim_matches(['*', '+', '-']).parse::<u32>().unwrap();
                let (low, high) = (cells.iter().map(price).min(), cells.iter().map(price).max());
                for cell in &cells {
                    let wanted = [low, high].map(|it| it == Some(price(cell)) && low != high);
                    assert_eq!([cell.ends_with('-'), cell.ends_with('+')], wanted, "{row}");
                }
            }
            let markets = home.data("shop market")["markets"].take();
            let here =
                markets.as_array().unwrap().iter().position(|it| it["days_away"] == 0).unwrap();
            let quoted = rows[1].split_whitespace().nth(3 + here).unwrap();
            let sold = home
                .run(&["--no-save", "--load", "data/save.bin", "shop", "sell", "Tapioca", "15"])
                .ok();
            assert!(sold.contains(&format!("for {quoted} crystals")), "{page}{sold}");
        }
    }
}

#[test]
fn dbz_is_played_as_a_tournament_and_as_a_duel() {
    let home = Home::after("dbz create Nail namek");
    let mut window = Window::open(&home, "play dbz");
    window.sees("Nail against Cell").press("2").sees("Bout 1 of 7").wait(2_000).sees("at random");
    window.click("Charge", 0).wait(2_000).sees("ki 6").press("nn").sees("Bouts won: 0");
    window
        .press("⏎")
        .sees("duels")
        .click("against Cell", 0)
        .sees("Turn 1")
        .press("1")
        .sees("Turn 2");
}
