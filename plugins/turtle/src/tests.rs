use perim_api::classic::{Answer, answers};
use perim_api::testing::{Harness, conform};
use perim_api::{Dice, Lang, Plugin};
use serde_json::json;

use crate::walk::{MAX_HITS, Order, Walk};
use crate::{SAMPLE, Turtle};

fn on(field: &str) -> Harness<Turtle> {
    let mut turtle = Harness::new(0);
    turtle.run(field);
    turtle
}

#[test]
fn follows_the_contract() {
    conform::<Turtle>();
}

#[test]
fn the_worked_example_in_one_command_or_several() {
    let mut turtle = on(SAMPLE);
    assert_eq!(turtle.run("run hit d d hit hit s a hit w hit hit quit")["text"], "133w22");
    assert_eq!(turtle.run("run HIT D d Hit"), json!({"texts": [], "blocked": 0, "at": [1, 3]}));
    assert_eq!(turtle.text(Lang::En, "run hit s a hit w hit hit QUIT"), "133w22\n");
}

#[test]
fn each_quit_starts_over() {
    let data = on("field ab").run("run d hit quit hit quit quit d");
    assert_eq!(data, json!({"text": "", "texts": ["b", "a", ""], "blocked": 0, "at": [1, 2]}));
}

#[test]
fn a_letter_keeps_its_accent_however_it_is_encoded() {
    let mut turtle = on("field ãe\u{301}ç --x 日🇧🇷a");
    let text = &turtle.run("run d hit a hit d hit s hit s hit quit")["text"];
    assert_eq!(text, "e\u{301}ãe\u{301}-🇧🇷");
}

#[test]
fn agrees_with_a_plain_simulation() {
    let mut dice = Dice::new(1, "test");
    for _ in 0..100 {
        let (rows, cols) = (dice.between(1..=4), dice.between(1..=4));
        let mut row = |_| (0..cols).map(|_| *dice.pick(&['a', 'b', 'é', '0']).unwrap()).collect();
        let field: Vec<Vec<char>> = (0..rows).map(&mut row).collect();
        let words: Vec<_> =
            (0..30).map(|_| *dice.pick(&["w", "a", "s", "d", "hit"]).unwrap()).collect();
        let (mut row, mut col, mut blocked, mut text) = (0, 0, 0, String::new());
        for &word in &words {
            match word {
                "hit" => text.push(field[row as usize][col as usize]),
                "w" if row > 0 => row -= 1,
                "a" if col > 0 => col -= 1,
                "s" if row + 1 < rows => row += 1,
                "d" if col + 1 < cols => col += 1,
                _ => blocked += 1,
            }
        }
        let field: Vec<_> = field.iter().map(String::from_iter).collect();
        let mut turtle = on(&format!("field {}", field.join(" ")));
        let data = turtle.run(&format!("run {} quit", words.join(" ")));
        assert_eq!((&data["text"], &data["blocked"]), (&json!(text), &json!(blocked)));
    }
}

#[test]
fn a_fault_refuses_the_whole_command() {
    assert_eq!(Harness::<Turtle>::new(0).refused("run hit"), "no-field");
    let mut turtle = on(SAMPLE);
    assert_eq!(turtle.refused("run hit d jump"), "unknown-word");
    assert_eq!(turtle.refused("run dd"), "unknown-word");
    assert_eq!(turtle.refused("field abc ab"), "ragged");
    assert_eq!(turtle.refused("field \"\""), "empty-row");
    assert_eq!(turtle.refused("field a\x1b"), "bad-character");
    assert_eq!(turtle.refused(&format!("field a{}", "\u{301}".repeat(50))), "bad-character");
}

#[test]
fn the_limit_on_hits_is_for_each_walk() {
    let mut walk = Walk::on(&["a".into()]).unwrap();
    walk.follow(&vec![Order::Hit; MAX_HITS]).ok().unwrap();
    assert!(walk.follow(&[Order::Hit, Order::Quit]).is_err());
    assert!(walk.follow(&[Order::Quit, Order::Hit]).is_ok());
}

#[test]
fn the_field_shows_the_turtle_and_the_counts() {
    let text = on("field abc def").text(Lang::En, "run hit hit w s d hit");
    assert!(text.contains(" a×2   b      c\n d    [e]×1   f\n"), "{text}");
    assert!(text.contains("stayed") && text.contains("aae"), "{text}");

    let mut turtle = on(&format!("field{}", format!(" {}", "日".repeat(90)).repeat(90)));
    let text = turtle.text(Lang::En, &format!("run{}", " d hit s".repeat(50)));
    assert!(text.contains("[日]") && text.lines().count() < 24, "{text}");
    assert!(text.lines().all(|line| unicode_width::UnicodeWidthStr::width(line) <= 80), "{text}");
}

#[test]
fn classic_input_is_read_as_people_type_it() {
    let read = |input| answers(Turtle::classic().unwrap(), input).map_err(|why| why.code());
    let text = |text: &str| Ok(vec![Answer::Text(text.into())]);
    for input in [
        "2x3\nabc\ndef\nd hit s hit quit and more\n",
        "// a field\n2 X 3 // size\nabc // first\n// second\ndef\nD\tHIT\ns // down\nhit\nQUIT\n",
        "2\n3\na b c\nd\te\tf\nd hit s hit\n",
        "2 3\nabc\ndef\nd hit s hit quit\n",
    ] {
        assert_eq!(read(input), text("be"), "{input:?}");
    }
    assert_eq!(read("2x3\n//a\nb c\nhit s d hit d hit quit\n"), text("/ c"));
    assert_eq!(read("2x3\nabc\nde\n"), Err("ragged"));
    assert_eq!(read("2x3\nabc\n"), Err("missing-row"));
    assert_eq!(read("9999x9999\n"), Err("too-large"));
    assert_eq!(read("1x1\na\nhit jump\n"), Err("unknown-word"));
}
