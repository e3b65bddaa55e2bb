use perim_api::classic::{Answer, answers};
use perim_api::host::encode;
use perim_api::testing::{Harness, conform};
use perim_api::{Dice, Lang, Plugin, decode};
use serde_json::json;

use crate::Fame;
use crate::lineage::Lineage;

#[test]
fn follows_the_contract() {
    conform::<Fame>();
}

#[test]
fn the_worked_example() {
    let mut fame = Harness::<Fame>::new(0);
    assert_eq!(fame.run("total Primeiro")["value"], "10000000000");
    fame.run("add fulano 10");
    assert_eq!(fame.run("partial fulano")["value"], "10");
    assert_eq!(fame.run("total Primeiro")["value"], "10000000009");
    assert!(fame.text(Lang::PtBr, "total primeiro").contains("Primeiro é 10.000.000.009"));
    let people = json!([
        {"name": "Primeiro", "partial": "9999999999", "total": "10000000009"},
        {"name": "fulano", "partial": "10", "total": "10"},
    ]);
    assert_eq!(fame.run("list")["people"], people);
}

#[test]
fn sums_are_exact() {
    let mut fame = Harness::<Fame>::new(0);
    fame.run("add a 0.1");
    fame.run("add b 0,2");
    assert_eq!(fame.run("total a")["value"], "0.3");
    fame.run("add c -0.300000000001");
    assert_eq!(fame.run("total a")["value"], "-0.000000000001");
    fame.run("add d 1000000000000000000");
    assert_eq!(fame.run("total a")["value"], "999999999999999999.999999999999");
    assert_eq!(fame.refused("add e 1000000000000000001"), "too-popular");
    assert_eq!(fame.refused("add e 0.0000000000001"), "too-many-places");
    assert_eq!(fame.refused("add e 1,000"), "ambiguous-number");
}

#[test]
fn a_total_may_outgrow_64_bits() {
    let mut fame = Harness::<Fame>::new(0);
    for person in 0..10 {
        fame.run(&format!("add p{person} 1000000000000000000"));
    }
    assert_eq!(fame.run("total p0")["value"], "10000000000000000000");
}

#[test]
fn names_are_unique_whatever_their_case_and_accents() {
    let mut fame = Harness::<Fame>::new(0);
    fame.run("add \"José d'Ávila\" 5");
    assert_eq!(fame.run("partial \"JOSE D'AVILA\""), json!({"name": "José d'Ávila", "value": "5"}));
    assert_eq!(fame.refused("add \"jose d'a\u{301}vila\" 1"), "taken");
    assert_eq!(fame.refused("add primeiro 1"), "taken");
    assert_eq!(fame.refused("total Segundo"), "unknown-person");
}

#[test]
fn agrees_with_walking_the_line() {
    let (mut fame, mut dice) = (Harness::<Fame>::new(0), Dice::new(1, "test"));
    // Quarters, which a double adds up exactly.
    let mut own = vec![1e10];
    for added in 1..=300 {
        own[0] -= 1.0;
        own.push(dice.between(-4_000..=4_000) as f64 / 4.0);
        fame.run(&format!("add P{added} {}", own[added]));
        let person = dice.below(own.len());
        let name = if person == 0 { "primeiro".into() } else { format!("p{person}") };
        let total: f64 = own[person..].iter().sum();
        assert_eq!(fame.run(&format!("partial {name}"))["value"], own[person].to_string());
        assert_eq!(fame.run(&format!("total {name}"))["value"], total.to_string());
    }
}

#[test]
fn a_saved_line_is_checked_as_it_loads() {
    let loads = |names: &str, sums: &[i128]| decode::<Lineage>(&encode(&(names, sums)).unwrap());
    assert!(loads("Primeiro\nAna\n", &[0, 5]).is_ok());
    for (names, sums) in [
        ("", &[][..]),
        ("Segundo\n", &[0]),
        ("Primeiro\n", &[1]),
        ("Primeiro\n", &[0, 5]),
        ("Primeiro\nAna\n", &[0]),
        ("Primeiro\nAna\nana\n", &[0, 5, 5]),
        ("Primeiro\n\x1b\n", &[0, 5]),
        ("Primeiro\nAna\n", &[0, i128::MIN]),
    ] {
        assert!(loads(names, sums).is_err(), "{names:?} {sums:?}");
    }
}

#[test]
fn classic_input_is_read_as_people_type_it() {
    let read = |input| answers(Fame::classic().unwrap(), input).map_err(|why| why.code());
    let expected = ["10.5", "10000000009.5"].map(|value| Answer::Number(value.into()));
    for input in [
        "1\nAna Maria\n10.5\n2\nAna Maria\n3\nPrimeiro\n0\n2\n",
        "//entrada\n1 // add\na//b\n10,5\t//value\n2\nA//B // who\n3\nprimeiro\n",
        "1 Ana Maria  10,5\n2\tAna Maria\n3 Primeiro\n",
        "1 Ana Maria\n10.5\n2 ana maria\n3 Primeiro\n",
        "1\n0\n10.5\n2\n0\n3\nPrimeiro\n",
    ] {
        assert_eq!(read(input), Ok(expected.to_vec()), "{input:?}");
    }
    assert_eq!(read("4\n"), Err("bad-option"));
    assert_eq!(read("1 Ana 10 2 Ana 0\n"), Err("crowded-line"));
    assert_eq!(read("1\nAna\n"), Err("unfinished"));
}

#[test]
fn in_classic_input_a_refused_name_takes_its_popularity_with_it() {
    let (mut reader, mut answers) = (Fame::classic().unwrap().reader(), Vec::new());
    let lines = ["1", "--x", "0", "1", "Primeiro", "2", "2", "Primeiro"];
    let faults = lines.iter().filter(|line| reader.line(line, &mut answers).is_err()).count();
    assert_eq!((faults, answers), (2, vec![Answer::Number("10000000000".into())]));
}
