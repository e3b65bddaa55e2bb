//! With which right answers a program prints each of its sentences.
//!
//! A right program's wording is a function of the right answer. So a sentence that comes with one
//! label, and with no other, is the program's way to say it, whatever its words.

use std::collections::{BTreeMap, HashMap};

use super::statement::{Masking, Statement};
use crate::reading::expected::Reply;

/// A label, or that none is due.
pub type Due = Option<usize>;

/// One reply's statements, and the labels that it should give.
pub struct Sample {
    pub statements: Vec<Statement>,
    /// Never empty: where no label is due, it says so.
    pub due: Vec<Due>,
}

impl Sample {
    pub fn of(reply: &Reply, masking: &Masking) -> Self {
        let index = |text: &String| masking.labels.names.iter().position(|name| name == text);
        let due: Vec<_> = reply.expected.items.iter().map(|item| index(&item.text)).collect();
        let statements = masking.statements(reply.text, reply.typed);
        Self { statements, due: if due.is_empty() { vec![None] } else { due } }
    }
}

#[derive(Default)]
pub struct Usage {
    /// How often it was printed for each answer.
    counts: BTreeMap<Due, usize>,
    total: usize,
    /// The answer that it goes with.
    pub follows: Due,
    /// How closely, up to 1.
    pub fit: f64,
}

impl Usage {
    /// It is never printed with another answer.
    pub fn is_exclusive(&self) -> bool {
        self.counts.len() == 1
    }
}

fn tally<T: Ord>(items: impl IntoIterator<Item = T>) -> BTreeMap<T, usize> {
    let mut counts = BTreeMap::new();
    for item in items {
        *counts.entry(item).or_default() += 1;
    }
    counts
}

pub fn usages(samples: &[Sample]) -> HashMap<String, Usage> {
    let mut usages: HashMap<String, Usage> = HashMap::new();
    for Sample { statements, due } in samples {
        let dues = tally(due.iter().copied());
        for (key, times) in tally(statements.iter().map(|statement| &statement.key)) {
            let usage = usages.entry(key.clone()).or_default();
            usage.total += times.min(due.len());
            for (&due, &count) in &dues {
                *usage.counts.entry(due).or_default() += times.min(count);
            }
        }
    }
    let totals = tally(samples.iter().flat_map(|sample| sample.due.iter().copied()));
    let statements = samples.iter().flat_map(|sample| &sample.statements);
    let claimed: HashMap<_, _> = statements
        .filter_map(|statement| Some((&statement.key, statement.claims.last()?.0)))
        .filter(|(_, claim)| claim.holds)
        .collect();
    for (key, usage) in &mut usages {
        let count = |due: &Due| usage.counts.get(due).copied().unwrap_or(0) as f64;
        let recall = |due: &Due| count(due) / totals[due] as f64;
        let weight = |due: &Due| count(due) * recall(due);
        let named = claimed.get(key).map(|claim| Some(claim.label)).filter(|due| count(due) > 0.0);
        let likeliest = usage.counts.keys().copied().max_by(|a, b| weight(a).total_cmp(&weight(b)));
        let Some(follows) = named.or(likeliest) else { continue };
        // To be printed with other answers counts for more than to be missing at times.
        let fit = (count(&follows) / usage.total as f64).powi(3) * recall(&follows);
        (usage.follows, usage.fit) = (follows, fit);
    }
    usages
}

/// How many times each sentence is printed whatever the answer, as a banner or a table is.
pub fn constants(samples: &[Sample]) -> HashMap<String, usize> {
    let replies = tally(samples.iter().map(|sample| &sample.due));
    let mut times: HashMap<&String, BTreeMap<&Vec<Due>, Vec<usize>>> = HashMap::new();
    for Sample { statements, due } in samples {
        for (key, count) in tally(statements.iter().map(|statement| &statement.key)) {
            times.entry(key).or_default().entry(due).or_default().push(count);
        }
    }
    let mut constants = HashMap::new();
    for (key, mut times) in times.into_iter().filter(|(_, times)| times.len() > 1) {
        // A branch that ends early may skip it, so two replies in three are enough.
        for counts in times.values_mut() {
            counts.sort_unstable_by(|a, b| b.cmp(a));
        }
        let usual =
            |(due, &replies): (&&Vec<Due>, &usize)| times.get(due)?.get(replies * 2 / 3).copied();
        if let Some(Some(least)) = replies.iter().map(usual).min() {
            constants.insert(key.clone(), least);
        }
    }
    constants
}
