use perim_api::testing::Harness;
use perim_api::{Dice, Plugin, decode};
use serde_json::json;

use super::{begun, run_of};
use crate::Tour;

use crate::content::{ELITES, Foe, Relic, Song, Stage, Style};
use crate::rules::battle::{Act, Battle};
use crate::rules::offer::Offer;
use crate::rules::road::{Road, SiteKind};
use crate::rules::{Move, Run, Scene};
use crate::state::State;

/// A harness in a fight with one enemy, which `end` will finish off.
fn about_to_beat(foe: Foe, prepare: impl FnOnce(&mut Run)) -> Harness<Tour> {
    let (mut state, _) = begun(1);
    let run = run_of(&mut state);
    prepare(run);
    let force = run.stage.force(run.level);
    let mut battle = Battle::new(run.band.kit(), &[foe], force, &mut Dice::new(0, ""));
    battle.board.enemies[0].feedback = 999;
    run.scene = Scene::Battle(Box::new(battle));
    Harness::with_state(1, &state)
}

#[test]
fn the_tables_hold_what_the_manual_says() {
    let offered = || Song::ALL.iter().filter_map(|song| song.row().style);
    assert_eq!((offered().count(), Relic::ALL.len()), (44, 30));
    assert!(Style::BUILDS.iter().all(|&build| offered().filter(|&it| it == build).count() >= 7));
    let rows = Stage::ALL.iter().map(|stage| stage.row());
    let met = rows.clone().flat_map(|row| row.gangs).chain(ELITES.iter().copied()).flatten();
    let met: Vec<Foe> = met.copied().chain(rows.map(|row| row.boss)).collect();
    assert!(Foe::ALL.iter().all(|foe| met.contains(foe)));
}

#[test]
fn a_win_unlocks_the_next_level_and_no_other() {
    let mut tour = about_to_beat(Foe::Kynish, |run| run.stage = Stage::Dunes);
    assert_eq!(tour.refused("new --level 2"), "locked");
    assert_eq!(tour.refused("new --level 6"), "out-of-range");
    let won = tour.run("end");
    // A boss, unhurt, the win, and twice the band's 86 life.
    assert_eq!((&won["status"], &won["score"]), (&json!("won"), &json!(100 + 10 + 300 + 172)));
    assert_eq!(tour.run("records")["records"][0], json!({"runs": 1, "wins": 1, "best": 582}));
    assert_eq!(tour.observe().unwrap().actions, ["new", "new --level 1"]);
    assert_eq!([tour.refused("auto"), tour.refused("new --level 3")], ["not-now", "locked"]);
    assert_eq!(tour.run("new Zoë")["level"], 2);
    assert_eq!(tour.run("new --level 1")["name"], "Zoë");
}

#[test]
fn wounds_carry_over_and_one_fall_ends_the_run() {
    let hurt = |run: &mut Run| run.band.health[1].hp = 7;
    assert_eq!(about_to_beat(Foe::Bat, hurt).run("end")["heroes"][1]["hp"], 7);
    let mut fed = about_to_beat(Foe::Bat, |run| {
        hurt(run);
        run.band.relics.push(Relic::Pasty);
    });
    assert_eq!(fed.run("end")["heroes"][1]["hp"], 8);
    // The limit grows from 24 to 27, and three quarters of the 20 that are missing come back.
    let mut rested = about_to_beat(Foe::VanBloot, hurt);
    assert_eq!(rested.run("end")["heroes"][1]["hp"], 22);
    assert_eq!(rested.run("skip")["stage"], 2);

    let mut tour = Harness::<Tour>::new(1);
    tour.run("new");
    let last = std::iter::from_fn(|| tour.attempt("end").ok()).last().unwrap();
    let lives = last["heroes"].as_array().unwrap().iter().filter(|hero| hero["hp"] != 0);
    let events = last["events"].as_array().unwrap();
    let Scene::Lost { to, .. } = tour.state().run.unwrap().scene else { panic!("{last}") };
    assert_eq!(events[events.len() - 2]["enemy"], to.key());
    assert_eq!((&last["status"], lives.count()), (&json!("lost"), 2));
}

#[test]
fn the_merchant_charges_only_for_what_is_taken() {
    let (mut state, mut dice) = begun(2);
    let run = run_of(&mut state);
    run.band.cash = 60;
    run.scene = Scene::Offer(Offer::merchant(&run.band, &mut dice));
    let mut tour = Harness::<Tour>::with_state(2, &state);
    let price = tour.run("show")["offer"]["options"][7]["price"]["cash"].as_i64().unwrap();
    let refusals = ["pick 4", "pick 6", "pick 9", "pick 0", "end"].map(|line| tour.refused(line));
    assert_eq!(refusals, ["cannot-pay", "no-use", "no-such-option", "no-such-option", "not-now"]);
    tour.run("pick 8");
    assert_eq!(tour.run("skip")["cash"], 60);
    tour.run("pick 8");
    let after = tour.run("pick 1");
    let count = |list: &serde_json::Value| list.as_array().unwrap().len();
    assert_eq!(after["cash"], 60 - price);
    assert_eq!((count(&after["setlist"]), count(&after["offer"]["options"])), (9, 7));
}

#[test]
fn every_map_has_each_kind_of_site_and_too_little_time_for_all() {
    use SiteKind::*;
    for seed in 0..100 {
        let road = Road::generate(Stage::ALL[seed as usize % 5], 200, &mut Dice::new(seed, ""));
        road.validate().unwrap();
        for kind in [Boss, Fight, Elite, Chest, Rest, Event, Merchant] {
            assert!(road.sites.iter().any(|site| site.kind == kind), "seed {seed}: no {kind:?}");
        }
        assert!(road.within_reach().count() > 3, "seed {seed}");

        let (mut state, mut dice) = begun(seed);
        let run = run_of(&mut state);
        let mut visits = 0;
        run.road = road;
        loop {
            run.scene = Scene::Road;
            let (tolls, spare) = (run.road.tolls(), run.road.spare);
            let nearest = run.road.within_reach().filter(|&it| it > 0).min_by_key(|&it| tolls[it]);
            let Some(site) = nearest else { break };
            run.make(Move::Go(site), &mut dice, &mut ()).unwrap();
            assert!(tolls[site] >= 20 && run.road.spare == spare - tolls[site]);
            visits += 1;
        }
        assert!(visits < 9, "seed {seed}");
        run.make(Move::Go(0), &mut dice, &mut ()).unwrap();
    }
}

#[test]
fn the_bot_chooses_the_same_whatever_the_dice_will_roll() {
    let mut tour = Harness::<Tour>::new(4);
    tour.run("new");
    for turn in 0..40 {
        let mut state = tour.state();
        if let Scene::Battle(battle) = &mut run_of(&mut state).scene {
            battle.pile.reverse();
        }
        let elsewhere = Harness::<Tour>::with_state(100 + turn, &state).run("auto");
        assert_eq!(tour.run("auto")["command"], elsewhere["command"]);
    }
}

#[test]
fn a_damaged_state_is_refused_or_plays_on() {
    let (mut state, mut dice) = begun(5);
    let (mut chooser, mut accepted) = (Dice::new(5, "damage"), 0);
    for _ in 0..60 {
        let moves = run_of(&mut state).moves();
        let chosen = moves[chooser.below(moves.len().saturating_sub(1))];
        state.make(chosen, &mut dice).unwrap();
        if state.playing().is_none() {
            break;
        }
        let bytes = perim_api::host::encode(&state).unwrap();
        for _ in 0..20 {
            let mut bytes = bytes.clone();
            let at = chooser.below(bytes.len());
            bytes[at] = *chooser.pick(&[0, 1, 2, 3, 9, 99, 250]).unwrap();
            let Ok(mut damaged) = decode::<State>(&bytes) else { continue };
            if Tour::validate(&damaged).is_ok() {
                accepted += 1;
                super::pictures::drawn(&damaged, Default::default(), (120, 40), Default::default());
                Tour::menu(&damaged);
                let last = damaged.playing().and_then(|run| run.moves().pop());
                damaged.make(last.unwrap_or(Move::Fight(Act::End)), &mut dice.clone()).ok();
            }
        }
    }
    assert!(accepted > 100, "only {accepted} damaged states were tried");
}
