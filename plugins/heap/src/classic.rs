//! The printer's menu as typed input (`1 N`, `2`, `3`, `0`), and cases for the judge.

use perim_api::classic::{
    Answer, BadLine, Case, Classic, Flow, Reader, nearer_zero, shorter, uncommented,
};
use perim_api::{Arg, Dice, Refusal, number, refuse};

use crate::queue::{Queue, Trace};

pub struct Printer;

impl Classic for Printer {
    fn reader(&self) -> Box<dyn Reader> {
        Box::<Spooler>::default()
    }

    fn fixed_cases(&self) -> Vec<Box<dyn Case>> {
        let add_then = |jobs: &[i64], rest: &[Action]| {
            jobs.iter().map(|&job| Action::Add(job)).chain(rest.iter().copied()).collect()
        };
        let (print, show) = (Action::Print, Action::Show);
        let cases: [Vec<Action>; 6] = [
            add_then(&[7, 3, 9, 1, 8], &[show, print, show]),
            add_then(&[5], &[show, print]),
            add_then(&[11, 12, 13, 14, 15, 16, 17], &[show, print, print, print, show]),
            add_then(&[17, 16, 15, 14], &[show, print, print, print, print]),
            add_then(&[-5, 0, -9, -2], &[show, print, show, print, print]),
            add_then(&[90, 80, 70, 10, 20, 60, 50], &[print, show]),
        ];
        cases.into_iter().filter_map(Script::if_fair).collect()
    }

    fn random_case(&self, dice: &mut Dice) -> Box<dyn Case> {
        let mut priorities: Vec<i64> = (4..100).collect();
        dice.shuffle(&mut priorities);
        let (mut actions, mut waiting) = (Vec::new(), 0);
        for priority in priorities.into_iter().take(1 + dice.below(15)) {
            if waiting > 0 && dice.chance(30) {
                actions.push(Action::Print);
                waiting -= 1;
            }
            actions.push(Action::Add(priority));
            waiting += 1;
        }
        actions.push(Action::Show);
        for _ in 1..waiting.min(4) {
            actions.extend([Action::Print, Action::Show]);
        }
        Box::new(Script(actions))
    }

    fn idle_input(&self) -> &'static str {
        "0\n"
    }
}

#[derive(Default)]
struct Spooler {
    queue: Queue,
    /// A `1` came alone on its line, as it would at a keyboard.
    awaits_priority: bool,
}

impl Reader for Spooler {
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
                    let job = self.queue.pop(&mut Trace::default());
                    answers.push(Answer::Number(job.ok_or(refuse!("no-job"))?.to_string()));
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

#[derive(Clone, Copy, PartialEq)]
enum Action {
    Add(i64),
    Print,
    Show,
}

struct Script(Vec<Action>);

impl Script {
    /// The exercise says nothing of equal priorities or of an empty queue, so no case has either.
    fn if_fair(actions: Vec<Action>) -> Option<Box<dyn Case>> {
        let mut waiting = 0usize;
        for (index, action) in actions.iter().enumerate() {
            match action {
                Action::Add(_) if actions[..index].contains(action) => return None,
                Action::Add(_) => waiting += 1,
                Action::Print => waiting = waiting.checked_sub(1)?,
                Action::Show if waiting == 0 => return None,
                Action::Show => {}
            }
        }
        let asks = actions.iter().any(|action| !matches!(action, Action::Add(_)));
        asks.then(|| Box::new(Self(actions)) as Box<dyn Case>)
    }
}

impl Case for Script {
    fn input(&self) -> String {
        let lines = self.0.iter().map(|action| match action {
            Action::Add(priority) => format!("1 {priority}\n"),
            Action::Print => "2\n".to_owned(),
            Action::Show => "3\n".to_owned(),
        });
        lines.collect::<String>() + "0\n"
    }

    fn smaller(&self) -> Vec<Box<dyn Case>> {
        let mut candidates = shorter(&self.0);
        for (index, action) in self.0.iter().enumerate() {
            let &Action::Add(priority) = action else { continue };
            // Priorities stay clear of the menu's own numbers, so that a report is easy to read.
            for nearer in nearer_zero(priority).into_iter().filter(|n| !(0..=3).contains(n)) {
                let mut actions = self.0.clone();
                actions[index] = Action::Add(nearer);
                candidates.push(actions);
            }
        }
        candidates.into_iter().filter_map(Self::if_fair).collect()
    }
}
