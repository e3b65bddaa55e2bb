//! A tutor's rulings on the wordings that the judge does not understand.

mod file;
mod open;

use std::collections::HashMap;
use std::path::{Path, PathBuf};

use perim_api::{Refusal, msg};

use crate::exercise::{AnswerKey, bad_exercise};
use crate::reading::{Meaning, Wording};
use crate::report::{Report, Verdict};
pub use open::{OpenWording, OpenWordings};

/// The rulings on one exercise, as they stand in the file beside it.
#[derive(Clone, Debug)]
pub struct Review {
    path: PathBuf,
    /// By the gist of a wording, whether it has each meaning.
    rulings: HashMap<String, HashMap<Meaning, bool>>,
}

impl Review {
    /// For an exercise whose file does not exist yet.
    pub fn empty(path: PathBuf) -> Self {
        Self { path, rulings: HashMap::new() }
    }

    /// Takes the bytes of the file at `path`.
    pub fn parse(path: PathBuf, bytes: &[u8], key: &AnswerKey) -> Result<Self, Refusal> {
        let mut review = Self::empty(path);
        for entry in file::parse(&review.path, bytes, key)? {
            if review.insert(&entry.wording, entry.is_right) == Some(!entry.is_right) {
                return Err(bad_exercise(&review.path, entry.line, msg!("review-contradicts")));
            }
        }
        Ok(review)
    }

    pub fn path(&self) -> &Path {
        &self.path
    }

    /// Adds a ruling. Takes the bytes of its file, and gives the text to replace them with.
    pub fn record(
        &mut self,
        wording: &Wording,
        is_right: bool,
        bytes: &[u8],
        comment: &str,
    ) -> String {
        self.insert(wording, is_right);
        file::appended(bytes, &file::entry(wording, is_right), comment)
    }

    /// Brings a report up to date with the rulings, however old it is. Nothing is run.
    pub fn apply(&self, report: &mut Report) {
        report.settle_doubts(|wording| self.verdict_on(wording));
    }

    pub fn is_open(&self, wording: &Wording) -> bool {
        self.verdict_on(wording) == Verdict::Unsure
    }

    fn insert(&mut self, wording: &Wording, is_right: bool) -> Option<bool> {
        let (gist, meaning) = wording.key();
        self.rulings.entry(gist).or_default().insert(meaning, is_right)
    }

    fn verdict_on(&self, wording: &Wording) -> Verdict {
        let (gist, meaning) = wording.key();
        let Some(meanings) = self.rulings.get(&gist) else { return Verdict::Unsure };
        match meanings.get(&meaning) {
            Some(true) => Verdict::Pass,
            Some(false) => Verdict::Wrong,
            // Words that mean one label do not mean another. Bare values have no words.
            None if !gist.is_empty() && meanings.values().any(|&has_it| has_it) => Verdict::Wrong,
            None => Verdict::Unsure,
        }
    }
}
