//! The exercise's menu as typed numbers, and cases for the judge.

use std::ops::RangeInclusive;

use perim_api::classic::{
    Answer, BadLine, Case, Classic, Draws, Flow, Reader, drawn, samples, uncommented,
};
use perim_api::{Dice, Refusal, msg, number, refuse};

use crate::content::{CHAMPIONS, ITEMS, Item};
use crate::fight::{Fight, Fighter, fight};
use crate::lookup::Carried;

/// Each side has this many items to choose from, and may carry as many.
const SHELF: usize = 6;
const MAX_ATTACKS: usize = 1_000;

pub struct Exercise;

impl Classic for Exercise {
    fn reader(&self) -> Box<dyn Reader> {
        Box::<InputReader>::default()
    }

    fn fixed_cases(&self) -> Vec<Case> {
        let sessions = [
            "1 1 2 2 1 10 2 1 4 2 2 3",
            "1 2 1 3 1 3 4 1 2 3 4",
            // A unique passive counts once.
            "1 1 2 4 4 2 2 2 2 1 4",
            "1 2 1 1 20 1 5 30 1 4",
            "1 1 1 5 1 6 1 1 1 2 1 6 1 1 1 3",
        ];
        samples(sessions.map(|numbers| numbers.replace(' ', "\n") + "\n2\n"))
    }

    fn random_case(&self, dice: &mut Dice) -> Case {
        drawn(dice, |draws| {
            let mut numbers = Vec::new();
            for _ in 0..=usize::from(draws.chance(25)) {
                numbers.extend(calculation(draws)?);
            }
            Some(numbers.iter().chain([&2]).map(|number| format!("{number}\n")).collect())
        })
    }
}

fn shelf(is_offensive: bool) -> Vec<&'static Item> {
    ITEMS.iter().filter(|item| item.is_offensive() == is_offensive).collect()
}

/// What the exercise leaves open is left out: the order of two kinds of penetration, whether the
/// Ruined King goes by the life that is left, the Armguard's bonus, two counts of stacks for one
/// item, and a death.
fn calculation(draws: &mut Draws) -> Option<Vec<i64>> {
    let mut numbers = vec![1, 1 + draws.below(2) as i64];
    for is_offensive in [true, false] {
        let (count, mut has_stacks) = (draws.below(SHELF + 1), false);
        numbers.push(count as i64);
        for _ in 0..count {
            let pick = draws.below(SHELF);
            numbers.push(pick as i64 + 1);
            if let Some(most) = shelf(is_offensive)[pick].max_stacks() {
                if has_stacks {
                    return None;
                }
                has_stacks = true;
                numbers.push(draws.integer(0..=most - i64::from(!is_offensive)));
            }
        }
    }
    let attacks = 1 + draws.below(4);
    numbers.push(attacks as i64);
    numbers.extend((0..attacks).map(|_| 1 + draws.below(4) as i64));
    let (fight, _) = Typed(numbers[1..].iter()).fight(false).ok()?;
    let [attacker, _] = &fight.sides;
    let is_open = attacker.penetration > 0 && attacker.percent_penetration > 0
        || attacker.percent_of_life > 0 && attacks > 1;
    (!is_open && fight.remaining > 0.0).then_some(numbers)
}

/// The numbers of one calculation so far, after the `1` that starts it.
struct Typed<'a>(std::slice::Iter<'a, i64>);

/// Why there is no fight yet.
enum Pending {
    MoreInput,
    Refused(Refusal),
}

impl Typed<'_> {
    fn next(&mut self, range: RangeInclusive<usize>) -> Result<usize, Pending> {
        let &value = self.0.next().ok_or(Pending::MoreInput)?;
        number::within(value, range, msg!("option")).map_err(Pending::Refused)
    }

    fn items(&mut self, is_offensive: bool) -> Result<Vec<Carried>, Pending> {
        let count = self.next(0..=SHELF)?;
        let carried = |_| {
            let item = shelf(is_offensive)[self.next(1..=SHELF)? - 1];
            let stacks = item.max_stacks().map(|most| self.next(0..=most as usize)).transpose()?;
            Ok(Carried { item, stacks: stacks.unwrap_or(0) as i64 })
        };
        (0..count).map(carried).collect()
    }

    /// The fight up to the last attack that was typed, and whether that is the last of all.
    fn fight(mut self, worksheet: bool) -> Result<(Fight, bool), Pending> {
        let side = self.next(1..=2)? - 1;
        let (attacker, defender) = (&CHAMPIONS[side], &CHAMPIONS[1 - side]);
        let sides = [
            Fighter::new(attacker, &self.items(true)?),
            Fighter::new(defender, &self.items(false)?),
        ];
        let count = self.next(1..=MAX_ATTACKS)?;
        let attacks =
            (0..self.0.len().max(1)).map(|_| Ok(&attacker.attacks[self.next(1..=4)? - 1]));
        let attacks = attacks.collect::<Result<Vec<_>, _>>()?;
        Ok((fight(sides, &attacks, worksheet), attacks.len() == count))
    }
}

#[derive(Default)]
struct InputReader(Option<Vec<i64>>);

impl InputReader {
    fn take(&mut self, value: i64, answers: &mut Vec<Answer>) -> Result<Flow, Refusal> {
        let Some(numbers) = &mut self.0 else {
            let starts = number::within(value, 1..=2, msg!("option"))? == 1;
            self.0 = starts.then(Vec::new);
            return Ok(if starts { Flow::More } else { Flow::Quit });
        };
        numbers.push(value);
        // The exercise's own example cuts the multiplier to two decimals. Exact is right too.
        match [false, true].map(|worksheet| Typed(numbers.iter()).fight(worksheet)) {
            [Ok((exact, is_over)), Ok((cut, _))] => {
                let figures =
                    |f: &Fight| [f.hits.last().map_or(0.0, |hit| hit.damage), f.total, f.remaining];
                let pairs = figures(&exact).into_iter().zip(figures(&cut));
                let figure = |(exact, cut)| Answer::Figure {
                    plain: format!("{cut:.2}"),
                    or: format!("{exact:.2}"),
                };
                answers.extend(pairs.take(if is_over { 3 } else { 1 }).map(figure));
                self.0.take_if(|_| is_over);
            }
            [Err(Pending::Refused(refusal)), _] => return Err(refusal),
            _ => {}
        }
        Ok(Flow::More)
    }
}

impl Reader for InputReader {
    fn line(&mut self, line: &str, answers: &mut Vec<Answer>) -> Result<Flow, BadLine> {
        for word in uncommented(line).split_whitespace() {
            // A number means what its place in the input says, so after a fault none can be trusted.
            let flow = number::integer(word).and_then(|value| self.take(value, answers));
            if flow.map_err(BadLine::Fatal)? == Flow::Quit {
                return Ok(Flow::Quit);
            }
        }
        Ok(Flow::More)
    }

    fn end(&mut self, _: &mut Vec<Answer>) -> Result<(), Refusal> {
        self.0.as_ref().map_or(Ok(()), |_| Err(refuse!("unfinished").not_understood()))
    }
}
