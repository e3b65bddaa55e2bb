use std::collections::BTreeMap;

use perim_api::play::Key;
use perim_api::testing::{Harness, conform};
use perim_api::{Dice, Lang, Name, Plugin};
use serde_json::{Value, json};

use crate::content::items::{Item, Slot};
use crate::content::monsters::{Harm, Monster};
use crate::content::titles::{Class, Race, Title};
use crate::rules::Run;
use crate::rules::event::Event;
use crate::rules::hero::Hero;
use crate::{Munchkin, State};

type Game = Harness<Munchkin>;

fn all_items() -> impl Iterator<Item = Item> {
    (0..).map_while(|row| perim_api::decode::<Item>(&[row]).ok())
}

fn all_monsters() -> impl Iterator<Item = Monster> {
    (0..).map_while(|row| perim_api::decode::<Monster>(&[row]).ok())
}

fn items(names: &str) -> Vec<Item> {
    let item = |name| all_items().find(|item| item.facts().name == name).unwrap();
    names.split_whitespace().map(item).collect()
}

fn hero(level: u8, race: Race, class: Option<Class>, gear: &str, bag: &str) -> Run {
    let hero = Hero { level, race, class, gear: items(gear), bag: items(bag) };
    Run { hero, ..Run::new(Name::fixed("Ana")) }
}

fn game(seed: u64, run: Run) -> Game {
    Game::with_state(seed, &State { run: Some(run), ..State::default() })
}

fn facing(seed: u64, mut run: Run, name: &str) -> Game {
    run.meet(all_monsters().find(|it| it.facts().name == name).unwrap(), &mut Vec::new());
    game(seed, run)
}

fn cursed(mut run: Run, harm: Harm) -> Run {
    assert!(Harm::CURSES.contains(&harm));
    run.suffer(harm, &mut Vec::new());
    run
}

fn names(list: &Value) -> Vec<&str> {
    list.as_array().unwrap().iter().map(|item| item["name"].as_str().unwrap()).collect()
}

/// Of 600 tries at fleeing, how many escape.
fn escapes(start: &Run) -> usize {
    let mut dice = Dice::new(1, "test");
    let escaped = |_: &u32| {
        let events = start.clone().play(&crate::rules::turn::Move::Flee, &mut dice).unwrap();
        matches!(events[0], Event::Flight { escaped: true, .. })
    };
    (0..600).filter(escaped).count()
}

const JUNK: &str = "bin-bag colander odd-socks clogs";

#[test]
fn follows_the_contract() {
    conform::<Munchkin>();
}

#[test]
fn every_monster_and_item_has_its_text() {
    assert!(all_monsters().count() >= 20 && all_items().count() >= 24);
    for item in all_items() {
        let focus =
            game(0, hero(1, Race::Human, None, "", item.facts().name)).text(Lang::En, "bag");
        assert!(focus.contains(&format!("{} gold", item.facts().price)));
    }
    let mut unseen: Vec<_> = all_monsters().map(|monster| monster.facts().name).collect();
    for (seed, level) in (0..200).zip([1, 4, 9].into_iter().cycle()) {
        let door = game(seed, hero(level, Race::Human, None, "", "")).run("door");
        let monster = &door["events"][0]["monster"];
        assert!(level > 1 || monster["bad_stuff"]["kind"] != "death", "a fatal first door");
        unseen.retain(|&name| monster["name"] != name);
    }
    assert_eq!(unseen, [""; 0]);
}

#[test]
fn the_sample_game_can_happen() {
    let start = || Run::new(Name::fixed("Calouro"));
    assert_eq!(facing(0, start(), "flowerpot").run("show")["strength"], 2);
    let armour = json!([{"name": "leather-armour", "type": "armour", "bonus": 2, "price": 300}]);
    let mut games = (0..).map(|seed| facing(seed, start(), "flowerpot"));
    let mut game =
        games.find_map(|mut it| (it.run("fight")["bag"] == armour).then_some(it)).unwrap();
    let dressed = game.run("equip 1");
    assert_eq!([&dressed["level"], &dressed["strength"]], [2, 5]);
    let mut run = cursed(game.state().run.unwrap(), Harm::Worn(Slot::Armour));
    (run.hero.race, run.hero.class) = (Race::Dwarf, Some(Class::Wizard));
    let mut game = facing(1, run, "hysterical-nerd");
    let focus = game.text(Lang::PtBr, "show");
    assert!(focus.contains("Sua força é 3, contra nível 5 (Nerd Histérico)"), "{focus}");
    assert_eq!(game.refused("fight"), "too-weak");
    let mut ends = (0..).map(|seed| Game::with_state(seed, &game.state()).run("flee"));
    let end = ends.find(|end| end["events"][0]["escaped"] == false).unwrap();
    assert_eq!(json!([end["race"], end["class"], end["level"]]), json!(["human", null, 2]));
}

#[test]
fn doors_curses_and_treasures_come_at_their_odds() {
    let (mut dice, mut seen) = (Dice::new(1, "test"), BTreeMap::<String, u32>::new());
    for _ in 0..48_000 {
        let (mut door, mut chest) = (Vec::new(), Vec::new());
        hero(1, Race::Human, None, "", "").open_door(&mut dice, &mut door);
        hero(1, Race::Human, None, "", "").find_treasure(&mut dice, &mut chest);
        for event in [door[0], chest[0]] {
            let key = match event {
                Event::Curse { harm } => format!("curse {harm:?}"),
                Event::TitleFound { title } => format!("title {title:?}"),
                Event::ItemFound { .. } => "item".into(),
                _ => "monster".into(),
            };
            *seen.entry(key).or_default() += 1;
        }
    }
    for (kind, kinds, each) in
        [("monster", 1, 36_000), ("curse", 8, 1_500), ("title", 6, 3_200), ("item", 1, 28_800)]
    {
        let counts: Vec<_> =
            seen.iter().filter(|it| it.0.starts_with(kind)).map(|it| *it.1).collect();
        let near = |count: &u32| count.abs_diff(each) < 3 * each.isqrt();
        assert!(counts.len() == kinds && counts.iter().all(near), "{seen:?}");
    }
}

#[test]
fn each_curse_takes_what_it_names_or_nothing() {
    let rich = || {
        hero(3, Race::Elf, Some(Class::Cleric), "colander bin-bag clogs keyboard", "fridge-door")
    };
    for (harm, left) in [
        (Harm::BestItem, "colander bin-bag clogs"),
        (Harm::Worn(Slot::Feet), "colander bin-bag keyboard"),
        (Harm::Worn(Slot::Head), "bin-bag clogs keyboard"),
        (Harm::Worn(Slot::Armour), "colander clogs keyboard"),
    ] {
        assert_eq!(cursed(rich(), harm).hero.gear, items(left));
    }
    let classless = cursed(rich(), Harm::ClassOrLevel);
    assert_eq!((classless.hero.class, classless.hero.level), (None, 3));
    assert_eq!(cursed(classless, Harm::ClassOrLevel).hero.level, 2);
    assert_eq!(cursed(rich(), Harm::Race).hero.race, Race::Human);
    assert_eq!(cursed(rich(), Harm::Levels(1)).hero.level, 2);
    let poor = hero(1, Race::Human, None, "", "");
    assert!(Harm::CURSES.into_iter().all(|harm| cursed(poor.clone(), harm) == poor));
}

#[test]
fn income_tax_takes_chosen_items_worth_800_or_else_all() {
    let taxed = |bag| game(0, cursed(hero(1, Race::Human, None, "keyboard", bag), Harm::Tax));
    let poor = taxed(JUNK).run("show");
    assert_eq!((names(&poor["bag"]), names(&poor["gear"])), (vec![], vec!["keyboard"]));
    let mut game = taxed("headphones clogs t-square deans-wig");
    for (line, code) in [("door", "not-now"), ("equip 1", "not-now"), ("discard 1 2", "tax-unpaid")]
    {
        assert_eq!(game.refused(line), code);
    }
    assert_eq!(names(&game.run("discard 3 1")["bag"]), ["clogs", "deans-wig"]);
    game.run("door");
}

#[test]
fn a_monster_that_does_not_chase_gives_no_fight_and_no_reward() {
    for (level, race, monster, prompt) in [
        (3, Race::Human, "null-pointer", "door"),
        (4, Race::Human, "null-pointer", "monster"),
        (9, Race::Elf, "capybara", "door"),
        (9, Race::Dwarf, "capybara", "monster"),
    ] {
        let data = facing(0, hero(level, race, None, "", ""), monster).run("show");
        assert_eq!(json!([data["prompt"], data["level"], data["bag"]]), json!([prompt, level, []]));
    }
}

#[test]
fn a_dwarf_has_two_weapons_and_six_places_until_the_race_goes() {
    let bag = "keyboard t-square bin-bag colander odd-socks";
    let mut human = game(0, hero(1, Race::Human, None, "stale-baguette", bag));
    assert_eq!(names(&human.run("equip 1")["gear"]), ["keyboard"]);
    assert_eq!(human.run("unequip weapon")["prompt"], "overflow");
    assert_eq!(human.refused("door"), "not-now");
    let mut dwarf = game(0, hero(1, Race::Dwarf, None, "stale-baguette", &format!("{bag} clogs")));
    assert_eq!(dwarf.run("show")["prompt"], "door");
    assert_eq!(
        [dwarf.run("equip 1")["strength"].take(), dwarf.run("equip 1")["strength"].take()],
        [7, 9]
    );
    let mut former = game(0, cursed(dwarf.state().run.unwrap(), Harm::Race));
    let data = former.run("show");
    assert_eq!((names(&data["gear"]), &data["prompt"]), (vec!["keyboard"], &json!("overflow")));
    assert_eq!(former.run("discard 2")["prompt"], "door");
}

#[test]
fn fleeing_takes_a_five_and_elves_and_flight_add_to_the_die() {
    let cornered = |race| facing(0, hero(1, race, Some(Class::Wizard), "", JUNK), "group-project");
    let near = |game: &Game, count: usize| escapes(&game.state().run.unwrap()).abs_diff(count) < 40;
    assert!(near(&cornered(Race::Human), 200) && near(&cornered(Race::Elf), 300));
    let mut wizard = cornered(Race::Human);
    assert_eq!(wizard.refused("ability flight 1 2 3 4"), "ability-items");
    assert_eq!(names(&wizard.run("ability flight 4 2")["bag"]), ["bin-bag", "odd-socks"]);
    assert!(near(&wizard, 400));
    wizard.run("ability flight 1");
    assert!(near(&wizard, 500));
    assert_eq!(wizard.refused("ability flight 1"), "no-ability");
}

#[test]
fn an_elf_gains_an_extra_level_and_level_ten_wins() {
    assert_eq!(facing(0, hero(1, Race::Elf, None, "", ""), "flowerpot").run("fight")["level"], 3);
    let mut game = facing(0, hero(9, Race::Elf, None, "", ""), "flowerpot");
    let end = game.run("fight");
    assert_eq!(json!([end["level"], end["status"]]), json!([10, "won"]));
    assert_eq!(game.refused("door"), "game-over");
    assert_eq!(game.run("new")["wins"], 1);
}

#[test]
fn gold_buys_levels_but_not_the_last_and_a_halfling_doubles_one_item_a_turn() {
    let bag = "headphones keyboard collector-trainers deans-wig clogs";
    let seller = |level, race| game(0, hero(level, race, None, "", bag));
    assert_eq!(seller(1, Race::Human).refused("sell 3"), "too-little-gold");
    assert_eq!(seller(1, Race::Human).refused("sell 1 1"), "repeated-item");
    assert_eq!(seller(1, Race::Human).refused("sell 1 6"), "no-such-item");
    assert_eq!(seller(1, Race::Human).run("sell 1 2 3 4 5")["level"], 3);
    assert_eq!(seller(8, Race::Human).run("sell 1 2 3 4 5")["level"], 9);
    assert_eq!(seller(9, Race::Human).refused("sell 1 2"), "last-level");
    let mut halfling = seller(1, Race::Halfling);
    assert_eq!(halfling.run("sell 1")["level"], 2);
    assert_eq!(halfling.refused("sell 1"), "too-little-gold");
    halfling.run("door");
    assert!(!halfling.state().run.unwrap().sold_double);
}

#[test]
fn a_halfling_may_pay_an_item_for_one_more_try_at_fleeing() {
    let mut levels = Vec::new();
    for seed in 0..20 {
        let mut game = facing(seed, hero(5, Race::Halfling, None, "", JUNK), "group-project");
        assert_eq!(game.refused("ability retry 1"), "no-ability");
        if game.run("flee")["prompt"] == "retry" {
            assert_eq!(Game::with_state(0, &game.state()).run("keep")["level"], 3);
            let end = game.run("ability retry 2");
            assert_eq!(names(&end["bag"]), ["bin-bag", "odd-socks", "clogs"]);
            assert_eq!(end["prompt"], "door");
            levels.push(end["level"].as_u64().unwrap());
        }
    }
    assert!(levels.contains(&5) && levels.contains(&3));
}

#[test]
fn a_cleric_turns_once_a_turn_and_comes_back_once() {
    let mut cleric = hero(3, Race::Human, Some(Class::Cleric), "", JUNK);
    let mut turning = facing(0, cleric.clone(), "hysterical-nerd");
    assert_eq!(turning.refused("ability rage 1"), "no-ability");
    assert_eq!(turning.run("ability turn 2")["strength"], 6);
    assert_eq!(turning.refused("ability turn 1"), "no-ability");
    assert_eq!(turning.run("fight")["strength"], 5);
    for status in ["playing", "lost"] {
        cleric.suffer(Harm::Death, &mut Vec::new());
        assert_eq!(game(0, cleric.clone()).run("show")["status"], status);
    }
}

#[test]
fn a_warrior_rages_and_wins_ties() {
    assert_eq!(
        facing(0, hero(4, Race::Human, None, "", ""), "hysterical-nerd").refused("fight"),
        "too-weak"
    );
    let mut game =
        facing(0, hero(1, Race::Human, Some(Class::Warrior), "", JUNK), "hysterical-nerd");
    assert_eq!(game.run("ability rage 1 3")["strength"], 4);
    assert_eq!(game.refused("fight"), "too-weak");
    assert_eq!(game.refused("ability rage 1 2"), "ability-items");
    assert_eq!(names(&game.run("ability rage 2")["bag"]), ["colander"]);
    assert_eq!(game.run("fight")["level"], 2);
}

#[test]
fn a_wizard_charms_away_the_treasure_but_not_the_level() {
    let wizard =
        |bag| facing(0, hero(1, Race::Human, Some(Class::Wizard), "", bag), "group-project");
    assert_eq!(wizard("").refused("ability charm"), "no-ability");
    assert_eq!(wizard(JUNK).refused("ability charm 1"), "ability-items");
    let data = wizard(JUNK).run("ability charm");
    let events = data["events"].as_array().unwrap();
    let count =
        |end| events.iter().filter(|it| it["event"].as_str().unwrap().ends_with(end)).count();
    assert_eq!((count("discarded"), count("found"), &data["level"]), (4, 2, &json!(1)));
}

#[test]
fn a_second_race_or_class_is_kept_or_swapped() {
    let mut run = hero(1, Race::Elf, Some(Class::Cleric), "", "");
    let mut dice = Dice::new(1, "test");
    while run.offers.is_empty() {
        run.find_treasure(&mut dice, &mut Vec::new());
    }
    assert_eq!((run.hero.race, run.hero.class), (Race::Elf, Some(Class::Cleric)));
    run.offers = vec![Title::Race(Race::Dwarf), Title::Class(Class::Wizard)];
    let mut game = game(0, run);
    assert_eq!(game.refused("door"), "not-now");
    game.run("keep");
    let data = game.run("swap");
    assert_eq!([&data["race"], &data["class"]], ["elf", "wizard"]);
    assert_eq!(game.refused("swap"), "not-now");
}

#[test]
fn a_bot_is_offered_every_lot() {
    let run = hero(2, Race::Human, None, "clogs", "deans-wig clogs headphones");
    let lines = |run| {
        let mut lines = game(0, run).observe().unwrap().actions;
        lines.sort();
        lines.join("; ")
    };
    assert_eq!(
        lines(run.clone()),
        "discard 1; discard 2; discard 3; door; equip 1; equip 3; sell 1 2; sell 1 2 3; sell 1 3; \
        unequip feet"
    );
    assert_eq!(lines(cursed(run, Harm::Tax)), "discard 1; discard 1 2; discard 1 2 3; discard 1 3");
}

#[test]
fn the_backpack_has_the_exercises_submenu() {
    use perim_api::menu::Action;
    let state = game(0, hero(2, Race::Human, None, "", "deans-wig clogs")).state();
    let menu = Munchkin::menu(&state).unwrap();
    let Action::Submenu(entries) = &menu.entries[2].action else { panic!() };
    let commands = entries.iter().map(|entry| match &entry.action {
        Action::Run { command, .. } => command.as_str(),
        _ => "an item",
    });
    assert_eq!(Vec::from_iter(commands), ["equip", "sell", "discard", "an item", "an item"]);
}

#[test]
fn keys_act_on_the_marked_items_or_else_on_those_suggested() {
    let pressing = |game: &Game, keys: &str| {
        let (mut controls, state) = (Munchkin::game().unwrap(), game.state());
        keys.chars().map(|key| controls.press(&state, Key::Char(key))).last().unwrap()
    };
    let run = hero(2, Race::Human, Some(Class::Warrior), "", "deans-wig clogs headphones");
    let (resting, fighting) = (game(0, run.clone()), facing(0, run, "hysterical-nerd"));
    for (game, keys, line) in [
        (&resting, " ", Some("door")),
        (&resting, "s", Some("sell 1 2")),
        (&resting, "31s", Some("sell 1 3")),
        (&resting, "121e", Some("equip 2")),
        (&resting, "x", None),
        (&resting, "9x", None),
        (&fighting, "a", Some("ability rage 2 3")),
        (&fighting, "1a", Some("ability rage 1")),
        (&fighting, " ", None),
        (&fighting, "f", Some("flee")),
    ] {
        assert_eq!(pressing(game, keys).as_deref(), line, "{keys:?}");
    }
}

#[test]
fn abilities_and_slots_answer_to_the_exercises_names() {
    let run = hero(1, Race::Human, Some(Class::Wizard), "clogs", "colander");
    assert_eq!(game(0, run.clone()).run("unequip CALÇADO")["gear"], json!([]));
    let mut game = facing(0, run, "hysterical-nerd");
    assert_eq!(game.run("ability 'Magia de Voo' 1")["events"][1]["ability"], "flight");
}

#[test]
fn a_challenge_allows_a_look_but_no_help_or_restart() {
    let is_fair = |word| {
        <Munchkin as perim_api::Plugin>::is_fair(&clap::Parser::try_parse_from(["", word]).unwrap())
    };
    assert!(is_fair("bag") && !is_fair("new"));
}
