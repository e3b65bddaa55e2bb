//! The list of games, effects, the mouse, and challenges on the screen.

use perim_api::Dice;
use perim_shell::Input;
use serde_json::json;

use crate::save_format::Body;
use crate::support::{Home, project, scale};
use crate::window::Window;

/// A run of `tour` that the bot has played up to, and not including, the first move whose reply
/// holds this text. Returns that move too.
fn tour_before(event: &str) -> (Home, String) {
    let script = format!("seed 5\ntour new\n{}", "tour auto\n".repeat(150));
    let replies = Home::new().pipe(&["--json", "--no-save", "--keep-going"], script).objects();
    let moves = replies[2..].iter().position(|it| it["data"].to_string().contains(event)).unwrap();
    let home = Home::after(&format!("seed 5; tour new{}", "; tour auto".repeat(moves)));
    (home, replies[2 + moves]["data"]["command"].as_str().unwrap().to_owned())
}

fn keys_of(command: &str, window: &Window) -> String {
    match command.split(' ').collect::<Vec<_>>()[..] {
        ["song", song, enemy] if !window.text.contains(&format!("▶{enemy}")) => {
            format!("→{song}")
        }
        ["song", song, ..] => song.into(),
        ["end"] => "e".into(),
        ["skip"] => "x".into(),
        ["pick" | "go", number] => format!("{number}⏎"),
        _ => panic!("{command}"),
    }
}

#[test]
fn a_newcomer_is_in_the_first_fight_after_three_keys() {
    let home = Home::new();
    let mut window = Window::open(&home, "play");
    window.sees("Big games").sees("Classroom classics").sees("About 30 minutes");
    window.press("⏎⏎⏎").sees("round 1").sees("Play a song by its");
    window.press("q").sees("On stage 1 of 5");
    assert!(window.press("q").has_left);
}

#[test]
fn the_deep_games_lead_the_list_and_each_entry_opens_its_own_mode() {
    let games = Home::new().data("games")["games"].take();
    let shelf = |shelf: &str| {
        let games = games.as_array().unwrap().iter().filter(|it| it["shelf"] == shelf);
        Vec::from_iter(games.map(|it| it["name"].as_str().unwrap()))
    };
    assert_eq!(shelf("featured"), ["tour", "dungeon", "dbz", "shop"]);
    assert_eq!(
        shelf("classic"),
        ["rpg", "inv", "maze", "snake", "dungeon", "dbz", "munchkin", "shop"]
    );

    let home = Home::new();
    let mut window = Window::open(&home, "games");
    window.click("The merchant's stall", 0).click("The merchant's stall", 30).lacks("Sells for");
    window.press("⏎").sees("Sells for").press("q");
    window
        .click("Thirty days", 0)
        .click("Thirty days of trade  ", 0)
        .sees("Day 1 of 30")
        .press("q");
    window.sees("Day 1 of 30").press("↑↑⏎").sees("fiendish").lacks("three potions");
}

#[test]
fn a_plugin_is_in_the_list_though_its_program_cannot_start() {
    let Some(home) = crate::plugins::with_plugin("examples/robots") else { return };
    let listed = home.command(&["games"]).env("PATH", "").output().unwrap();
    let listed = String::from_utf8(listed.stdout).unwrap();
    assert!(listed.ends_with("Your plug-ins\n  play robots  robots\n"), "{listed}");
}

#[test]
fn a_blow_is_seen_landing_a_key_skips_it_and_the_save_is_the_same_without_it() {
    let homes = ["true", "false"]
        .map(|it| Home::after(&format!("config set animation {it}; seed 3; tour new")));
    let [mut on, mut off] = homes.each_ref().map(|home| Window::open(home, "play tour"));
    assert!(on.is_still());
    off.press("2").sees(" 6/12");
    assert!(off.is_still());
    on.press("2").sees("12/12");
    let [moving, still] = homes.each_ref().map(|home| Body::of(&home.save()).sections);
    assert_eq!(moving, still, "the move waited for its effect");
    assert!(!on.is_still());
    on.wait(300).lacks("12/12").lacks(" 6/12").wait(300);
    assert!(on.is_still() && on.cells == off.cells);

    on.press("e");
    assert!(!on.is_still() && on.press("⎋").is_still());
    assert_eq!(on.text, off.press("e⎋").text);
}

#[test]
fn any_games_bar_drains_and_shows_the_loss() {
    let home = Home::after("seed 2; dbz tournament");
    let mut window = Window::open(&home, "play dbz");
    window.sees("36/36").press("1").sees("Saibaman   -4▆").sees("32/36");
    assert!(window.wait(500).lacks("-4▆").is_still());
}

#[test]
fn a_boss_falls_and_a_stage_opens_on_pages_that_a_stray_key_does_not_close() {
    for (event, headline) in
        [(r#""bosses":1"#, "VAN BLOOT FALLS!"), (r#""arrived""#, "STAGE 2 OF 5")]
    {
        let (home, command) = tour_before(event);
        let mut window = Window::open(&home, "play tour");
        let keys = keys_of(&command, &window);
        window.press(&keys).lacks(headline);
        let saved = home.save();
        assert!(window.press("1x").sees(headline).is_still());
        window.press("⏎").lacks(headline).sees("Log");
        assert_eq!(home.save(), saved);
    }
}

#[test]
fn the_mouse_picks_songs_enemies_offers_places_and_keys() {
    let home = Home::after("seed 3; tour new");
    let last = || home.data("log 1")["changes"][0]["command"].take();
    let mut window = Window::open(&home, "play tour");
    window.click("2 M'arrillian", 3).click("Riff", 0).sees("Preview of Riff");
    assert_eq!(last(), "tour new");
    window.click("Riff     ", 0);
    assert_eq!(last(), "tour song 2 2");
    window.click("end round", 2).click("l v b", 4);
    assert_eq!(home.data("log 2")["changes"].to_string().matches("tour end").count(), 1);
    assert_eq!(last(), "tour step bumbo");

    let (home, _) = tour_before(r#""took""#);
    let mut window = Window::open(&home, "play tour");
    window.click("╭ 3 ", 5).click("┏ 3 ", 5).click("★0", 0).click("★0", 0);
    let log = home.data("log 2")["changes"].take();
    assert_eq!(json!([log[1]["command"], log[0]["command"]]), json!(["tour pick 3", "tour go 0"]));

    // The manual's puzzle has six open cells to the left of the entrance.
    let home = Home::after("seed 2; dungeon puzzle normal");
    Window::open(&home, "play dungeon").click("· · P", 0).sees("Steps 2,");
}

#[test]
fn a_key_meant_for_a_game_that_another_process_has_changed_makes_no_move() {
    let home = Home::after("seed 3; tour new");
    let mut window = Window::open(&home, "play tour");
    home.exec("tour end").ok();
    let saved = home.save();
    window.press("1").sees("round 2").sees("another window");
    assert_eq!(home.save(), saved);
    window.press("1").sees("Lira plays");
}

#[test]
fn a_challenge_says_so_offers_only_what_it_allows_and_ends_on_its_result() {
    let home = Home::after("dungeon new Ana");
    let own = home.data("dungeon show");
    let mut window = Window::open(&home, "challenge start dungeon sexta");
    window
        .sees("Challenge sexta")
        .sees("n give up")
        .lacks("h hint")
        .lacks("r retry")
        .lacks("u undo");
    window.press("n").sees("Give up?").click("Esc cancels", 3).lacks("Give up?");
    window.press("n").click("Enter confirms", 3);
    window.sees("GIVEN UP").sees("challenge share 1");
    assert!(window.press("⏎").has_left);
    assert_eq!(home.data("dungeon show"), own);

    window = Window::open(&home, "play");
    window.click("Snake", 0).press("cw");
    for _ in 0..20 {
        window.wait(200);
    }
    window.sees("The challenge is over").press("wn").sees("see the result").press("⏎").sees("LOST");
    window
        .press("w")
        .sees("Replay of 1970-01-01")
        .press("q")
        .sees("Today's challenge: lost")
        .lacks("Not played");
    assert_eq!(home.data("observe snake")["status"], "idle");
}

#[test]
fn a_replay_runs_pauses_steps_and_hurries() {
    let token = std::fs::read_to_string(project("saves/token-1.txt")).unwrap();
    let home = Home::new();
    let mut window = Window::open(&home, &format!("challenge watch {token}"));
    window.sees("move 0 of 443").wait(100).sees("move 0 of").wait(150).sees("move 1 of");
    let first = window.press("p").wait(5_000).sees("move 1 of 443, paused").text.clone();
    assert!(window.is_still());
    window.press("→→").sees("move 3 of").press("←←").sees("move 1 of");
    assert_eq!(window.text.lines().nth(11), first.lines().nth(11));
    window.press("p++").sees("at 4x").wait(60).sees("move 2 of");
    assert!(window.press("e").sees("won, with a score of 1,222").is_still());
    assert!(!home.path("data/save.bin").exists());
}

#[test]
fn no_keys_clicks_or_window_sizes_break_any_screen() {
    let mut dice = Dice::new(1, "screens");
    let keys = Vec::from_iter("⏎⏎⏎⏎↑↓↓←→⎋1234abcehinruvwxz?".chars());
    for round in 0..scale(13, 500) {
        let home = Home::after(if round % 2 == 0 { "status" } else { "config set lang pt-BR" });
        let mut window = Window::open(&home, "play");
        window.press(&"↓".repeat(round % 13)).press(if round % 13 == 12 { "c" } else { "⏎" });
        for _ in 0..60 {
            let [column, row] = [80, 24].map(|size| dice.below(size) as u16);
            match dice.below(6) {
                0 => window.send(Some(Input::Click { column, row })),
                1 => window.wait(dice.below(700) as u64),
                _ => window.press(&dice.pick(&keys).unwrap().to_string()),
            };
            if window.lacks("⟦").has_left {
                break;
            }
            window.draw(1 + dice.below(130) as u16, 1 + dice.below(45) as u16);
            window.draw(80, 24);
        }
    }
}

#[test]
fn a_click_takes_the_option_under_it_though_those_above_have_wrapped() {
    let home = Home::new();
    let mut window = Window::open(&home, "play");
    window.press(&"↓".repeat(9)).press("⏎").sees("Name").press("⏎").sees("Namek").draw(40, 30);
    window.click("Namek", 0).sees("Attack");
    while window.text.contains("Enter confirms") {
        window.press("⏎");
    }
    window.sees("Namek");
}

#[test]
fn the_big_games_fit_a_window_that_stands_upright() {
    let mut dice = Dice::new(1, "upright");
    let keys = Vec::from_iter("⏎⏎↑↓←→1234abev".chars());
    for (game, lang) in (0..4).flat_map(|game| [(game, "en"), (game, "pt-BR")]) {
        let home = Home::after(&format!("seed 1; config set lang {lang}"));
        let mut window = Window::open(&home, "play");
        window.press(&"↓".repeat(game)).press("⏎⏎");
        for _ in 0..scale(40, 1_000) {
            window.press(&dice.pick(&keys).unwrap().to_string()).draw(52, 42);
            for sign in ["too small", "pequena", "80x24"] {
                window.lacks(sign);
            }
        }
    }
}
