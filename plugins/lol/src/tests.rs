use perim_api::testing::{Harness, conform};
use perim_api::{Dice, Lang};
use serde_json::{Value, json};

use crate::Lol;

const EXAMPLE: &str = "calc khazix --with bf-sword,sword-of-the-occult:10 \
    --against chain-vest,thornmail --attacks taste-their-fear,void-spike";

fn damages(data: &Value) -> Vec<f64> {
    data["hits"].as_array().unwrap().iter().map(|hit| hit["damage"].as_f64().unwrap()).collect()
}

#[test]
fn follows_the_contract() {
    conform::<Lol>();
}

#[test]
fn the_worked_example() {
    let mut lol = Harness::<Lol>::new(0);
    let exact = lol.run(EXAMPLE);
    assert_eq!((&exact["attack_damage"], &exact["armour"]), (&json!(218), &json!(225.4)));
    assert_eq!(damages(&exact), [132.64, 128.46]);
    assert_eq!(exact["hits"][0]["attack"], "taste-their-fear");

    let cut = lol.run(&format!("{EXAMPLE} --worksheet"));
    assert_eq!(damages(&cut), [129.48, 125.4]);
    assert_eq!((&cut["total"], &cut["remaining"]), (&json!(254.88), &json!(1861.12)));
    let text = lol.text(Lang::PtBr, &format!("{EXAMPLE} --worksheet"));
    assert!(text.contains("(170 + 120% × 218) × 0,3") && text.contains("1.861,12"), "{text}");
}

#[test]
fn the_exercises_multipliers() {
    let mut lol = Harness::<Lol>::new(0);
    for (armour, value) in [("25", 0.8), ("100", 0.5), ("-25", 1.2), ("0", 1.0), ("-100,0", 1.5)] {
        assert_eq!(lol.run(&format!("multiplier {armour}"))["value"], value);
    }
    assert_eq!(lol.run("calc khazix --with the-brutalizer --attacks leap")["armour"], 75.4);
    assert_eq!(
        lol.run("calc khazix --with sword-of-the-occult:20 --attacks leap")["armour"],
        76.86
    );
    assert_eq!(lol.refused("multiplier -1000000000.001"), "out-of-range");
}

#[test]
fn real_spellings_and_the_menus_flags_mean_the_same() {
    let mut lol = Harness::<Lol>::new(0);
    let spelt = "calc Kha'Zix --with \"B.F. Sword, Sword of the Occult\" --occult-stacks 10 \
        --against \"Chain Vest\" --against THORNMAIL, --attacks \"Taste Their Fear,Void Spike\"";
    assert_eq!(lol.run(spelt), lol.run(EXAMPLE));
    let basics = lol.run("calc rengar --attacks \"Ataque básico,basic attack,basic\"");
    assert_eq!(damages(&basics), [63.43; 3]);
}

#[test]
fn bad_builds_are_refused() {
    let mut lol = Harness::<Lol>::new(0);
    let mut with =
        |items: &str| lol.refused(&format!("calc rengar --attacks basic --with {items}"));
    assert_eq!(with(&"bf-sword,".repeat(7)), "too-many-items");
    assert_eq!(with("sword-of-the-occult:21"), "out-of-range");
    assert_eq!(with("seekers-armguard:-1"), "out-of-range");
    assert_eq!(with("seekers-armguard:x"), "not-an-integer");
    assert_eq!(with("bf-sword:1"), "no-stacks");
    assert_eq!(with("excalibur"), "unknown-item");
    assert_eq!(lol.refused("calc rengar --attacks leap"), "unknown-attack");
    assert_eq!(lol.refused("calc rengar --attacks ,"), "attack-count");
    assert_eq!(lol.refused("calc teemo --attacks basic"), "unknown-champion");
}

/// The exercise's numbers and rules, written out in a row with no tables.
#[test]
fn agrees_with_a_plain_calculation() {
    let offence = "sword-of-the-occult bf-sword the-bloodthirster the-black-cleaver \
        blade-of-the-ruined-king the-brutalizer";
    let defence = "chain-vest ninja-tabi randuins-omen thornmail seekers-armguard sunfire-cape";
    let khazix = [("taste-their-fear", 170., 1.2), ("void-spike", 200., 1.), ("leap", 205., 0.2)];
    let rengar =
        [("savagery", 150., 0.2), ("empowered-savagery", 240., 0.5), ("bola-strike", 250., 0.7)];
    let (mut lol, mut dice) = (Harness::<Lol>::new(0), Dice::new(1, "test"));
    for _ in 0..300 {
        let (name, mut damage, mut armour, mut life, skills) = match dice.chance(50) {
            true => ("khazix", 108., 85.4, 2116., khazix),
            false => ("rengar", 111., 75., 2018., rengar),
        };
        let mut buy = |ids: &str, stacking: usize, max: i64| {
            let (mut list, mut copies, mut most) = (String::from(","), [0.; 6], 0);
            for _ in 0..dice.below(7) {
                let (item, stacks) = (dice.below(6), dice.between(0..=max + 9).min(max));
                list += ids.split(' ').nth(item).unwrap();
                list += &if item == stacking { format!(":{stacks},") } else { ",".into() };
                copies[item] += 1.;
                most = if item == stacking { most.max(stacks) } else { most };
            }
            (list, copies, most as f64)
        };
        let ((with, a, occult), (against, d, seeker)) = (buy(offence, 0, 20), buy(defence, 4, 30));
        let once = |copies: f64| copies.min(1.);
        damage += 10. * a[0] + 50. * a[1] + 80. * a[2] + 50. * a[3] + 25. * (a[4] + a[5]);
        damage += 5. * occult;
        armour += 40. * d[0] + 25. * d[1] + 70. * d[2] + 100. * d[3] + 30. * d[4] + 45. * d[5];
        armour = (armour + seeker / 2.) * if occult == 20. { 0.9 } else { 1. };
        armour -= 10. * (once(a[3]) + once(a[5]));
        life += 500. * d[2] + 450. * d[5];
        let unblocked = (1. - 0.1 * once(d[1])) * if seeker == 30. { 0.8 } else { 1. };

        let (mut attacks, mut expected) = (String::new(), Vec::new());
        for _ in 0..=dice.below(15) {
            let (id, base, share) = *skills.get(dice.below(4)).unwrap_or(&("basic", 0., unblocked));
            let hit = (base + share * (damage + 0.08 * once(a[4]) * life)) * 100. / (100. + armour);
            life = f64::max(life - hit, 0.);
            attacks += &format!("{id},");
            expected.push(hit);
        }
        let line = format!("calc {name} --with {with} --against {against} --attacks {attacks}");
        let data = lol.run(&line);
        let mut reported = damages(&data);
        reported.extend(["total", "remaining"].map(|key| data[key].as_f64().unwrap()));
        expected.extend([expected.iter().sum(), life]);
        assert_eq!(reported.len(), expected.len());
        assert!(reported.iter().zip(&expected).all(|(a, b)| (a - b).abs() < 0.005_001), "{line}");
        assert!(
            lol.text(Lang::PtBr, &line).lines().all(|line| line.chars().count() <= 80),
            "{line}"
        );
    }
}

#[test]
fn the_reply_says_when_the_exercise_would_get_other_figures() {
    let mut lol = Harness::<Lol>::new(0);
    let mut mentions = |line| lol.text(perim_api::Lang::En, line).contains("--worksheet");
    assert!(mentions("calc kha --attacks leap"));
    assert!(!mentions("calc kha --attacks leap --worksheet"));
    // 75 + 25 armour halves the damage exactly.
    assert!(!mentions("calc rengar --against ninja-tabi --attacks savagery"));
}

#[test]
fn the_menu_asks_for_the_stacks_of_chosen_items_only() {
    use perim_api::Plugin;
    use perim_api::menu::{Action, Ask};
    let menu = Lol::menu(&()).unwrap();
    let Action::Submenu(duels) = &menu.entries[0].action else { panic!() };
    let Action::Run { asks, .. } = &duels[0].action else { panic!() };
    let is_put = |ask: &Ask, earlier: &[&str]| {
        let earlier: Vec<_> = earlier.iter().map(ToString::to_string).collect();
        ask.adapt.unwrap()(ask.clone(), &earlier).is_some()
    };
    assert!(is_put(&asks[1], &["bf-sword,sword-of-the-occult"]));
    assert!(!is_put(&asks[1], &["bf-sword"]) && !is_put(&asks[1], &[""]));
    assert!(is_put(&asks[3], &["", "", "seekers-armguard"]));
    assert!(!is_put(&asks[3], &["sword-of-the-occult", "10", "thornmail"]));
    assert_eq!(
        ["20", "21"].map(|typed| asks[1].check.as_ref().unwrap()(typed, &[]).is_ok()),
        [true, false]
    );
}

#[test]
fn classic_mode_gives_the_worked_example_and_refuses_any_part_of_it() {
    let numbers: Vec<_> = "1 1 2 2 1 10 2 1 4 2 2 3".split(' ').collect();
    let answers = |count| {
        perim_api::classic::answers(&crate::classic::Exercise, &numbers[..count].join("\n"))
    };
    let mut printed = String::new();
    for answer in answers(numbers.len()).unwrap() {
        answer.write(Lang::En, &mut printed);
        printed.push(' ');
    }
    assert_eq!(printed, "129.48 125.40 254.88 1861.12 ");
    for count in 1..numbers.len() {
        assert_eq!(answers(count).unwrap_err().code(), "unfinished", "{count}");
    }
}
