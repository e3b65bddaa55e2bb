use std::collections::BTreeMap;

use perim_api::grid::{Direction, Pos};
use perim_api::play::Key;
use perim_api::testing::{Harness, conform};
use perim_api::{Dice, Lang, Plugin, View};
use serde_json::{Value, json};
use unicode_width::UnicodeWidthStr;

use crate::{Bag, Inv, Item, Kind, Label, Stat};

fn with(lines: &[&str]) -> Harness<Inv> {
    let mut inv = Harness::new(0);
    for line in lines {
        inv.run(line);
    }
    inv
}

fn names(listing: &Value) -> Vec<&str> {
    let items = listing["items"].as_array().unwrap();
    items.iter().map(|item| item["name"].as_str().unwrap()).collect()
}

#[test]
fn follows_the_contract() {
    conform::<Inv>();
}

#[test]
fn an_item_is_found_where_it_was_moved_without_its_zeros() {
    let mut inv = with(&["add guitar Thunder --at 3 4 --int 75 --str 0", "move 3 4 up"]);
    let thunder = json!({"row": 2, "col": 4, "kind": "guitar", "name": "Thunder", "symbol": "G",
        "level": 1, "stats": {"int": 75}});
    assert_eq!(inv.run("select 2 4"), thunder);
    assert_eq!(inv.run("show"), json!({"items": [thunder]}));
    assert_eq!(inv.refused("select 3 4"), "empty-slot");
}

#[test]
fn every_kind_has_defaults_that_read_the_same_as_its_english_title() {
    for kind in Kind::all() {
        let mut inv = with(&[]);
        let item = inv.run(&format!("add {}", kind.word()));
        assert_eq!((&item["kind"], &item["level"]), (&json!(kind.word()), &json!(1)));
        assert!(inv.text(Lang::En, "select 1 1").starts_with(item["name"].as_str().unwrap()));
    }
    let mut inv = with(&["add potion", "add potion --mp 5"]);
    assert!(inv.text(Lang::PtBr, "select 1 1").starts_with("Poção"));
    assert_eq!(inv.run("select 1 1")["stats"], json!({"hp": 50}));
    assert_eq!(inv.run("select 1 2")["stats"], json!({"mp": 5}));
}

#[test]
fn each_flag_sets_its_own_attribute() {
    let flags = "--str 1 --int 2 --vit 3 --hp 4 --mp 5 --attack 6 --magic 7 --defence 8";
    let stats = json!({"str": 1, "int": 2, "vit": 3, "hp": 4, "mp": 5, "attack": 6, "magic": 7,
        "defence": 8});
    assert_eq!(with(&[]).run(&format!("add cloak {flags}"))["stats"], stats);
}

#[test]
fn edit_changes_only_what_is_named() {
    let mut inv = with(&["add cloak Old --vit 5 --int 6 --level 3 --symbol ç"]);
    let item = inv.run("edit 1 1 --name New --vit 0 --hp 9");
    assert_eq!([&item["name"], &item["symbol"]], ["New", "ç"]);
    assert_eq!((&item["level"], &item["stats"]), (&json!(3), &json!({"int": 6, "hp": 9})));
    assert_eq!(inv.run("edit 1 1")["changed"], false);
}

#[test]
fn each_refusal_names_its_cause() {
    let mut inv = with(&["add potion"]);
    for (line, code) in [
        ("move 2 2 up", "empty-slot"),
        ("move 1 1 W", "bag-edge"),
        ("place 1 1 7 1", "off-grid"),
        ("add guitar --at 1 1", "slot-taken"),
        ("add guitar --at 0 -1", "off-grid"),
        ("add guitar --power 1", "wrong-attribute"),
        ("edit 1 1 --name New --str 1", "wrong-attribute"),
        ("edit 1 1 --hp -1", "out-of-range"),
        ("edit 1 1 --hp 1000001", "out-of-range"),
        ("edit 1 1 --level 0", "out-of-range"),
        ("edit 1 1 --symbol ab", "bad-symbol"),
        ("edit 1 1 --symbol ' '", "bad-symbol"),
        ("edit 1 1 --symbol \u{202e}", "bad-symbol"),
        ("add banjo", "bad-value"),
    ] {
        assert_eq!(inv.refused(line), code, "{line}");
    }
    for _ in 1..60 {
        inv.run("add upgrade");
    }
    assert_eq!(inv.refused("add guitar"), "bag-full");
}

#[test]
fn sort_packs_by_kind_then_level_then_name() {
    let mut inv = with(&[
        "add potion a --at 6 10",
        "add guitar Zed",
        "add guitar b --level 2",
        "add guitar Água --at 4 4",
        "add cloak c",
    ]);
    assert_eq!(names(&inv.run("sort")), ["Água", "Zed", "b", "c", "a"]);
    assert_eq!(inv.run("select 1 5")["name"], "a");
}

#[test]
fn random_moves_agree_with_a_plain_map() {
    let (mut inv, mut model) = (with(&[]), BTreeMap::new());
    let mut dice = Dice::new(1, "test");
    for serial in 0..600 {
        let [from, to] = [(); 2].map(|()| (dice.between(1..=6), dice.between(1..=10)));
        if let Some(name) = model.remove(&from) {
            inv.run(&format!("place {} {} {} {}", from.0, from.1, to.0, to.1));
            model.insert(to, name).map(|other| model.insert(from, other));
        } else if dice.chance(10) {
            inv.run(&format!("add cloak {serial} --at {} {}", from.0, from.1));
            model.insert(from, serial.to_string());
        }
    }
    assert_eq!(names(&inv.run("show")), model.values().collect::<Vec<_>>());
}

#[test]
fn pages_fit_whatever_the_items_are_called() {
    let long = format!("add leather-jacket {} --symbol 日 --level 999", "本".repeat(200));
    let mut inv = with(&[&format!("{long} --at 6 10 --str 1000000 --int 1000000 --vit 1000000")]);
    for &lang in Lang::ALL {
        for line in ["show", "select 6 10", "place 6 10 6 10"] {
            let page = inv.text(lang, line);
            assert!(page.lines().all(|line| line.width() <= View::WIDTH), "{page}");
        }
    }
}

#[test]
fn keys_add_carry_and_change_an_item() {
    let (mut inv, mut game) = (with(&[]), Inv::game().unwrap());
    let down = Key::Arrow(Direction::Down);
    for key in [Key::Char('5'), Key::Enter, down, Key::Char('d'), Key::Enter, Key::Tab] {
        game.press(&inv.state(), key).map(|line| inv.run(&line));
    }
    assert_eq!(game.press(&inv.state(), Key::Char('+')).unwrap(), "edit 2 2 --int 1");
    assert_eq!(inv.run("select 2 2")["kind"], "cloak");
}

#[test]
fn a_saved_item_that_breaks_a_rule_is_rejected() {
    let potion = |level, stat| {
        Item::new(Kind::Potion, Label::OfKind, level, [(stat, 1)].into_iter().collect())
    };
    let valid = |item| {
        let mut bag = Bag::default();
        bag.replace(Pos::TOP_LEFT, Some(item));
        Inv::validate(&bag).is_ok()
    };
    assert!(valid(potion(1, Stat::Hp)));
    assert!(!valid(potion(0, Stat::Hp)) && !valid(potion(1, Stat::Str)));
    assert!(!valid(Item { symbol: '\x1b', ..potion(1, Stat::Hp) }));
}

#[test]
fn a_kind_answers_to_each_of_its_names() {
    let mut inv = Harness::<Inv>::new(0);
    for kind in <crate::Kind as clap::ValueEnum>::value_variants() {
        for &lang in perim_api::Lang::ALL {
            let shown =
                perim_api::host::Catalog::new(lang, &[crate::BAG_LOCALE]).text(&kind.title());
            assert_eq!(inv.run(&format!("add '{}'", shown.to_uppercase()))["kind"], kind.word());
        }
    }
    assert_eq!(inv.run("add JaquetaPunk")["kind"], "punk-jacket");
    assert_eq!(inv.run("add consumiveis")["kind"], "potion");
    assert_eq!(inv.run("move 1 1 'Para baixo'")["row"], 2);
    assert_eq!([inv.refused("add jaqueta"), inv.refused("add -guitar")], ["bad-value"; 2]);
}

#[test]
fn the_exercises_potions_restore_what_their_names_say() {
    let mut inv = Harness::<Inv>::new(0);
    for (name, stats) in [
        ("'Porção de hp'", json!({"hp": 50})),
        ("'Porção de mana'", json!({"mp": 50})),
        ("'Porção hibrida'", json!({"hp": 50, "mp": 50})),
        ("'Porção híbrida' --hp 75 --mp 60", json!({"hp": 75, "mp": 60})),
    ] {
        let added = inv.run(&format!("add {name}"));
        assert_eq!((&added["kind"], &added["stats"]), (&json!("potion"), &stats), "{name}");
    }
}

#[test]
fn the_menu_follows_the_exercise() {
    use perim_api::Plugin;
    use perim_api::menu::{Action, Entry, Lead};
    fn pick<'a>(entries: &'a [Entry], path: &[usize]) -> (&'a str, Vec<Lead>) {
        match &entries[path[0] - 1].action {
            Action::Run { command, asks } => {
                (command, asks.iter().map(|it| it.lead.clone()).collect())
            }
            Action::Submenu(entries) => pick(entries, &path[1..]),
        }
    }
    let mut inv = Harness::<Inv>::new(0);
    inv.run("add cloak --at 2 3");
    let menu = Inv::menu(&inv.state()).unwrap().entries;
    let [symbol, level, power] =
        ["--symbol", "--level", "--power"].map(|flag| Lead::Flag(flag.into()));
    assert_eq!(
        pick(&menu, &[1, 8]),
        ("add upgrade", vec![Lead::Space, symbol, level.clone(), power])
    );
    assert_eq!(pick(&menu, &[3, 1, 1]).0, "remove 2 3");
    assert_eq!(pick(&menu, &[3, 1, 2, 3]), ("edit 2 3", vec![level]));
    assert_eq!(pick(&menu, &[3, 1, 3, 1]).0, "move 2 3 w");
    assert_eq!(pick(&menu, &[3, 1, 3, 5]).0, "place 2 3");
}
