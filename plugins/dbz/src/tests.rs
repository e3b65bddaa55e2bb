use std::collections::BTreeMap;

use perim_api::testing::{Harness, conform};
use perim_api::{Dice, Lang, menu};
use serde_json::{Value, json};

use crate::Dbz;

use crate::content::{Build, Opponent, Race, Technique};
use crate::duel::rules::{Duel, Reaction, Side};

fn new(race: &str, [attack, spirit, stamina]: [i64; 3]) -> String {
    format!("new Ana {race} --attack {attack} --spirit {spirit} --stamina {stamina}")
}

/// A human with these techniques, in a fight with Freeza that `arrange` has adjusted.
fn fighting(techniques: &str, arrange: impl FnOnce(&mut Duel)) -> Harness<Dbz> {
    let mut dbz = Harness::<Dbz>::new(0);
    dbz.run(&format!("{} --techniques {techniques}", new("human", [25, 35, 40])));
    dbz.run("fight freeza");
    let mut state = dbz.state();
    arrange(state.duel.as_mut().unwrap());
    Harness::with_state(0, &state)
}

fn duel(race: Race, points: [i64; 3]) -> Duel {
    Duel::new(Build::new(race, points).unwrap(), Opponent::Freeza)
}

#[test]
fn follows_the_contract() {
    conform::<Dbz>();
}

#[test]
fn attributes_give_damage_ki_life_and_power() {
    for (race, points, expected) in [
        ("human", [50, 50, 0], json!([750, 1200, 600, 8325, true])),
        ("human", [0, 50, 50], json!([150, 1200, 2100, 5025, false])),
        ("saiyan", [41, 30, 29], json!([765, 750, 1325, 6832.5, false])),
        ("namek", [40, 30, 30], json!([550, 900, 1650, 6175, false])),
    ] {
        let data = Harness::<Dbz>::new(0).run(&new(race, points));
        let shown = ["damage", "ki", "life", "power", "scouter_broken"].map(|key| &data[key]);
        assert_eq!(json!(shown), expected);
    }
    assert!(Harness::<Dbz>::new(0).text(Lang::En, &new("saiyan", [50, 50, 0])).contains("breaks"));
}

#[test]
fn a_fighter_has_100_points_and_the_races_number_of_techniques() {
    let mut dbz = Harness::<Dbz>::new(0);
    assert_eq!(dbz.refused("fight cell"), "no-hero");
    assert_eq!(dbz.refused(&new("human", [40, 30, 29])), "points");
    assert_eq!(dbz.refused(&new("human", [51, 30, 19])), "out-of-range");
    assert_eq!(dbz.refused(&new("human", [50, -1, 51])), "out-of-range");
    for (race, count) in [("human", 4), ("saiyan", 3), ("namek", 3)] {
        let new = new(race, [40, 30, 30]);
        assert_eq!(dbz.run(&new)["techniques"].as_array().unwrap().len(), count);
        let picked = dbz.attempt(&format!("{new} --techniques Masenko,KIENZAN,ryuken"));
        assert_eq!(picked.is_ok(), count == 3);
    }
    let with = |list| format!("{} --techniques {list}", new("namek", [40, 30, 30]));
    assert_eq!(dbz.refused(&with("masenko,masenko,ryuken")), "technique-count");
    assert_eq!(dbz.refused(&with("masenko,supernova,ryuken")), "unknown-technique");
}

#[test]
fn a_normal_attack_deals_half_and_every_action_reports_both_lives() {
    let mut dbz = fighting("masenko,kienzan,kyushu,ryuken", |duel| duel.opponent.ki = 0);
    let start = &dbz.run("show")["fight"]["opponent"];
    assert_eq!([&start["damage"], &start["max_ki"], &start["life"]], [630, 1020, 1800]);
    let page = dbz.text(Lang::En, "attack");
    assert!(page.contains("225 damage. Life: Ana 1800, Freeza 1575."), "{page}");
    assert!(page.contains("315 damage. Life: Ana 1485, Freeza 1575."), "{page}");
}

#[test]
fn a_technique_without_ki_or_its_condition_is_refused_and_keeps_the_turn() {
    let conditional = "kaioken,genkidama,ryuken,makankosappo";
    let mut fresh = fighting(conditional, |duel| duel.player.boost = 30);
    for name in conditional.split(',') {
        let line = format!("technique {name}");
        assert_eq!(fresh.refused(&line), "condition");
        let late =
            |duel: &mut Duel| (duel.turn, duel.player.life, duel.opponent.life) = (4, 600, 900);
        assert_eq!(fighting(conditional, late).run(&line)["actions"][0]["technique"], name);
        assert_eq!(fighting(conditional, |duel| duel.player.ki = 99).refused(&line), "no-ki");
    }
    assert_eq!(fresh.refused("technique masenko"), "not-learnt");
    assert_eq!(fresh.refused("fight cell"), "already-fighting");
}

#[test]
fn effects_stun_guard_drain_and_boost() {
    let after = |technique| {
        let mut duel = duel(Race::Human, [25, 35, 40]);
        duel.player.life = 1_000;
        let blow = duel.act(Side::Player, Some(technique), true);
        (duel, blow.next_side())
    };
    assert_eq!(after(Technique::Taiyoken).1, Side::Player);
    assert!(after(Technique::Kyushu).0.player.life > 1_000);
    assert!(after(Technique::Kaioken).0.player.damage() > 450);
    let (mut guarded, _) = after(Technique::Zanzoken);
    let [first, second] = [(); 2].map(|()| guarded.act(Side::Opponent, None, true).damage);
    assert!(first < 315 && second == 315);
}

#[test]
fn a_namek_comes_back_once_with_half_of_maximum_life() {
    let mut duel = duel(Race::Namek, [50, 50, 0]);
    let lives = [(); 3].map(|()| duel.act(Side::Opponent, None, true).player_life);
    assert_eq!((lives, duel.winner()), ([285, 300, 0], Some(Side::Opponent)));
}

#[test]
fn saiyans_and_opponents_grow_at_each_quarter_of_life_lost() {
    let mut saiyan = duel(Race::Saiyan, [40, 32, 28]);
    let forms = [(); 4].map(|()| {
        saiyan.act(Side::Opponent, None, true);
        (saiyan.player.life, saiyan.player.damage(), saiyan.player.ki)
    });
    assert_eq!(forms, [(985, 750, 780), (670, 900, 900), (355, 1050, 1020), (40, 1200, 1140)]);

    let mut human = duel(Race::Human, [25, 35, 40]);
    let blows = [(); 6].map(|()| human.act(Side::Player, None, true).reaction);
    let changed = blows.map(|reaction| matches!(reaction, Some(Reaction::Transformed { .. })));
    assert_eq!(changed, [false, true, false, true, false, true]);
    assert_eq!((human.opponent.damage(), human.opponent.ki), (990, 1560));
}

#[test]
fn opponents_attack_four_times_in_ten_and_spread_the_rest_over_what_they_can_pay() {
    let mut dice = Dice::new(1, "test");
    let mut counts = |against, ki| {
        let mut counts = BTreeMap::<_, u32>::new();
        for _ in 0..6_000 {
            let mut duel = Duel { against, ..duel(Race::Human, [0, 50, 50]) };
            duel.opponent.ki = ki;
            *counts.entry(duel.exchange(None, &mut dice)[1].technique).or_default() += 1;
        }
        counts.into_values().map(|count| (count + 300) / 600 * 10).collect::<Vec<_>>()
    };
    for opponent in Opponent::ALL {
        assert_eq!(counts(opponent, 1020), [40, 20, 20, 20]);
        assert_eq!(counts(opponent, 0), [100]);
    }
    assert_eq!(counts(Opponent::Freeza, Technique::Supernova.facts().cost - 1), [40, 30, 30]);
}

#[test]
fn the_history_counts_every_fight_and_outlives_the_fighter() {
    let mut dbz = Harness::<Dbz>::new(3);
    let blank = json!({"wins": 0, "losses": 0});
    let mut expected = json!({"freeza": blank, "cell": blank, "buu": blank});
    for opponent in ["freeza", "cell", "buu", "buu"].repeat(10) {
        dbz.run(&new("saiyan", [50, 0, 50]));
        let mut turn = dbz.run(&format!("fight {opponent}"));
        while turn["status"] == "playing" {
            turn = dbz.run("attack");
        }
        let count =
            &mut expected[opponent][if turn["status"] == "won" { "wins" } else { "losses" }];
        *count = Value::from(count.as_u64().unwrap() + 1);
        assert_eq!(dbz.refused("attack"), "no-fight");
    }
    assert_eq!([dbz.run("history"), dbz.run("leave")], [expected.clone(), expected]);
}

#[test]
fn a_new_fighter_in_mid_fight_takes_the_loss() {
    let mut dbz = fighting("masenko,kienzan,kyushu,ryuken", |_| ());
    assert_eq!(dbz.run(&new("namek", [40, 30, 30]))["forfeited"], "freeza");
    assert_eq!(dbz.run(&new("human", [40, 30, 30])).get("forfeited"), None);
    assert_eq!(dbz.run("history")["freeza"], json!({"wins": 0, "losses": 1}));
}

#[test]
fn races_and_opponents_go_by_the_names_on_screen_and_in_the_exercise() {
    for (race, id, opponent) in [
        ("Humano", "human", "Majin Buu"),
        ("Sayan", "saiyan", "majin boo"),
        ("Saiyajin", "saiyan", "Kid Buu"),
    ] {
        let mut dbz = Harness::<Dbz>::new(0);
        assert_eq!(dbz.run(&new(race, [40, 30, 30]))["race"], id);
        assert_eq!(dbz.run(&format!("fight '{opponent}'"))["against"], "buu");
    }
}

#[test]
fn the_form_offers_and_takes_only_points_that_can_add_up() {
    let asks = crate::duel::menu::questions();
    let after = |points: &[&str]| {
        let earlier =
            Vec::from_iter(["Ana", "human"].iter().chain(points).map(|it| it.to_string()));
        let ask = asks[earlier.len()].clone();
        let taken =
            (-1..=51).filter(|n| ask.check.as_ref().unwrap()(&n.to_string(), &earlier).is_ok());
        (Vec::from_iter(taken), ask.adapt.unwrap()(ask, &earlier).unwrap().blank)
    };
    assert_eq!(after(&["50", "20"]), (vec![30], menu::Blank::Means("30".into())));
    assert_eq!(after(&["2"]), (vec![48, 49, 50], menu::Blank::Means("48".into())));
    let earlier = ["Ana", "namek", "50", "20", "30"].map(String::from);
    assert!(asks[5].check.as_ref().unwrap()("masenko,ryuken", &earlier).is_err());
    assert!(asks[5].check.as_ref().unwrap()("masenko,ryuken,kyushu", &earlier).is_ok());
}
