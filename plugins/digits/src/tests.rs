use perim_api::classic::{Answer, answers};
use perim_api::testing::{Harness, conform};
use perim_api::{Dice, Plugin};

use crate::{Digits, greatest};

#[test]
fn follows_the_contract() {
    conform::<Digits>();
}

#[test]
fn the_worked_examples_and_their_edges() {
    let mut digits = Harness::<Digits>::new(0);
    let examples = [("519", "951"), ("003", "300"), ("-20", "-02")];
    for (number, result) in examples.into_iter().chain([("+12", "21"), ("0", "0"), ("-0", "-0")]) {
        assert_eq!(digits.run(&format!("max {number}"))["result"], result);
    }
}

#[test]
fn only_ascii_digits_make_a_number() {
    let mut digits = Harness::<Digits>::new(0);
    for number in ["-", "+-1", "--1", "1.5", "1,000", "12a", "١٢", "\"\"", "\"1 2\""] {
        assert_eq!(digits.refused(&format!("max {number}")), "not-an-integer", "{number}");
    }
}

fn permutations(digits: &str) -> Vec<String> {
    if digits.is_empty() {
        return vec![String::new()];
    }
    let starting_with = |at: usize| {
        let tails = permutations(&[&digits[..at], &digits[at + 1..]].concat());
        tails.into_iter().map(move |tail| format!("{}{tail}", &digits[at..=at]))
    };
    (0..digits.len()).flat_map(starting_with).collect()
}

#[test]
fn agrees_with_trying_every_permutation() {
    let mut dice = Dice::new(1, "test");
    for _ in 0..300 {
        let sign = if dice.chance(50) { "-" } else { "" };
        let digits: String = (0..=dice.below(6)).map(|_| dice.below(10).to_string()).collect();
        let numbers = permutations(&digits).into_iter().map(|digits| format!("{sign}{digits}"));
        let best = numbers.max_by_key(|number| number.parse::<i64>().unwrap());
        assert_eq!(greatest(&format!("{sign}{digits}")).ok(), best);
    }
}

#[test]
fn classic_input_is_read_as_people_type_it() {
    let read = |input| answers(Digits::classic().unwrap(), input);
    let expected = ["951", "300", "-02"].map(|text| Answer::Text(text.into()));
    assert_eq!(read("519 // Entrada\n003\t-20\nQUIT\n12\n").unwrap(), expected);
    assert_eq!(read("5x9\n").unwrap_err().code(), "not-an-integer");
}
