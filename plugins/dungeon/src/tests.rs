use std::collections::BTreeSet;

use perim_api::grid::{Direction, Grid, Pos, Size};
use perim_api::testing::{Harness, conform};
use perim_api::{Dice, Lang, Name};
use serde_json::{Value, json};

use crate::Dungeon;
use crate::content::Trap;
use crate::expedition::rules::Expedition;
use crate::rules::{Explorer, TREASURE};
use crate::state::{Mode, State};

/// Bare floor, but for these traps to the left of the entrance.
fn corridor(traps: &[Trap]) -> Harness<Dungeon> {
    let mut map = Grid::from_fn(Size::new(10, 10), |_| None);
    for (col, &trap) in (1..10).rev().zip(traps) {
        map.replace(Pos::new(10, col), Some(trap));
    }
    let expedition = Expedition { name: Name::fixed("Ana"), map, explorer: Explorer::FRESH };
    Harness::with_state(0, &State { game: Some(Mode::Expedition(expedition)), ..State::default() })
}

fn each(data: &Value, key: &str) -> Value {
    data["steps"].as_array().unwrap().iter().map(|step| step[key].clone()).collect()
}

#[test]
fn follows_the_contract() {
    conform::<Dungeon>();
}

#[test]
fn the_start_is_the_exercises() {
    let mut dungeon = Harness::<Dungeon>::new(0);
    assert_eq!(dungeon.refused("move w"), "no-game");
    let data = dungeon.run("new Zoë");
    let rows: Vec<_> = data["rows"].as_array().unwrap().iter().filter_map(Value::as_str).collect();
    assert!(rows.len() == 10 && rows.iter().all(|row| row.len() == 10));
    assert!(rows[0].starts_with('T') && rows[9].ends_with('P'));
    assert_eq!(json!([data["name"], data["life"], data["potions"]]), json!(["Zoë", 100, 3]));
}

#[test]
fn traps_have_their_symbols_and_damage_and_stay_armed() {
    assert_eq!(corridor(&Trap::ALL).run("show")["rows"][9], "_____*@#^P");
    for (trap, life) in Trap::ALL.into_iter().zip([85, 75, 60, 40]) {
        assert_eq!(corridor(&[trap]).run("move A")["life"], life);
    }
    assert_eq!(each(&corridor(&[Trap::Spikes]).run("move ada"), "life"), json!([85, 85, 70]));
}

#[test]
fn traps_come_at_their_frequencies() {
    let mut dice = Dice::new(1, "test");
    let cells: Vec<_> = (0..50_000).map(|_| Trap::draw(&mut dice)).collect();
    for (trap, percent) in Trap::ALL.into_iter().zip([30, 20, 10, 5]) {
        let count = cells.iter().filter(|&&cell| cell == Some(trap)).count();
        assert!(count.abs_diff(percent * 500) < 350, "{trap:?}: {count}");
    }
}

#[test]
fn three_potions_restore_twenty_each_and_never_pass_the_maximum() {
    let mut dungeon = corridor(&[Trap::Spikes, Trap::Flames]);
    assert_eq!(dungeon.refused("potion"), "full-life");
    let data = dungeon.run("move paPap");
    assert_eq!(each(&data, "life"), json!([100, 85, 100, 40, 60]));
    assert_eq!(each(&data, "potions"), json!([3, 3, 2, 2, 1]));
    assert_eq!(dungeon.run("potion")["life"], 80);
    assert_eq!(dungeon.refused("potion"), "no-potion");
}

#[test]
fn the_edge_costs_nothing_and_an_unknown_key_refuses_them_all() {
    let mut dungeon = corridor(&[Trap::Pit]);
    assert_eq!([dungeon.refused("move casa"), dungeon.refused("move a x")], ["bad-key"; 2]);
    let data = dungeon.run("move as");
    assert_eq!(each(&data, "result"), json!(["moved", "off-map"]));
    assert_eq!(json!([data["life"], data["position"]]), json!([60, [10, 9]]));
    assert_eq!(dungeon.refused(&format!("move {}", "w".repeat(1_001))), "key-count");
}

#[test]
fn each_step_shows_life_and_map_and_a_potion_only_life() {
    let mut dungeon = corridor(&[Trap::Pit]);
    let mut shown = |line| {
        ["T _ _", "Life "].map({
            let page = dungeon.text(Lang::En, line);
            move |part| page.matches(part).count()
        })
    };
    assert_eq!([shown("move aww"), shown("potion"), shown("move p")], [[3, 3], [0, 1], [0, 1]]);
}

#[test]
fn death_and_the_treasure_end_the_game_and_are_counted() {
    let mut dungeon = corridor(&[Trap::Pit, Trap::Flames]);
    let dead = dungeon.run("move aap");
    assert_eq!(json!([dead["status"], dead["life"], dead["potions"]]), json!(["lost", 0, 3]));
    for line in ["move w", "potion", "hint"] {
        assert_eq!(dungeon.refused(line), "game-over");
    }
    for _ in 0..200 {
        dungeon.run("new");
        let hint = dungeon.run("hint");
        let end = dungeon.run(&format!("move {}s", hint["keys"].as_str().unwrap()));
        assert_eq!((&end["status"], &end["life"]), (&json!("won"), &hint["life"]));
    }
    let data = dungeon.run("new");
    assert_eq!(json!([data["name"], data["wins"], data["losses"]]), json!(["Ana", 200, 1]));
}

#[test]
fn the_hint_gives_up_only_when_no_keys_at_all_would_win() {
    let (mut dice, mut doomed) = (Dice::new(2, "test"), 0);
    for _ in 0..100 {
        let mut expedition = Expedition::new(Name::fixed("Ana"), &mut dice);
        expedition.explorer.life = dice.between(1..=100) as u32;
        let (mut seen, mut frontier) = (BTreeSet::new(), vec![expedition.explorer]);
        while let Some(it) = frontier.pop() {
            if it.life > 0 && seen.insert((it.at, it.life, it.potions)) {
                frontier.extend(Direction::ALL.map(|way| it.walk(way, &expedition.map).0));
                frontier.push(it.drink().0);
            }
        }
        let winnable = seen.iter().any(|&(at, ..)| at == TREASURE);
        assert_eq!(expedition.way_out().is_some(), winnable);
        doomed += u32::from(!winnable);
    }
    assert!((10..90).contains(&doomed), "{doomed}");
}

#[test]
fn a_command_word_among_the_keys_is_refused_whole() {
    let mut dungeon = corridor(&Trap::ALL);
    for line in ["move ajuda", "move a Salvar", "move poção", "move undo"] {
        assert_eq!(dungeon.refused(line), "word-as-keys");
    }
}

#[test]
fn a_retry_brings_back_the_start_of_the_same_map() {
    let mut dungeon = corridor(&[Trap::Pit, Trap::Flames]);
    let start = dungeon.run("show");
    assert_eq!(dungeon.run("move aa")["status"], "lost");
    let again = dungeon.run("retry");
    assert_eq!(
        json!([again["rows"], again["life"], again["losses"]]),
        json!([start["rows"], 100, 1])
    );
}
