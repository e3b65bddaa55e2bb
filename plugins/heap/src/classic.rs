//! The printer's menu as typed input (`1 N`, `2`, `3`, `0`), and cases for the judge.

use perim_api::classic::{
    Answer, BadLine, Case, Classic, Draws, Flow, OrderRule, Reader, drawn, samples, uncommented,
};
use perim_api::{Arg, Dice, Refusal, number, refuse};

use crate::queue::{Queue, Trace};

pub struct Exercise;

impl Classic for Exercise {
    fn reader(&self) -> Box<dyn Reader> {
        Box::<InputReader>::default()
    }

    fn fixed_cases(&self) -> Vec<Case> {
        let cases = [
            "1 7,1 3,1 9,1 1,1 8,3,2,3",
            "1 5,3,2",
            "1 11,1 12,1 13,1 14,1 15,1 16,1 17,3,2,2,2,3",
            "1 17,1 16,1 15,1 14,3,2,2,2,2",
            "1 -5,1 0,1 -9,1 -2,3,2,3,2,2",
            "1 90,1 80,1 70,1 10,1 20,1 60,1 50,2,3",
        ];
        samples(cases.map(|options| options.replace(',', "\n") + "\n0\n"))
    }

    fn random_case(&self, dice: &mut Dice) -> Case {
        drawn(dice, session)
    }

    fn menu(&self) -> &'static [(&'static str, &'static str)] {
        &[("add", "1"), ("pop", "2"), ("show", "3"), ("quit", "0")]
    }
}

/// The exercise says nothing of equal priorities or of an empty queue, so no case has either.
fn session(draws: &mut Draws) -> Option<String> {
    let (mut input, mut used, mut waiting) = (String::new(), Vec::new(), 0);
    for _ in 0..=draws.below(15) {
        if draws.chance(25) && waiting > 0 {
            input += "2\n";
            waiting -= 1;
        }
        // Priorities stay clear of the menu's own numbers, so that a report is easy to read.
        let is_free = |priority: &i64| !(0..=4).contains(priority) && !used.contains(priority);
        let priority = (draws.integer(-20..=99)..).find(is_free)?;
        input += &format!("1 {priority}\n");
        used.push(priority);
        waiting += 1;
    }
    input += if draws.chance(85) { "3\n" } else { "" };
    for left in (0..waiting).rev().take(draws.below(5)) {
        input += if draws.chance(85) && left > 0 { "2\n3\n" } else { "2\n" };
    }
    input.lines().any(|line| !line.contains(' ')).then(|| input + "0\n")
}

fn is_heap(jobs: &[i64]) -> bool {
    (1..jobs.len()).all(|child| jobs[(child - 1) / 2] >= jobs[child])
}

#[derive(Default)]
struct InputReader {
    queue: Queue,
    /// A `1` came alone on its line, as it would at a keyboard.
    awaits_priority: bool,
    /// The exercise does not fix how the gap is closed, so from then on any heap is right.
    has_printed: bool,
}

impl Reader for InputReader {
    fn line(&mut self, line: &str, answers: &mut Vec<Answer>) -> Result<Flow, BadLine> {
        for word in uncommented(line).split_whitespace() {
            if std::mem::take(&mut self.awaits_priority) {
                self.queue.push(number::integer(word)?, &mut Trace::default());
                continue;
            }
            match word {
                "0" => return Ok(Flow::Quit),
                "1" => self.awaits_priority = true,
                "2" => {
                    self.has_printed = true;
                    let job = self.queue.pop(&mut Trace::default());
                    answers.push(Answer::Number(job.ok_or(refuse!("no-job"))?.to_string()));
                }
                "3" if self.has_printed => {
                    answers
                        .push(Answer::Arrangement(self.queue.items().to_vec(), OrderRule(is_heap)));
                }
                "3" => answers.push(Answer::Sequence(self.queue.items().to_vec())),
                _ => Err(refuse!("bad-option", word = Arg::excerpt(word)).not_understood())?,
            }
        }
        Ok(Flow::More)
    }

    fn end(&mut self, _: &mut Vec<Answer>) -> Result<(), Refusal> {
        if self.awaits_priority { Err(refuse!("no-priority").not_understood()) } else { Ok(()) }
    }
}
