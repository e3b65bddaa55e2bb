use perim_api::classic::{Answer, answers};
use perim_api::testing::{Harness, conform};
use perim_api::{Lang, Plugin};

use crate::classic::MAX_JUDGED;
use crate::{Fatlascou, fatlascou};

#[test]
fn follows_the_contract() {
    conform::<Fatlascou>();
}

#[test]
fn the_first_values() {
    let mut f = Harness::<Fatlascou>::new(0);
    for (n, value) in ["1", "2", "10", "90", "1260", "25200"].into_iter().enumerate() {
        assert_eq!(f.run(&n.to_string())["value"], value);
    }
}

#[test]
fn agrees_with_long_multiplication() {
    let mut digits = vec![1];
    for n in 1..=400 {
        let (factor, mut carry) = (n + (1..=n).sum::<u64>(), 0);
        for digit in &mut digits {
            carry += *digit * factor;
            (*digit, carry) = (carry % 10, carry / 10);
        }
        while carry > 0 {
            digits.push(carry % 10);
            carry /= 10;
        }
        assert_eq!(fatlascou(n), digits.iter().rev().map(u64::to_string).collect::<String>());
    }
}

#[test]
fn n_has_limits() {
    let mut f = Harness::<Fatlascou>::new(0);
    assert_eq!(f.refused("-1"), "out-of-range");
    assert_eq!(f.refused("100001"), "out-of-range");
    assert_eq!(f.refused("2.5"), "not-an-integer");
}

#[test]
fn the_steps_unfold_and_stay_short() {
    let mut f = Harness::<Fatlascou>::new(0);
    assert!(f.text(Lang::En, "3 --steps").ends_with("f(3) = (3 + 6) × f(2) = 90\n"));
    let long = f.text(Lang::En, "--steps 500");
    assert_eq!(long.lines().count(), 25);
    assert!(long.ends_with(&format!("f(500) = (500 + 125250) × f(499) =\n{}\n", fatlascou(500))));
}

#[test]
fn judged_values_go_as_far_as_64_bits_do() {
    let fits = |n: i64| fatlascou(n as u64).parse::<i64>().is_ok();
    assert!(fits(MAX_JUDGED) && !fits(MAX_JUDGED + 1));
}

#[test]
fn classic_input_is_read_as_people_type_it() {
    let read = |input| answers(Fatlascou::classic().unwrap(), input);
    let expected = ["1", "90", "10"].map(|value| Answer::Number(value.into()));
    assert_eq!(read("0 // base\n+3\t2\nQuit\n4\n").unwrap(), expected);
    assert_eq!(read("-1\n").unwrap_err().code(), "out-of-range");
}
