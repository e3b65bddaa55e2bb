use clap::CommandFactory;
use perim_api::testing::{Harness, conform};
use perim_api::{Dice, Lang};
use serde_json::{Value, json};

use crate::{Command, Deck};

fn after(lines: &[&str]) -> Harness<Deck> {
    let mut deck = Harness::new(0);
    for line in lines {
        deck.run(line);
    }
    deck
}

fn ids(list: &Value) -> Vec<i64> {
    list.as_array().unwrap().iter().map(|entry| entry["id"].as_i64().unwrap()).collect()
}

#[test]
fn follows_the_contract() {
    conform::<Deck>();
}

#[test]
fn every_command_has_a_readable_alias() {
    assert!(Command::command().get_subcommands().all(|it| it.get_visible_aliases().count() == 1));
    assert_eq!(after(&["add-effect-spell 1,Fog,2,Grey"]).run("show-card 1")["name"], "Fog");
}

#[test]
fn each_kind_keeps_its_fields() {
    let mut deck = after(&[
        "adde 1,Cursed Axe,2,Heavy,3,-1",
        "addcc 7,Orc Guard,3,Slow but loyal,2,5",
        "addce 3 , Owl , 4 , --wise , 0 , 1 , Flies by night",
        "addma 4,Spark,1,Rude,2",
        "addme 5,d'Ávila's Fog,0,",
    ]);
    let expected = json!([
        {"id": 1, "id_exact": "1", "kind": "equipment",
         "name": "Cursed Axe", "cost": 2, "text": "Heavy",
         "attack": 3, "life": -1},
        {"id": 7, "id_exact": "7", "kind": "creature",
         "name": "Orc Guard", "cost": 3, "text": "Slow but loyal",
         "attack": 2, "life": 5},
        {"id": 3, "id_exact": "3", "kind": "special-creature",
         "name": "Owl", "cost": 4, "text": "--wise",
         "attack": 0, "life": 1, "ability": "Flies by night"},
        {"id": 4, "id_exact": "4", "kind": "attack-spell",
         "name": "Spark", "cost": 1, "text": "Rude", "attack": 2},
        {"id": 5, "id_exact": "5", "kind": "effect-spell",
         "name": "d'Ávila's Fog", "cost": 0, "text": ""},
    ]);
    assert_eq!(deck.run("dispallc"), json!({"cards": expected, "capacity": 10}));
    assert_eq!(deck.run("dispc 7"), expected[1]);
}

#[test]
fn cards_are_listed_by_kind_then_cost_then_name_and_decks_by_name() {
    let mut deck = after(&[
        "addme 1,Aura,0,x",
        "addcc 2,Zebra,2,x,1,1",
        "addcc 3,Águia,2,x,1,1",
        "addcc 4,boi,2,x,1,1",
        "addcc 5,Anta,10,x,1,1",
        "adde 6,Zarabatana,99,x,1,1",
        "create 1,Zoo",
        "create 2,Época",
        "create 3,Draft",
        "rename 3,fogo e gelo",
    ]);
    (1..=6).for_each(|card| drop(deck.run(&format!("addd 1,{card}"))));
    assert_eq!(ids(&deck.run("dispallc")["cards"]), [6, 3, 4, 2, 5, 1]);
    assert_eq!(ids(&deck.run("dispd 1")["cards"]), [6, 3, 4, 2, 5, 1]);
    assert_eq!(ids(&deck.run("dispalld")["decks"]), [2, 3, 1]);
}

#[test]
fn capacity_doubles_when_exceeded_and_only_clearing_resets_it() {
    let mut deck = after(&[]);
    for count in 1..=41 {
        let first_to_hold = |sizes: [i64; 4]| sizes.into_iter().find(|&size| size >= count);
        let added = deck.run(&format!("addme {count},Fog,1,x"));
        assert_eq!(added["capacity"].as_i64(), first_to_hold([10, 20, 40, 80]));
        let created = deck.run(&format!("create {count},Deck"));
        assert_eq!(created["capacity"].as_i64(), first_to_hold([9, 18, 36, 72]));
    }
    deck.run("rem 41");
    assert_eq!(deck.run("dispallc")["capacity"], 80);
    assert_eq!(deck.run("clearall"), json!({"cards": 40, "decks": 41}));
    assert_eq!(deck.run("dispallc"), json!({"cards": [], "capacity": 10}));
    assert_eq!(deck.run("dispalld"), json!({"decks": [], "capacity": 9}));
}

#[test]
fn decks_agree_with_a_plain_list_of_copies() {
    let (mut deck, mut dice) = (after(&[]), Dice::new(1, "test"));
    let mut model: Vec<(i64, i64)> = Vec::new();
    for _ in 0..2_000 {
        let (pile, card) = (dice.between(1..=3), dice.between(1..=4));
        let mut done = |line: String| deck.attempt(&line).is_ok();
        match dice.below(12) {
            0 if done(format!("rem {card}")) => model.retain(|copy| copy.1 != card),
            1 if done(format!("del {pile}")) => model.retain(|copy| copy.0 != pile),
            2 | 3 => _ = done(format!("addme {card},Fog,{card},x")),
            4 | 5 => _ = done(format!("create {pile},Pile")),
            6 | 7 => {
                let held = model.iter().position(|&copy| copy == (pile, card));
                assert_eq!(done(format!("remd {pile},{card}")), held.is_some());
                held.map(|at| model.remove(at));
            }
            8.. if done(format!("addd {pile},{card}")) => model.push((pile, card)),
            _ => {}
        }
        model.sort_unstable();
        let held: Vec<_> = model.iter().filter(|copy| copy.0 == pile).map(|copy| copy.1).collect();
        let shown = deck.attempt(&format!("dispd {pile}")).map(|data| ids(&data["cards"]));
        assert_eq!(shown.unwrap_or_default(), held);
    }
}

#[test]
fn a_deck_is_shown_with_a_chart_of_costs() {
    let mut deck =
        after(&["addme 1,Fog,1,x", "addma 2,Zap,1,x,1", "addme 3,Sun,5,x", "create 1,A"]);
    for card in [1, 1, 2, 3] {
        deck.run(&format!("addd 1,{card}"));
    }
    let page = deck.text(Lang::En, "dispd 1");
    assert!(page.contains("Cost  Cards\n   1      3  ▆▆▆\n   5      1  ▆\n"), "{page}");
    for _ in 0..500 {
        deck.run("addd 1,1");
    }
    assert!(deck.text(Lang::PtBr, "dispd 1").lines().all(|line| line.chars().count() <= 80));
}

#[test]
fn bad_input_changes_nothing() {
    let mut deck = after(&["addcc 1,Orc,3,x,0,1", "create 1,Horde"]);
    for (line, code) in [
        ("addcc 2,Ghost,1,x,1,0", "creature-life"),
        ("addce 2,Ghost,1,x,1,-3,Boo", "creature-life"),
        ("addcc 2,Ghost,1,x,-1,1", "creature-attack"),
        ("addme 1,Fog,1,x", "duplicate-card"),
        ("create 1,Other", "duplicate-deck"),
        ("addme 2,Fog,1,thick, grey", "field-count"),
        ("addd 1 1", "field-count"),
        ("addme 2,,1,x", "name-empty"),
        ("addme 2,Fog,-1,x", "out-of-range"),
        ("addme -2,Fog,1,x", "out-of-range"),
        ("addme two,Fog,1,x", "not-an-integer"),
        ("addme 2,Fog,1,\x1b[2J", "text-control"),
        (&format!("addme 2,Fog,1,{}", "é".repeat(1_001)), "text-too-long"),
        ("rem 2", "unknown-card"),
        ("addd 1,2", "unknown-card"),
        ("addd 2,1", "unknown-deck"),
        ("rename 2,X", "unknown-deck"),
        ("remd 1,1", "not-in-deck"),
    ] {
        assert_eq!(deck.refused(line), code, "{line}");
    }
}

#[test]
fn choices_still_succeed_once_the_last_id_is_taken() {
    let mut deck = after(&["addme 1,Fog,1,x", "addme 9223372036854775807,End,1,x"]);
    assert_eq!(deck.run(&deck.choices()[0])["id"], 2);
}

#[test]
fn an_id_past_2_to_the_53_also_comes_as_text() {
    let (big, mut deck) = ("9007199254740993", after(&[]));
    assert_eq!(deck.run(&format!("addme {big},Fog,0,"))["id_exact"], big);
    assert_eq!(deck.run(&format!("create {big},Mist"))["id_exact"], big);
    let copies = deck.run(&format!("addd {big},{big}"));
    assert_eq!([&copies["deck_exact"], &copies["card_exact"]], [big; 2]);
    assert_eq!(deck.run("dispalld")["decks"][0]["id_exact"], big);
    assert_eq!(deck.run(&format!("rem {big}"))["decks_exact"], json!([big]));
}

#[test]
fn names_sort_as_in_a_dictionary() {
    let mut deck = after(&["create 1,Zebra", "create 2,Øl", "create 3,pato", "create 4,Nó"]);
    assert_eq!(ids(&deck.run("dispalld")["decks"]), [4, 2, 3, 1]);
}

#[test]
fn the_form_refuses_a_bad_answer_as_it_is_given() {
    use perim_api::Plugin;
    use perim_api::menu::Action;
    let menu = Deck::menu(&Default::default()).unwrap();
    let Action::Submenu(kinds) = &menu.entries[0].action else { panic!() };
    let Action::Run { asks, .. } = &kinds[1].action else { panic!() };
    let answers = |typed: [&str; 6]| {
        let check =
            |at: usize| asks[at].check.as_ref().unwrap()(typed[at], &[]).err().map(|it| it.code());
        [0, 1, 2, 3, 4, 5].map(|at| check(at).unwrap_or("ok"))
    };
    assert_eq!(answers(["1", "Orc Guard", "3", "Slow", "0", "5"]), ["ok"; 6]);
    assert_eq!(
        answers(["x", "Orc, Guard", "-1", "Slow, loyal", "-1", "0"]),
        ["not-an-integer", "comma", "out-of-range", "comma", "creature-attack", "creature-life"]
    );
}
