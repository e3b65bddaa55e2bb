//! Turns, skills and defeat.

use perim_api::{Lang, Plugin};
use serde_json::json;

use super::facing;
use crate::Rpg;
use crate::rules::battle::Battle;
use crate::rules::hero::{Class, Hero};
use crate::state::{Journey, Stage, State};

const MIPEDIAN: u8 = 1;
const TAKINON: u8 = 2;

fn hero(state: &mut State, class: Class) -> &mut Hero {
    &mut state.band.as_mut().unwrap()[class]
}

fn battle(state: &mut State) -> &mut Battle {
    let Stage::Journey(Journey { battle: Some(battle), .. }) = &mut state.stage else { panic!() };
    battle
}

#[test]
fn skills_cost_ten_and_twenty_and_a_solo_spends_the_hype() {
    let mut rpg = facing(TAKINON, "team add", |it| hero(it, Class::Drummer).mp = 9);
    let data = rpg.run("skill 1");
    assert_eq!((&data["heroes"][0]["mp"], &data["hype"]), (&json!(1600 - 10), &json!(1)));
    let data = rpg.run("skill 2");
    assert_eq!((&data["heroes"][1]["mp"], &data["hype"]), (&json!(2450 - 20), &json!(0)));
    assert_eq!(rpg.refused("skill 1"), "no-mana");
    assert_eq!(rpg.run("attack")["hype"], 1);
}

#[test]
fn the_ballad_promises_only_what_it_would_heal() {
    let offer = |wound| {
        let hurt = |state: &mut State| hero(state, Class::Drummer).hp -= wound;
        facing(TAKINON, "team add", hurt).text(Lang::En, "status")
    };
    assert!(offer(0).contains("is unhurt"), "{}", offer(0));
    assert!(offer(30).contains("heals Bumbo by 30\n"), "{}", offer(30));
}

#[test]
fn the_drummer_can_take_a_gash_or_spoil_it() {
    let answer = |line, hype| {
        let mut rpg = facing(MIPEDIAN, "team add", |state| {
            let battle = battle(state);
            (battle.up, battle.target, battle.hype) = (Class::Drummer, Class::Guitarist, hype);
        });
        let data = rpg.run(line);
        (0..3).find(|&hero| data["heroes"][hero]["bleeding"] == true)
    };
    assert_eq!(answer("attack", 2), Some(1));
    assert_eq!(answer("skill 1", 2), Some(2));
    assert_eq!(answer("skill 2", 1), Some(1));
    assert_eq!(answer("skill 2", 2), None);
}

#[test]
fn a_fallen_hero_neither_acts_nor_is_healed() {
    let mut rpg = facing(TAKINON, "team add", |state| {
        hero(state, Class::Guitarist).hp = 0;
        battle(state).target = Class::Drummer;
    });
    assert_eq!([rpg.refused("skill 1 Volt"), rpg.refused("use 1 1 Volt")], ["fallen"; 2]);
    assert_eq!(rpg.run("attack")["turn"], "drummer");
}

#[test]
fn a_defeat_refills_the_band_at_the_entrance_of_the_same_maze() {
    let mut rpg = facing(0, "team add", |state| {
        for class in Class::ALL {
            hero(state, class).hp = 0;
        }
        (hero(state, Class::Vocalist).hp, battle(state).target) = (1, Class::Vocalist);
    });
    let (map, data) = (rpg.run("status")["map"].clone(), rpg.run("attack"));
    assert_eq!((&data["mode"], &data["defeats"], &data["map"]), (&json!("maze"), &json!(1), &map));
    assert!((0..3).all(|hero| data["heroes"][hero]["hp"] == data["heroes"][hero]["max_hp"]));
}

#[test]
fn the_largest_figures_do_not_overflow() {
    let most = ["str", "int", "vit", "hp", "mp", "attack", "magic", "defence"];
    let most = most.map(|stat| format!("--{stat} 1000000")).join(" ");
    let camp = format!("team add; inv add guitar {most}; inv add cloak {most}");
    let mut rpg = facing(0, &format!("{camp}; equip Volt 1 1; equip Volt 1 2"), |state| {
        state.band.as_mut().unwrap().gain(u32::MAX / 2);
        battle(state).round = u32::MAX;
    });
    assert_eq!(rpg.run("auto")["mode"], "maze");
}

#[test]
fn a_saved_battle_that_breaks_a_rule_is_rejected() {
    let breaches: [fn(&mut State); 6] = [
        |it| it.band = None,
        |it| battle(it).hp = u32::MAX,
        |it| battle(it).hype = 6,
        |it| battle(it).foe = 3.try_into().unwrap(),
        |it| hero(it, Class::Vocalist).hp = 0,
        |it| hero(it, Class::Drummer).mp = u32::MAX,
    ];
    for breach in breaches {
        let mut state = facing(0, "team add", |_| ()).state();
        breach(&mut state);
        assert!(Rpg::validate(&state).is_err());
    }
}
