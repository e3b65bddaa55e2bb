use perim_api::testing::Harness;
use perim_api::{Dice, Plugin};
use serde_json::{Value, json};

use super::Season;
use super::world::Demand;
use crate::Shop;
use crate::season::content::{Market, Ware};

fn amount(value: &Value) -> f64 {
    value.as_str().unwrap().parse().unwrap()
}

/// A season that `arrange` has adjusted.
fn season(seed: u64, arrange: impl FnOnce(&mut Season)) -> Harness<Shop> {
    let mut shop = Harness::<Shop>::new(seed);
    shop.run("season");
    let mut state = shop.state();
    arrange(state.season.as_mut().unwrap());
    Harness::with_state(seed, &state)
}

/// Rich, where Jade is made, with its price at 240.
fn at_the_jade_mine(seed: u64) -> Harness<Shop> {
    season(seed, |season| {
        let world = &mut season.world;
        season.at = world
            .dealers(Ware::Jade)
            .find(|&it| world.demand(it, Ware::Jade) == Some(Demand::Low))
            .unwrap();
        world.levels[season.at as usize][Ware::Jade as usize] = 0;
        world.rumours.clear();
        season.balance = 100_000;
    })
}

fn here(data: &Value) -> &Value {
    data["markets"].as_array().unwrap().iter().find(|it| it["days_away"] == 0).unwrap()
}

fn jade(data: &Value) -> f64 {
    amount(&here(data)["prices"].as_array().unwrap().last().unwrap()["price"])
}

#[test]
fn each_unit_moves_the_price_and_the_nights_bring_it_back() {
    let mut shop = at_the_jade_mine(1);
    let bought = shop.run("buy jade 10");
    let unit_prices = |unit: i32| (240.0 * 1.01f64.powi(4 * unit)).round();
    assert_eq!(amount(&bought["events"][0]["paid"]), (0..10).map(unit_prices).sum::<f64>());
    assert_eq!((jade(&bought), &here(&bought)["raid_percent"]), (unit_prices(10), &json!(25)));
    let cheapest = (0..25).map(|_| jade(&shop.run("wait"))).fold(f64::MAX, f64::min);
    assert!(cheapest < 220.0, "{cheapest}");
}

#[test]
fn no_trading_within_a_day_makes_money() {
    for seed in 0..300 {
        let mut dice = Dice::new(seed, "test");
        let mut season = Season { balance: 5_000, ..Season::new(&mut dice) };
        for _ in 0..40 {
            let (ware, units) = (Ware::ALL[dice.below(6)], 1 + dice.below(9) as u64);
            _ = if dice.chance(50) { season.buy(ware, units) } else { season.sell(ware, units) };
        }
        season.close();
        assert_eq!(season.balance, 5_000);
    }
}

#[test]
fn the_cart_the_roads_and_the_markets_set_limits() {
    let mut shop = at_the_jade_mine(1);
    assert_eq!(shop.refused("buy Jade 21"), "cart-full");
    let capacities = [(); 4].map(|()| shop.run("upgrade")["capacity"].take());
    assert_eq!(json!(capacities), json!([30, 40, 50, 60]));
    assert_eq!(shop.run("buy Jade 21")["items"][0]["quantity"], 21);
    let season = shop.state().season.unwrap();
    let far = Market::ALL.into_iter().find(|it| it.days_to(season.at) == 2).unwrap();
    let absent = Ware::ALL.into_iter().find(|&it| !season.deals_in(it)).unwrap();
    for (line, code) in [
        ("upgrade", "largest-cart"),
        ("sell Jade 22", "not-enough"),
        ("buy Jade 1 --price 0", "market-price"),
        ("buy Pizza 1", "not-traded"),
        ("sort", "in-season"),
        (&far.command(), "no-road"),
        (&format!("buy {} 1", absent.name()), "no-dealer"),
    ] {
        assert_eq!(shop.refused(line), code, "{line}");
    }
}

#[test]
fn raids_come_at_the_risk_shown_and_take_only_banned_wares() {
    let mut raids = 0;
    for seed in 0..1_000 {
        let mut dice = Dice::new(seed, "test");
        let mut season = Season::new(&mut dice);
        for load in &mut season.cargo {
            load.units = 3;
        }
        season.world.heat = [25; 6];
        assert_eq!(season.world.risk(season.at), 30);
        season.travel(season.at, &mut dice).unwrap();
        let left = season.cargo.map(|load| load.units);
        assert!(left == [3; 6] || left == [3, 3, 3, 0, 3, 0]);
        raids += u32::from(left != [3; 6]);
    }
    assert!((255..345).contains(&raids), "{raids}");
}

#[test]
fn rumours_come_true_as_often_as_they_say() {
    let (mut promised, mut kept) = (0, 0);
    for seed in 0..300 {
        let mut dice = Dice::new(seed, "test");
        let mut world = Season::new(&mut dice).world;
        for (rumour, came_true) in (0..30).flat_map(|_| world.pass_night(&mut dice)) {
            (promised, kept) = (promised + rumour.chance, kept + 100 * u32::from(came_true));
        }
    }
    assert!(kept > 100_000 && promised.abs_diff(kept) < promised / 30, "{kept} of {promised}");
}

#[test]
fn a_season_is_thirty_days_the_same_for_everyone_and_leaves_the_stall_alone() {
    let [mut idler, mut rover] = [(); 2].map(|()| Harness::<Shop>::new(4));
    for shop in [&mut idler, &mut rover] {
        shop.run("buy Pizza 10");
        shop.run("season");
    }
    idler.run("buy Tapioca 5");
    for day in 1..=30 {
        assert_eq!(
            json!([idler.run("list")["day"], idler.run("market")["status"]]),
            json!([day, "playing"])
        );
        let road = rover.observe().unwrap().actions.swap_remove(0);
        assert_eq!(idler.run("wait")["rumours"], rover.run(&road)["rumours"]);
    }
    let end = idler.run("market");
    assert_eq!(
        json!([end["status"], end["items"], end["best"]]),
        json!(["lost", [], end["balance"]])
    );
    assert_eq!(idler.observe().unwrap().score.as_f64(), Some(amount(&end["balance"])));
    assert_eq!(idler.refused("wait"), "season-over");
    assert_eq!(idler.run("balance")["balance"], "320.00");
}

#[test]
fn the_price_of_a_seat_wins_and_a_broken_season_does_not_load() {
    for (balance, status) in [(7_999, "lost"), (8_000, "won")] {
        assert_eq!(season(0, |it| it.balance = balance).run("retire")["status"], status);
    }
    let mut state = season(0, |_| ()).state();
    state.season.as_mut().unwrap().cargo[0].units = 21;
    assert!(Shop::validate(&state).is_err());
}
