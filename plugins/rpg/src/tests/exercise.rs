//! The exercise's formulas and odds.

use perim_api::Dice;
use perim_inv::Group;

use super::after;
use crate::content::Phase;
use crate::rules::band::Band;
use crate::rules::hero::Class;
use crate::rules::loot;

fn phases() -> impl Iterator<Item = Phase> {
    std::iter::successors(Some(Phase::FIRST), |phase| phase.next())
}

#[test]
fn equipment_counts_in_the_formulas_and_adds_its_bonus_on_top() {
    let cloak =
        "inv add cloak --str 1 --int 2 --vit 3 --hp 4 --mp 5 --attack 6 --magic 7 --defence 8";
    let mut rpg = after(&format!("team add; unequip Lira weapon; {cloak}; equip Lira 1 2"));
    let hero = &rpg.run("status")["heroes"][0];
    let keys = ["str", "int", "vit", "max_hp", "max_mp", "attack", "magic", "defence"];
    assert_eq!(keys.map(|key| hero[key].clone()), [31, 32, 33, 1964, 1605, 161, 327, 173]);
}

#[test]
fn a_level_needs_more_than_its_limit_and_several_can_come_at_once() {
    let mut band = Band::new(Band::default_names()).unwrap();
    assert!(!band.gain(7));
    assert!(band.gain(13 + 23 + 1));
    assert_eq!((band.level(), band.xp()), (4, 1));
    assert_eq!(band.sheet(Class::Vocalist).vit, 30 + 6 + 9 + 12);
    band.gain(u32::MAX / 2);
    assert_eq!((band.level(), band.validate()), (999, Ok(())));
}

#[test]
fn the_tables_hold_all_the_enemies_and_drops() {
    assert_eq!(Vec::from_iter(phases().map(|phase| phase.mobs().count())), [3, 3, 3, 3, 1]);
    assert_eq!(Vec::from_iter(phases().map(|phase| phase.row().drops.len())), [6, 6, 4, 6, 1]);
    let bosses = phases().map(|phase| phase.boss().sheet().max_hp / 60);
    assert_eq!(Vec::from_iter(bosses), [50, 75, 100, 150, 200]);
}

#[test]
fn drops_and_experience_follow_the_odds() {
    let mut dice = Dice::new(1, "test");
    let mob = |phase: Phase| phase.mobs().next().unwrap();
    let (first, last) = (Phase::FIRST, Phase::LAST);
    for (foe, expected, factors) in [
        (mob(first), [10, 10, 15], 1..=5),
        (mob(last), [0, 10, 0], 1..=5),
        (first.boss(), [169, 56, 0], 6..=10),
        (last.boss(), [0, 0, 0], 6..=10),
    ] {
        let items: Vec<_> = (0..10_000).flat_map(|_| loot::drops(foe, &mut dice)).collect();
        let groups = [&[Group::Weapon, Group::Armour][..], &[Group::Stone], &[Group::Consumable]];
        for (groups, percent) in groups.into_iter().zip(expected) {
            let count = items.iter().filter(|item| groups.contains(&item.kind.group())).count();
            assert!(count.abs_diff(percent * 100) <= percent * 10, "{groups:?}: {count}");
        }
        let mut rolls: Vec<_> = (0..200).map(|_| loot::experience(foe, &mut dice)).collect();
        rolls.sort();
        rolls.dedup();
        assert_eq!(rolls, Vec::from_iter(factors.map(|factor| factor * foe.row().level)));
    }
}
