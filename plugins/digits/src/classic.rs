//! Numbers until `quit`, and cases for the judge.

use perim_api::Dice;
use perim_api::classic::{
    Answer, BadLine, Case, Classic, Draws, Flow, Reader, drawn, samples, uncommented,
};

use crate::greatest;

pub struct Exercise;

impl Classic for Exercise {
    fn reader(&self) -> Box<dyn Reader> {
        Box::new(Self)
    }

    fn fixed_cases(&self) -> Vec<Case> {
        let rounds = [
            "519 003 -20",
            "0 7 -4 38",
            "1020 000 0070",
            "-519 -3001 -110",
            "1212 777 -8787",
            "1234567890 -2147483647",
            "1029384756019283746501 -9081726354908172635409",
            "27 27 -72 27",
        ];
        samples(rounds.map(|numbers| numbers.replace(' ', "\n") + "\nquit\n"))
    }

    fn random_case(&self, dice: &mut Dice) -> Case {
        drawn(dice, |draws| {
            let rounds: Option<String> = (0..=draws.below(3)).map(|_| number(draws)).collect();
            Some(rounds? + "quit\n")
        })
    }
}

impl Reader for Exercise {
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

/// With its line end. The exercise does not say whether zero keeps a minus sign, so none has one.
fn number(draws: &mut Draws) -> Option<String> {
    let sign = if draws.chance(30) { "-" } else { "" };
    let length = if draws.chance(15) { 9 + draws.below(16) } else { 1 + draws.below(8) };
    let digits: String = (0..length).map(|_| draws.integer(0..=9).to_string()).collect();
    (sign.is_empty() || digits.contains(|digit| digit != '0')).then(|| format!("{sign}{digits}\n"))
}
