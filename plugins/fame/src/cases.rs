//! Cases for the judge. Popularities are whole, so that a double holds every sum exactly and no
//! locale's decimal mark matters. Names are one ASCII word, and are asked for as they were given.

use perim_api::Dice;
use perim_api::classic::{Case, nearer_zero, shorter};

use crate::lineage::{FOUNDER, Measure};

const NAMES: [&str; 12] = [
    "fulano", "beltrano", "sicrano", "Ana", "Anabela", "Bia", "Caio", "Dora", "Edu", "Gil", "Iara",
    "Zeca",
];

#[derive(Clone, Copy)]
enum Action {
    Add(&'static str, i64),
    Ask(Measure, &'static str),
}

struct Script(Vec<Action>);

pub fn fixed() -> Vec<Box<dyn Case>> {
    let add = Action::Add;
    let partial = |name| Action::Ask(Measure::Partial, name);
    let total = |name| Action::Ask(Measure::Total, name);
    let scripts = [
        vec![add("fulano", 10), partial("fulano"), total(FOUNDER)],
        vec![partial(FOUNDER), total(FOUNDER)],
        vec![add("Ana", 25), partial(FOUNDER), add("Bia", 40), partial(FOUNDER), total("Bia")],
        vec![add("Ana", 15), total("Ana"), add("Bia", 60), add("Gil", 700), total("Ana")],
        vec![add("Anabela", 31), add("Ana", 47), add("Edu", 16), total("Ana"), total("Anabela")],
        vec![add("Caio", 18), add("Dora", 0), add("Edu", 18), total("Caio"), total(FOUNDER)],
        vec![add("Iara", 2_000_000_000), add("Zeca", 2_000_000_007), total("Iara")],
    ];
    scripts.into_iter().filter_map(Script::if_fair).collect()
}

pub fn random(dice: &mut Dice) -> Box<dyn Case> {
    let mut names = NAMES;
    dice.shuffle(&mut names);
    let (mut known, mut actions) = (vec![FOUNDER], Vec::new());
    for name in names.into_iter().take(2 + dice.below(7)) {
        let max = if dice.chance(20) { 2_000_000_000 } else { 999 };
        actions.push(Action::Add(name, dice.between(10..=max)));
        known.push(name);
        if dice.chance(50) {
            let measure = if dice.chance(30) { Measure::Partial } else { Measure::Total };
            actions.push(Action::Ask(measure, known[dice.below(known.len())]));
        }
    }
    // A sum of two or more is nowhere in the input, so an echo cannot pass for it.
    actions.push(Action::Ask(Measure::Total, known[dice.below(known.len() - 1)]));
    Box::new(Script(actions))
}

impl Script {
    /// The exercise does not say what to answer for someone who is not there.
    fn if_fair(actions: Vec<Action>) -> Option<Box<dyn Case>> {
        let (mut known, mut asks) = (vec![FOUNDER], false);
        for action in &actions {
            match action {
                Action::Add(name, _) => known.push(name),
                Action::Ask(_, name) if known.contains(name) => asks = true,
                Action::Ask(..) => return None,
            }
        }
        asks.then(|| Box::new(Self(actions)) as _)
    }
}

impl Case for Script {
    fn input(&self) -> String {
        let lines = self.0.iter().map(|action| match action {
            Action::Add(name, popularity) => format!("1\n{name}\n{popularity}\n"),
            Action::Ask(Measure::Partial, name) => format!("2\n{name}\n"),
            Action::Ask(Measure::Total, name) => format!("3\n{name}\n"),
        });
        lines.chain(["0\n".to_owned()]).collect()
    }

    fn smaller(&self) -> Vec<Box<dyn Case>> {
        let mut scripts = shorter(&self.0);
        for (index, &action) in self.0.iter().enumerate() {
            let Action::Add(name, popularity) = action else { continue };
            // Two digits at least, so that a report's popularities stand out from its options.
            scripts.extend(nearer_zero(popularity).into_iter().filter(|&n| n >= 10).map(
                |nearer| {
                    [&self.0[..index], &[Action::Add(name, nearer)], &self.0[index + 1..]].concat()
                },
            ));
        }
        scripts.into_iter().filter_map(Self::if_fair).collect()
    }
}
