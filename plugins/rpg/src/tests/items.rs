//! Equipment, potions, stones and a full bag.

use serde_json::json;

use super::{after, facing};
use crate::rules::hero::Class;

#[test]
fn an_impossible_use_is_refused_with_its_reason() {
    let camp = "team add; inv add guitar; inv add potion; inv add upgrade; inv add cloak";
    let mut rpg = facing(0, &format!("{camp}; inv edit 1 4 --level 2"), |_| ());
    for (line, code) in [
        ("equip drummer 1 1", "wrong-class"),
        ("equip drummer 1 2", "not-equipment"),
        ("equip drummer 1 4", "level-too-low"),
        ("equip drummer 6 6", "empty-slot"),
        ("use 1 1 guitarist", "not-a-potion"),
        ("use 1 2 guitarist", "no-effect"),
        ("upgrade 1 2 guitarist weapon", "not-a-stone"),
        ("upgrade 1 3 guitarist armour", "nothing-worn"),
        ("inv add guitar", "camp-only"),
        ("inv edit 1 1 --int 9", "camp-only"),
        ("move w", "in-battle"),
        ("skill 3", "out-of-range"),
    ] {
        assert_eq!(rpg.refused(line), code, "{line}");
    }
    assert_eq!(after("team add").refused("inv add guitar --level 2"), "starting-level");
}

#[test]
fn the_old_piece_takes_the_freed_slot_and_a_stone_improves_the_new_one() {
    let mut rpg = after("team add; inv add guitar --at 3 4; inv add upgrade --power 2");
    rpg.run("equip Volt 3 4");
    assert_eq!(rpg.run("inv select 3 4")["name"], "Guitarra emprestada");
    let weapon = &rpg.run("upgrade 1 1 Volt weapon")["heroes"][1]["weapon"];
    assert_eq!(weapon["stats"], json!({"str": 10, "int": 10}));
    assert_eq!(rpg.refused("inv select 1 1"), "empty-slot");
}

#[test]
fn a_potion_takes_the_turn_and_stops_bleeding() {
    let mut rpg = facing(0, "team add; inv add potion --hp 50", |state| {
        let drummer = &mut state.band.as_mut().unwrap()[Class::Drummer];
        (drummer.hp, drummer.bleeding) = (100, true);
    });
    let data = rpg.run("use 1 1 drummer");
    let drummer = &data["heroes"][2];
    assert_eq!((&drummer["hp"], &drummer["bleeding"]), (&json!(150), &json!(false)));
    assert_eq!(data["turn"], "guitarist");
}

#[test]
fn a_drop_waits_for_room_until_it_is_given_up() {
    let mut rpg = after(&format!("{}team add", "inv add cloak;".repeat(60)));
    assert_eq!(rpg.refused("unequip Lira weapon"), "bag-full");
    assert_eq!(rpg.run("start")["waiting"], 2);
    rpg.run("inv remove 2 2");
    assert_eq!(rpg.run("inv select 2 2")["kind"], "potion");
    assert_eq!(rpg.run("abandon")["waiting"], 0);
}
