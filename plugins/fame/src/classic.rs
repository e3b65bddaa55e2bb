//! The exercise's menu as typed input: `1` adds, `2` and `3` ask, and `0` ends.

use perim_api::classic::{Answer, BadLine, Case, Classic, Flow, Reader};
use perim_api::{Arg, Dice, Name, Refusal, refuse};

use crate::cases;
use crate::lineage::{Lineage, Measure};

pub struct Exercise;

impl Classic for Exercise {
    fn reader(&self) -> Box<dyn Reader> {
        Box::<InputReader>::default()
    }

    fn fixed_cases(&self) -> Vec<Case> {
        cases::fixed()
    }

    fn random_case(&self, dice: &mut Dice) -> Case {
        cases::random(dice)
    }

    fn must_quit(&self) -> bool {
        false
    }
}

#[derive(Default)]
struct InputReader {
    lineage: Lineage,
    awaited: Awaited,
}

#[derive(Default)]
enum Awaited {
    #[default]
    Option,
    NewName,
    /// After a refused name the popularity still comes, and must not be taken for an option.
    Popularity(Option<Name>),
    NameFor(Measure),
}

/// A name may hold slashes, so a comment starts only where a word does.
fn uncommented(line: &str) -> &str {
    let Some(slash) = line.bytes().position(|byte| byte == b'/') else { return line };
    let starts_word = |&at: &usize| at == 0 || line[..at].ends_with(char::is_whitespace);
    let mut marks = line[slash..].match_indices("//").map(|(at, _)| slash + at);
    marks.find(starts_word).map_or(line, |at| line[..at].trim_end())
}

impl InputReader {
    fn take(&mut self, text: &str, answers: &mut Vec<Answer>) -> Result<Flow, Refusal> {
        match (std::mem::take(&mut self.awaited), text) {
            (Awaited::Option, "1") => self.awaited = Awaited::NewName,
            (Awaited::Option, "2") => self.awaited = Awaited::NameFor(Measure::Partial),
            (Awaited::Option, "3") => self.awaited = Awaited::NameFor(Measure::Total),
            (Awaited::Option, "0") => return Ok(Flow::Quit),
            (Awaited::Option, _) => return self.take_joined(text, answers),
            (Awaited::NewName, _) => {
                self.awaited = Awaited::Popularity(None);
                self.awaited = Awaited::Popularity(Some(text.parse()?));
            }
            (Awaited::Popularity(Some(name)), _) => self.lineage.add(&name, text.parse()?)?,
            (Awaited::Popularity(None), _) => {}
            (Awaited::NameFor(measure), _) => {
                let value = self.lineage.roster().value(self.lineage.find(text)?, measure);
                answers.push(Answer::Number(value.plain()));
            }
        }
        Ok(Flow::More)
    }

    /// An option with its answers on the same line, as in `1 Ana Maria 10` or `3 Ana Maria`.
    fn take_joined(&mut self, text: &str, answers: &mut Vec<Answer>) -> Result<Flow, Refusal> {
        let Some((option @ ("1" | "2" | "3"), rest)) = text.split_once(char::is_whitespace) else {
            return Err(refuse!("bad-option", word = Arg::excerpt(text)).not_understood());
        };
        let rest = rest.trim_start();
        let is_number = |word: &str| !word.contains(char::is_alphabetic);
        let halves = rest.rsplit_once(char::is_whitespace);
        match halves.filter(|&(_, last)| option == "1" && is_number(last)) {
            // `1 Ana 10 2 Ana 0` is more likely three options than one strange name.
            Some((name, _)) if name.split_whitespace().skip(1).any(is_number) => {
                Err(refuse!("crowded-line").not_understood())
            }
            Some((name, popularity)) => {
                self.lineage.add(&name.parse()?, popularity.parse()?).map(|()| Flow::More)
            }
            None => self.take(option, answers).and_then(|_| self.take(rest, answers)),
        }
    }
}

impl Reader for InputReader {
    fn line(&mut self, line: &str, answers: &mut Vec<Answer>) -> Result<Flow, BadLine> {
        match uncommented(line) {
            "" => Ok(Flow::More),
            text => Ok(self.take(text, answers)?),
        }
    }

    fn end(&mut self, _: &mut Vec<Answer>) -> Result<(), Refusal> {
        match self.awaited {
            Awaited::Option => Ok(()),
            _ => Err(refuse!("unfinished").not_understood()),
        }
    }
}
