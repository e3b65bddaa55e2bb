//! The library on exercises from outside perim, with shell scripts as students.

use std::collections::BTreeSet;

use perim_api::classic::{Answer, BadLine, Case, Classic, Flow, Reader, drawn, nearer_zero};
use perim_api::{Dice, number};
use perim_os::Confinement;

use super::*;

/// Doubles a number. Its cases are drawn, or else shrink by their own rule.
struct Doubling {
    is_drawn: bool,
}

struct OwnCase(i64);

impl Classic for Doubling {
    fn reader(&self) -> Box<dyn Reader> {
        Box::new(Self { is_drawn: self.is_drawn })
    }

    fn fixed_cases(&self) -> Vec<Box<dyn Case>> {
        vec![Box::new(OwnCase(21))]
    }

    fn random_case(&self, dice: &mut Dice) -> Box<dyn Case> {
        match self.is_drawn {
            true => drawn(dice, |draws| Some(format!("{}\n", draws.integer(-900..=900)))),
            false => Box::new(OwnCase(dice.between(-900..=900))),
        }
    }

    fn idle_input(&self) -> &'static str {
        ""
    }
}

impl Reader for Doubling {
    fn line(&mut self, line: &str, answers: &mut Vec<Answer>) -> Result<Flow, BadLine> {
        answers.push(Answer::Number((number::integer(line)? * 2).to_string()));
        Ok(Flow::More)
    }
}

impl Case for OwnCase {
    fn input(&self) -> String {
        format!("{}\n", self.0)
    }

    fn smaller(&self) -> Vec<Box<dyn Case>> {
        nearer_zero(self.0).into_iter().map(|nearer| Box::new(Self(nearer)) as _).collect()
    }
}

const RIGHT: &str = "read n; echo \"Twice $n is $((n * 2))\"";
const DROPS_THE_SIGN: &str = "read n; echo \"Twice $n is $((${n#-} * 2))\"";

fn report(classic: &'static Doubling, every_case: bool, script: &str) -> Report {
    let workshop = Workshop::open(Confinement::STRICT, DEFAULT_MEMORY_MIB, || false).unwrap();
    let exercise = Exercise::built_in("doubling", Some(classic)).unwrap();
    let judge = Judge::new(&exercise, Rules { every_case, ..Rules::default() }, &workshop).unwrap();
    let words = ["sh", "-c", script].map(str::to_owned);
    judge.run(&Executable::command(&words, None, &workshop).unwrap(), &|_| ()).unwrap()
}

#[test]
fn a_module_with_cases_of_its_own_is_judged_and_shrunk() {
    let own = &Doubling { is_drawn: false };
    assert_eq!(report(own, false, RIGHT).verdict, Verdict::Pass);
    assert_eq!(report(own, false, DROPS_THE_SIGN).evidence.unwrap().input, "-1\n");
}

#[test]
fn a_fault_with_negatives_costs_only_their_group() {
    let report = report(&Doubling { is_drawn: true }, true, DROPS_THE_SIGN);
    let groups = |verdict| -> BTreeSet<_> {
        report
            .outcomes
            .iter()
            .filter(|case| case.verdict == verdict)
            .map(|case| case.group)
            .collect()
    };
    assert_eq!(report.outcomes.len(), 100);
    assert_eq!(groups(Verdict::Wrong), [Group::Negatives].into());
    assert!(groups(Verdict::Pass).len() >= 5, "{:?}", groups(Verdict::Pass));
    let saved = serde_json::to_string(&report).unwrap();
    assert_eq!(serde_json::from_str::<Report>(&saved).unwrap(), report);
}
