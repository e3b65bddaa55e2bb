//! Finds the labels in replies that give several, so that they can be read by their places.

use std::collections::HashMap;

use super::claims::Labels;
use super::statement::{Masking, Numbers, Statement};
use super::usage::{Sample, usages};
use crate::reading::expected::Reply;
use crate::reading::occurrence::{Echoes, Occurrence, Value, place};
use crate::reading::wording::{Meaning, Wording};

/// A sentence that fits a label less well than this is not the program's way to say it.
const GOOD_FIT: f64 = 0.5;

pub struct LabelSeries {
    masking: Masking,
    /// The label that each of these sentences follows, though it names none.
    guesses: HashMap<String, usize>,
    /// Some sentence says no in known words, so the other one says yes.
    denies: bool,
}

impl LabelSeries {
    pub fn learn(replies: &[Reply]) -> Option<Self> {
        let masking = Masking::learn(Labels::of(replies)?, Numbers::Masked, replies);
        let samples: Vec<_> = replies.iter().map(|reply| Sample::of(reply, &masking)).collect();
        let usages = usages(&samples);
        let mut usual: HashMap<usize, &Statement> = HashMap::new();
        for statement in samples.iter().flat_map(|sample| &sample.statements) {
            let merit = |one: &Statement| (usages[&one.key].fit, !one.claims.is_empty());
            if let Some(label) = usages[&statement.key].follows
                && usages[&statement.key].fit >= GOOD_FIT
                && usual.get(&label).is_none_or(|known| merit(statement) > merit(known))
            {
                usual.insert(label, statement);
            }
        }
        let denies = masking.labels.poles.is_some_and(|[_, no]| {
            let claims = usual.get(&no).map_or(&[][..], |statement| &statement.claims);
            masking.labels.is_yes_no && claims.iter().any(|(claim, _)| claim.label == no)
        });
        usual.retain(|_, statement| statement.claims.is_empty());
        let guesses = usual.into_iter().map(|(label, s)| (s.key.clone(), label)).collect();
        Some(Self { masking, guesses, denies })
    }

    pub fn occurrences(&self, text: &str, typed: &str) -> Vec<Occurrence> {
        let mut values =
            self.masking.statements(text, typed).into_iter().flat_map(|s| self.values(s));
        let mut next = values.next();
        place(text, &Echoes::of(typed), false, |start, line| {
            let mut found = Vec::new();
            while let Some(value) = next.take_if(|value| value.at.start < start + line.len()) {
                found.push(Value { at: value.at.start - start..value.at.end - start, ..value });
                next = values.next();
            }
            found
        })
    }

    fn values(&self, statement: Statement) -> Vec<Value> {
        let names = &self.masking.labels.names;
        if let Some(&label) = self.guesses.get(&statement.key) {
            return vec![Value { text: names[label].clone(), at: statement.at }];
        }
        let affirmed = statement.claims.into_iter().filter(|(claim, _)| claim.holds);
        affirmed.map(|(claim, at)| Value { text: names[claim.label].clone(), at }).collect()
    }

    /// The first of the values that were read whose meaning is only a guess.
    pub fn doubt<'a>(&self, reply: &Reply, read: &'a [Value]) -> Option<(&'a Value, Wording)> {
        if self.denies || self.guesses.is_empty() {
            return None;
        }
        let mut statements = self.masking.statements(reply.text, reply.typed);
        statements.retain(|statement| self.guesses.contains_key(&statement.key));
        read.iter().find_map(|value| {
            let at = statements.binary_search_by_key(&value.at.start, |s| s.at.start).ok()?;
            Some((value, Wording::new(&statements[at].says, Meaning::Means(value.text.clone()))))
        })
    }
}
