use std::collections::BTreeMap;

use perim_api::testing::{Harness, conform};
use perim_api::{Dice, Lang, Name};
use serde_json::{Value, json};

use crate::Shop;
use crate::money::{Markup, Money};
use crate::stall::content::Kind;
use crate::stall::rules::defects;
use crate::stall::rules::stock::Stock;

type Stall = Harness<Shop>;

fn names(data: &Value) -> Vec<String> {
    let items = data["items"].as_array().unwrap();
    items.iter().map(|item| item["name"].as_str().unwrap().to_owned()).collect()
}

fn stocked(seed: u64, names: &[&str]) -> Stall {
    let mut shop = Stall::new(seed);
    for name in names {
        shop.run(&format!("buy \"{name}\" 5000 --kind drink --price 0"));
    }
    shop
}

#[test]
fn follows_the_contract() {
    conform::<Shop>();
}

#[test]
fn there_are_500_crystals_and_no_credit() {
    let mut shop = Stall::new(0);
    assert_eq!(shop.run("balance")["balance"], "500.00");
    assert_eq!(shop.refused("buy gem 1 --kind rarity --price 500.01"), "no-credit");
    assert_eq!(shop.run("buy gem 4 --kind rarity --price 125")["balance"], "0.00");
    assert_eq!(shop.refused("sort"), "no-credit");
}

#[test]
fn each_kind_sells_at_its_margin() {
    let prices = ["1.20", "1.25", "1.40", "1.50", "1.30", "2.00"];
    for (kind, price) in
        ["food", "drink", "equipment", "weapon", "ammo", "rarity"].iter().zip(prices)
    {
        let mut shop = Stall::new(0);
        shop.run(&format!("buy thing 100 --kind {kind} --price 1"));
        assert_eq!(shop.run("sell thing 1")["received"], price);
    }
}

#[test]
fn halves_round_up_unit_by_unit() {
    let mut shop = Stall::new(0);
    shop.run("buy tea 100 --kind drink --price 0,10");
    let sale = shop.run("sell tea 10");
    assert_eq!((&sale["price"], &sale["balance"]), (&json!("0.13"), &json!("491.30")));
    shop.run("buy pin 1 --kind ammo --price 0.01");
    assert_eq!(shop.run("sort")["fee"], "345.65");
}

#[test]
fn a_known_name_adds_to_its_line_at_the_average_cost() {
    let mut shop = Stall::new(3);
    let sound =
        |data: Value| data["quantity"].as_u64().unwrap() - data["defective"].as_u64().unwrap();
    let cheap = sound(shop.run("buy Pão 30 --kind food --price 1"));
    let dear = sound(shop.run("buy PAO 70 --price 3"));
    let average = (cheap + 3 * dear) as f64 / (cheap + dear) as f64;
    let list = shop.run("list");
    assert_eq!(names(&list), ["Pão"]);
    assert_eq!(list["items"][0]["quantity"], cheap + dear);
    assert_eq!(list["items"][0]["cost"], format!("{average:.2}"));
    assert_eq!(shop.run("balance")["balance"], "260.00");
    assert_eq!(shop.refused("buy pao 1 --kind weapon"), "other-kind");
}

#[test]
fn the_catalogue_supplies_kind_and_price() {
    let mut shop = Stall::new(0);
    let bought = shop.run("buy acai 10");
    assert_eq!([&bought["name"], &bought["kind"], &bought["paid"]], ["Açaí", "food", "75.00"]);
    assert_eq!(shop.run("buy laser 2 --kind ammo --price 1")["paid"], "2.00");
}

#[test]
fn a_sold_out_line_goes_and_the_others_keep_their_order() {
    let mut shop = stocked(1, &["c", "a", "d", "b"]);
    let held = shop.run("list")["items"][0]["quantity"].as_u64().unwrap();
    assert_eq!(shop.refused(&format!("sell c {}", held + 1)), "not-enough");
    assert_eq!(shop.run(&format!("sell c {held}"))["raid"], false);
    assert_eq!(names(&shop.run("list")), ["a", "d", "b"]);
    assert_eq!(shop.refused("sell c 1"), "not-in-stock");
}

#[test]
fn one_sale_in_ten_brings_a_raid_and_only_a_raid_reorders() {
    let mut shop = stocked(2, &["a", "b", "c", "d", "e", "f", "g", "h", "i", "j"]);
    let (mut raids, mut order) = (0, names(&shop.run("list")));
    for _ in 0..2_000 {
        let raid = shop.run("sell a 1")["raid"] == true;
        let state = shop.state();
        let now: Vec<_> =
            state.merchant.stock().listing("").map(|line| line.name.to_string()).collect();
        assert_eq!(now != order, raid);
        (raids, order) = (raids + u32::from(raid), now);
    }
    assert!((160..=240).contains(&raids), "{raids}");
    shop.run("buy A0 5000 --kind food --price 0");
    assert_eq!(names(&shop.run("list")), [order, vec!["A0".into()]].concat());
}

#[test]
fn a_raid_makes_every_order_equally_likely() {
    let (mut stock, mut dice) = (Stock::default(), Dice::new(1, "test"));
    for name in ["a", "b", "c", "d"] {
        stock.add(&Name::fixed(name), Kind::Food, 1, Money::ZERO);
    }
    let mut seen = BTreeMap::<String, u32>::new();
    for _ in 0..24_000 {
        stock.shuffle(&mut dice);
        *seen.entry(stock.listing("").map(|line| line.name.as_str()).collect()).or_default() += 1;
    }
    assert!(seen.len() == 24 && seen.values().all(|n| (880..1120).contains(n)), "{seen:?}");
}

#[test]
fn defects_follow_the_binomial_distribution_at_any_size() {
    let mut dice = Dice::new(1, "test");
    for (kind, chance) in Kind::ALL.into_iter().zip([0.10, 0.05, 0.15, 0.20, 0.10, 0.35]) {
        for units in [20, 1_001, 1_000_000_000, 1_000_000_000_000_000] {
            let mean = units as f64 * chance;
            let deviation = (mean * (1.0 - chance)).sqrt();
            let draw = |_| defects::count(units, kind.terms().defects, &mut dice) as f64;
            let scores: Vec<_> = (0..1_000).map(draw).map(|n| (n - mean) / deviation).collect();
            let bias = scores.iter().sum::<f64>() / 1e3;
            let variance = scores.iter().map(|score| score * score).sum::<f64>() / 1e3;
            assert!(bias.abs() < 0.12 && (variance - 1.0).abs() < 0.2, "{kind:?} x {units}");
        }
    }
}

#[test]
fn a_billion_units_are_bought_in_one_go() {
    let bought = Stall::new(7).run("buy sand 1000000000 --kind food --price 0");
    let defective = bought["defective"].as_u64().unwrap();
    assert!(defective.abs_diff(100_000_000) < 60_000);
    assert_eq!(bought["in_stock"], 1_000_000_000 - defective);
}

#[test]
fn the_sort_is_a_dictionarys_and_is_paid_for() {
    let sorted = [
        "~x",
        "7up",
        "abacaxi",
        "Æther",
        "Água",
        "água viva",
        "aguardente",
        "caça",
        "Cacto",
        "Éter",
        "Øl",
        "ovo",
        "Zinco",
    ];
    let mut shuffled = sorted;
    Dice::new(1, "test").shuffle(&mut shuffled);
    let mut shop = stocked(0, &shuffled);
    let receipt = shop.run("sort");
    assert_eq!([&receipt["fee"], &receipt["balance"]], ["350.00", "150.00"]);
    assert_eq!(names(&shop.run("list")), sorted);
    shop.run("buy gun 100 --kind weapon --price 1");
    assert_eq!(shop.run("sell gun 1")["price"], "1.58");
}

#[test]
fn margins_compound_exactly() {
    // 20% x 1.15^3 = 30.4175%, which is 60.835 of 200.
    assert_eq!(Markup::after(3).selling_price(Money::crystals(200), 20), Money::cents(26_084));
    assert_eq!(Markup::after(2).margin(100), "132.25");
}

#[test]
fn endless_sorting_and_trading_stop_at_the_limits() {
    let mut shop = Stall::new(5);
    shop.run("buy gem 1000 --kind rarity --price 0.5");
    shop.run("sell gem 600");
    for _ in 0..220 {
        for _ in 0..3 {
            let units = shop.state().merchant.balance().buys(Money::crystals(1)).min(5_000);
            let held =
                shop.run(&format!("buy ore {units} --kind rarity --price 1"))["in_stock"].take();
            shop.run(&format!("sell ore {held}"));
        }
        shop.run("sort");
    }
    assert!(shop.text(Lang::En, "sort").contains("limit"));
    for _ in 0..3 {
        let units = shop.state().merchant.balance().buys(Money::MAX_PRICE).min(1_000_000_000);
        shop.run(&format!("buy star {units} --kind rarity --price 1000000000000"));
        shop.run("sell star 1");
    }
    assert_eq!(shop.refused("sell star 100000000"), "too-rich");
}

#[test]
fn a_search_numbers_every_match() {
    let mut shop = stocked(0, &["Maçã verde", "Uva", "Suco de maca"]);
    assert_eq!(names(&shop.run("find MAÇA")), ["Maçã verde", "Suco de maca"]);
    assert!(shop.text(Lang::En, "find maca").contains("2  Suco de maca"));
    assert_eq!(names(&shop.run("find de maçã")), ["Suco de maca"]);
    assert_eq!(shop.run("find kiwi")["items"], json!([]));
}

#[test]
fn retiring_ends_the_career_and_keeps_the_best_fortune() {
    let mut shop = stocked(0, &["tea"]);
    let farewell = shop.text(Lang::En, "retire");
    assert!(["500.00", "tea", "Farewell"].iter().all(|part| farewell.contains(part)));
    for line in ["buy Pizza 1", "sell tea 1", "sort", "retire"] {
        assert_eq!(shop.refused(line), "retired");
    }
    shop.run("new");
    shop.run("sort");
    let second = json!({"balance": "150.00", "best": "500.00", "record": false, "items": [], "left_behind": "0.00"});
    assert_eq!(shop.run("retire"), second);
}

#[test]
fn bad_input_changes_nothing() {
    let mut shop = stocked(0, &["tea"]);
    for (line, code) in [
        ("buy Piza 1", "unknown-goods"),
        ("buy rock 1 --kind ammo", "unknown-goods"),
        ("buy Pizza 0", "out-of-range"),
        ("sell tea -1", "out-of-range"),
        ("buy Pizza 9223372036854775807", "out-of-range"),
        ("buy tea 1000000000000000", "line-full"),
        ("buy rock 1 --kind ammo --price -1", "bad-price"),
        ("buy rock 1 --kind ammo --price 0.001", "too-many-places"),
        ("buy rock 1 --kind ammo --price 1,000", "ambiguous-number"),
    ] {
        assert_eq!(shop.refused(line), code, "{line}");
    }
}

fn amount(value: &Value) -> f64 {
    value.as_str().unwrap().parse().unwrap()
}

#[test]
fn watering_a_line_with_free_units_makes_no_money() {
    // Each free lot, as a share of the line: the largest that rounding would have swallowed.
    for (price, share) in [(0.01, 1.0), (0.02, 0.3), (1.0, 0.005)] {
        let mut shop = Stall::new(1);
        let first = shop.run(&format!("buy Dust 400 --kind rarity --price {price}"));
        let mut held = first["in_stock"].as_u64().unwrap();
        let honest = 2.0 * price * held as f64;
        for _ in 0..48 {
            let lot = (held as f64 * share).ceil();
            held = shop.run(&format!("buy Dust {lot} --price 0"))["in_stock"].as_u64().unwrap();
        }
        let sales =
            [held / 3, held - held / 3].map(|units| shop.run(&format!("sell Dust {units}")));
        let received: f64 = sales.iter().map(|sale| amount(&sale["received"])).sum();
        assert!((received / honest - 1.0).abs() < 0.01, "{received} for {honest}");
    }
}

#[test]
fn retiring_names_the_stock_left_behind_and_praises_no_loss() {
    let mut shop = Stall::new(1);
    let kept = shop.run("buy Radar 10")["in_stock"].as_u64().unwrap();
    let farewell = shop.text(Lang::En, "retire");
    assert!(farewell.contains(&format!("It cost {}.00 crystals", 45 * kept)), "{farewell}");
    assert!(farewell.contains("less than you brought") && !farewell.contains("best"));
}

#[test]
fn a_kind_goes_by_any_of_its_names() {
    for (typed, kind) in [("Raridades", "rarity"), ("MUNIÇÃO", "ammo"), ("Comida", "food")] {
        assert_eq!(Stall::new(0).run(&format!("buy x 1 --kind {typed} --price 1"))["kind"], kind);
    }
}

#[test]
fn the_state_reads_back_from_json() {
    let mut shop = Stall::new(1);
    shop.run("buy Açaí 20");
    let written = serde_json::to_value(shop.state()).unwrap();
    let mut read = Stall::with_state(1, &serde_json::from_value(written).unwrap());
    assert_eq!([read.run("list"), read.run("balance")], [shop.run("list"), shop.run("balance")]);
}
