//! Reads replies that each give one label, or none.

use std::collections::{HashMap, HashSet};

use super::claims::{Claim, Labels};
use super::statement::{Masking, Numbers, Statement};
use super::usage::{Due, Sample, Usage, constants, usages};
use crate::reading::expected::{Fault, Reply};
use crate::reading::wording::{Meaning, Wording};

/// A sentence that fits its label less well than this is not how the program says it.
const GOOD_FIT: f64 = 0.5;
/// With more unknown wordings than this for one label, the program's words follow something else.
const MAX_WORDINGS: usize = 4;

pub struct SingleLabel {
    masking: Masking,
    constants: HashMap<String, usize>,
    usages: HashMap<String, Usage>,
    /// Sentences that gave the right answer plainly in some reply.
    answers: HashSet<String>,
    /// The labels that they gave.
    understood: HashSet<usize>,
    /// For each label, the sentence that follows it best, and whether that one denies.
    usual: HashMap<usize, (String, bool)>,
    /// Labels that have too many wordings.
    unworded: HashSet<Due>,
}

/// What a reply comes to, and the statements that show it.
enum Outcome<'a> {
    Right,
    Unsure(Vec<&'a Statement>),
    Wrong(Option<&'a Statement>),
}

impl Statement {
    fn firm_claims(&self) -> impl Iterator<Item = Claim> {
        self.claims.iter().map(|(claim, _)| *claim).filter(|claim| claim.is_firm)
    }

    fn affirms(&self, due: Due) -> bool {
        self.firm_claims().any(|claim| claim.holds && Some(claim.label) == due)
    }

    fn contradiction(&self, due: Due) -> Option<Claim> {
        self.firm_claims().find(|claim| claim.holds != (Some(claim.label) == due))
    }

    /// The last label that it names, however loosely.
    fn suggestion(&self) -> Due {
        self.claims.iter().rfind(|(claim, _)| claim.holds).map(|(claim, _)| claim.label)
    }
}

impl SingleLabel {
    pub fn learn(replies: &[Reply]) -> Option<(Self, Vec<Option<Fault>>)> {
        let wrong =
            |faults: &[Option<Fault>]| faults.iter().flatten().filter(|f| f.is_sure()).count();
        let masked = Self::with_numbers(Numbers::Masked, replies)?;
        if wrong(&masked.1) == 0 || masked.0.understood.len() == masked.0.masking.labels.names.len()
        {
            return Some(masked);
        }
        let by_input = Self::with_numbers(Numbers::ByInput, replies)?;
        Some(if wrong(&by_input.1) * 2 < wrong(&masked.1) { by_input } else { masked })
    }

    fn with_numbers(numbers: Numbers, replies: &[Reply]) -> Option<(Self, Vec<Option<Fault>>)> {
        let masking = Masking::learn(Labels::of(replies)?, numbers, replies);
        let mut samples: Vec<_> = replies.iter().map(|reply| Sample::of(reply, &masking)).collect();
        let mut constants = constants(&samples);
        for key in constant_answers(&samples, &constants) {
            constants.remove(&key);
        }
        for sample in &mut samples {
            drop_constants(&mut sample.statements, &constants);
        }
        let usages = usages(&samples);
        let (answers, understood, usual, unworded) = Default::default();
        let mut reading = Self { masking, constants, usages, answers, understood, usual, unworded };
        reading.study(&samples);
        let faults =
            samples.iter().zip(replies).map(|(s, reply)| reading.fault_of(s, reply)).collect();
        Some((reading, faults))
    }

    fn study(&mut self, samples: &[Sample]) {
        let no = self.masking.labels.poles.map(|[_, no]| no);
        for Sample { statements, due } in samples {
            let due = due[0];
            if statements.iter().all(|statement| statement.contradiction(due).is_none()) {
                let claiming = statements.iter().filter(|s| s.firm_claims().next().is_some());
                self.answers.extend(claiming.map(|statement| statement.key.clone()));
                self.understood.extend(due.filter(|_| statements.iter().any(|s| s.affirms(due))));
            }
            for statement in statements {
                let usage = &self.usages[&statement.key];
                let denies = statement.suggestion() == no;
                let Some(label) = usage.follows else { continue };
                let is_better = |(key, _): &(String, bool)| {
                    let fit = self.usages[key].fit;
                    usage.fit > fit || usage.fit == fit && denies
                };
                if self.usual.get(&label).is_none_or(is_better) {
                    self.usual.insert(label, (statement.key.clone(), denies));
                }
            }
        }
        let mut wordings: HashMap<Due, HashSet<_>> = HashMap::new();
        for Sample { statements, due } in samples {
            if let Outcome::Unsure(shown) = self.outcome(statements, due[0]) {
                let keys: Vec<_> = shown.iter().map(|statement| &statement.key).collect();
                wordings.entry(due[0]).or_default().insert(keys);
            }
        }
        wordings.retain(|_, all| all.len() > MAX_WORDINGS);
        self.unworded = wordings.into_keys().collect();
    }

    pub fn fault(&self, reply: &Reply) -> Option<Fault> {
        let mut sample = Sample::of(reply, &self.masking);
        drop_constants(&mut sample.statements, &self.constants);
        self.fault_of(&sample, reply)
    }

    fn fault_of(&self, sample: &Sample, reply: &Reply) -> Option<Fault> {
        let item = reply.expected.items.first();
        let line = item.map(|item| item.line);
        match self.outcome(&sample.statements, sample.due[0]) {
            Outcome::Right => None,
            Outcome::Wrong(statement) => Some(Fault::sure(line, statement.map(|s| s.at.clone()))),
            Outcome::Unsure(_) if self.unworded.contains(&sample.due[0]) => {
                Some(Fault::sure(line, None))
            }
            Outcome::Unsure(shown) => {
                let says: Vec<_> = shown.iter().map(|statement| &*statement.says).collect();
                let doubt = Wording::new(&says.join(". "), Meaning::Means(item?.text.clone()));
                Some(Fault { line, said: shown.first().map(|s| s.at.clone()), doubt: Some(doubt) })
            }
        }
    }

    fn outcome<'a>(&self, statements: &'a [Statement], due: Due) -> Outcome<'a> {
        let contrary: Vec<_> =
            statements.iter().filter(|s| s.contradiction(due).is_some()).collect();
        let agreeing = statements.iter().rfind(|statement| statement.affirms(due));
        match (agreeing, contrary.last()) {
            (Some(agreeing), Some(_)) => self.of_conflict(agreeing, &contrary),
            (None, Some(contrary)) => self.of_contradiction(contrary, statements, due),
            (agreeing, None) => match statements.iter().find(|s| self.gives_another(s, due)) {
                Some(other) => Outcome::Wrong(Some(other)),
                None if agreeing.is_some() || due.is_none() => Outcome::Right,
                None => self.of_own_wording(statements, due),
            },
        }
    }

    /// It names the right label, and another too.
    fn of_conflict<'a>(&self, agreeing: &'a Statement, contrary: &[&'a Statement]) -> Outcome<'a> {
        if let Some(answer) = contrary.iter().find(|other| self.answers.contains(&other.key)) {
            return Outcome::Wrong(Some(answer));
        }
        if !self.is_exclusive(agreeing) {
            return Outcome::Wrong(contrary.last().copied());
        }
        let is_working =
            |other: &&Statement| !self.is_exclusive(other) && other.at.end < agreeing.at.start;
        if contrary.iter().all(is_working) {
            return Outcome::Right;
        }
        let mut shown = [&[agreeing], contrary].concat();
        shown.sort_by_key(|statement| statement.at.start);
        shown.dedup_by_key(|statement| statement.at.start);
        Outcome::Unsure(shown)
    }

    /// It names another label. That may be a part of its own wording for the right one, as "over
    /// the ideal weight" would be, if it says the other label in another way.
    fn of_contradiction<'a>(
        &self,
        contrary: &'a Statement,
        all: &'a [Statement],
        due: Due,
    ) -> Outcome<'a> {
        let mut shown = self.best_fitting(all);
        shown.retain(|statement| statement.at != contrary.at && self.is_exclusive(statement));
        // Between yes and no, other words do not make up for a missing denial.
        let says_more =
            !shown.is_empty() || contrary.has_other_words && self.masking.labels.poles.is_none();
        let is_said_otherwise =
            |claim: Claim| !claim.holds || self.understood.contains(&claim.label);
        if says_more
            && self.is_exclusive(contrary)
            && due.is_some_and(|label| !self.understood.contains(&label))
            && contrary.contradiction(due).is_some_and(is_said_otherwise)
        {
            shown.push(contrary);
            shown.sort_by_key(|statement| statement.at.start);
            return Outcome::Unsure(shown);
        }
        Outcome::Wrong(Some(contrary))
    }

    /// It names no label plainly, so what counts is when else the program says the same.
    fn of_own_wording<'a>(&self, statements: &'a [Statement], due: Due) -> Outcome<'a> {
        let best = self.best_fitting(statements);
        let Some(&first) = best.first() else { return self.of_silence(due) };
        let suggests = |statement: &&Statement| statement.suggestion() == due;
        let objects =
            |statement: &&Statement| statement.suggestion().is_some() && !suggests(statement);
        let labels = &self.masking.labels;
        if labels.is_yes_no && best.iter().all(objects) {
            return Outcome::Wrong(Some(first));
        }
        if best.iter().any(objects) && (labels.is_yes_no || best.iter().any(suggests)) {
            return Outcome::Unsure(best);
        }
        if best.iter().any(suggests)
            || statements.iter().any(|s| suggests(&s) && self.is_exclusive(s))
        {
            return Outcome::Right;
        }
        // Of two sentences of which one denies, the other says yes.
        if let Some([yes, _]) = labels.poles
            && labels.is_yes_no
            && self.usual.values().any(|(key, denies)| *denies && self.usages[key].fit >= GOOD_FIT)
        {
            let follows_yes =
                self.usages.get(&first.key).is_none_or(|usage| usage.follows == Some(yes));
            match (due == Some(yes), follows_yes) {
                (true, true) => return Outcome::Right,
                (false, true) => return Outcome::Wrong(Some(first)),
                _ => {}
            }
        }
        match self.usages.get(&first.key) {
            Some(usage) if usage.follows != due => {
                Outcome::Wrong((usage.fit >= GOOD_FIT).then_some(first))
            }
            _ => Outcome::Unsure(best),
        }
    }

    /// A program that speaks only for yes, as in "fined", may be what the exercise asked for.
    fn of_silence(&self, due: Due) -> Outcome<'static> {
        match self.masking.labels.poles {
            Some([yes, no])
                if due == Some(no)
                    && self.understood.contains(&yes)
                    && !self.usual.contains_key(&no) =>
            {
                Outcome::Unsure(Vec::new())
            }
            _ => Outcome::Wrong(None),
        }
    }

    /// It is how the program says another label, in words that are not known.
    fn gives_another(&self, statement: &Statement, due: Due) -> bool {
        let Some(Usage { follows: Some(label), fit, .. }) = self.usages.get(&statement.key) else {
            return false;
        };
        Some(*label) != due
            && *fit >= GOOD_FIT
            && !self.understood.contains(label)
            && self.usual.get(label).is_some_and(|(key, _)| *key == statement.key)
    }

    fn is_exclusive(&self, statement: &Statement) -> bool {
        self.usages.get(&statement.key).is_none_or(Usage::is_exclusive)
    }

    /// Those that follow an answer most closely, each once. One that was never seen fits in full.
    fn best_fitting<'a>(&self, statements: &'a [Statement]) -> Vec<&'a Statement> {
        let fit =
            |statement: &Statement| self.usages.get(&statement.key).map_or(1.0, |usage| usage.fit);
        let worded = || statements.iter().filter(|s| !s.key.is_empty() || !s.claims.is_empty());
        let best = worded().map(fit).fold(0.0, f64::max);
        let mut seen = HashSet::new();
        worded().filter(|statement| fit(statement) == best && seen.insert(&statement.key)).collect()
    }
}

/// Drops the first times that each is printed.
fn drop_constants(statements: &mut Vec<Statement>, constants: &HashMap<String, usize>) {
    let mut seen: HashMap<String, usize> = HashMap::new();
    statements.retain(|statement| {
        let Some(&times) = constants.get(&statement.key) else { return true };
        let seen = seen.entry(statement.key.clone()).or_default();
        *seen += 1;
        *seen > times
    });
}

/// Sentences that are printed nearly always and yet are answers, as from a program that always says
/// no, or lacks an `else`. They name one label, they come last, and some replies have no other.
fn constant_answers(samples: &[Sample], constants: &HashMap<String, usize>) -> HashSet<String> {
    let usages = usages(samples);
    let is_constant = |statement: &Statement| constants.contains_key(&statement.key);
    let is_telling =
        |s: &&Statement| !s.claims.is_empty() || !is_constant(s) && usages[&s.key].fit >= GOOD_FIT;
    let mut keys = HashSet::new();
    for sample in samples {
        let telling: Vec<_> = sample.statements.iter().filter(is_telling).collect();
        let labels: HashSet<_> =
            telling.iter().filter_map(|statement| statement.suggestion()).collect();
        if labels.len() == 1 && telling.iter().all(|statement| is_constant(statement)) {
            keys.extend(telling.last().map(|statement| statement.key.clone()));
        }
    }
    for sample in samples {
        let telling: Vec<_> = sample.statements.iter().filter(is_telling).collect();
        let last_varying = telling.iter().rposition(|statement| !is_constant(statement));
        for heading in &telling[..last_varying.unwrap_or(0)] {
            keys.remove(&heading.key);
        }
    }
    keys
}
