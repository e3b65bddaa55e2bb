//! Numbers until `quit`, and cases for the judge.

use perim_api::Dice;
use perim_api::classic::{Answer, BadLine, Case, Classic, Flow, Reader, shorter, uncommented};

use crate::greatest;

pub struct Game;

impl Classic for Game {
    fn reader(&self) -> Box<dyn Reader> {
        Box::new(Self)
    }

    fn fixed_cases(&self) -> Vec<Box<dyn Case>> {
        let cases: [&[&str]; 8] = [
            &["519", "003", "-20"],
            &["0", "7", "-4", "38"],
            &["1020", "000", "0070"],
            &["-519", "-3001", "-110"],
            &["1212", "777", "-8787"],
            &["1234567890", "-2147483647"],
            &["1029384756019283746501", "-9081726354908172635409"],
            &["27", "27", "-72", "27"],
        ];
        let rounds = |numbers: &[&str]| numbers.iter().map(ToString::to_string).collect();
        cases.into_iter().map(rounds).filter_map(Rounds::if_fair).collect()
    }

    fn random_case(&self, dice: &mut Dice) -> Box<dyn Case> {
        Box::new(Rounds((0..=dice.below(3)).map(|_| random_number(dice)).collect()))
    }

    fn idle_input(&self) -> &'static str {
        "quit\n"
    }
}

impl Reader for Game {
    fn line(&mut self, line: &str, answers: &mut Vec<Answer>) -> Result<Flow, BadLine> {
        for word in uncommented(line).split_whitespace() {
            if word.eq_ignore_ascii_case("quit") {
                return Ok(Flow::Quit);
            }
            answers.push(Answer::Text(greatest(word)?));
        }
        Ok(Flow::More)
    }
}

/// A number that is not its own answer, so that an echo of it cannot pass for one.
fn random_number(dice: &mut Dice) -> String {
    loop {
        let longest = if dice.chance(20) { 24 } else { 8 };
        let mut number = String::from(if dice.chance(35) { "-" } else { "" });
        for _ in 0..dice.between(3..=longest) {
            number.push(if dice.chance(15) {
                '0'
            } else {
                char::from(b'0' + dice.below(10) as u8)
            });
        }
        if greatest(&number).is_ok_and(|answer| answer != number) {
            return number;
        }
    }
}

struct Rounds(Vec<String>);

impl Rounds {
    /// The exercise does not say whether zero keeps a minus sign.
    fn if_fair(numbers: Vec<String>) -> Option<Box<dyn Case>> {
        let is_fair = |number: &String| {
            let is_minus_zero = number.trim_end_matches('0') == "-";
            !number.is_empty() && !is_minus_zero
        };
        (!numbers.is_empty() && numbers.iter().all(is_fair)).then(|| Box::new(Self(numbers)) as _)
    }
}

impl Case for Rounds {
    fn input(&self) -> String {
        self.0.join("\n") + "\nquit\n"
    }

    fn smaller(&self) -> Vec<Box<dyn Case>> {
        let mut candidates = shorter(&self.0);
        for (index, number) in self.0.iter().enumerate() {
            for characters in shorter(&number.chars().collect::<Vec<_>>()) {
                let mut numbers = self.0.clone();
                numbers[index] = String::from_iter(characters);
                candidates.push(numbers);
            }
        }
        candidates.into_iter().filter_map(Self::if_fair).collect()
    }
}
