//! A tutor's rulings on the wordings that the judge does not understand.

mod file;
mod open;

use std::collections::HashMap;
use std::path::{Path, PathBuf};

use perim_api::msg;

use crate::exercise::AnswerKey;
use crate::reading::{Meaning, Wording};
use crate::report::{Report, Verdict};
use crate::stop::Result;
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

    pub(crate) fn read(path: PathBuf, key: &AnswerKey) -> Result<Self> {
        let mut review = Self::empty(path);
        for entry in file::read(&review.path, key)? {
            if review.insert(&entry.wording, entry.is_right) == Some(!entry.is_right) {
                return Err(file::fault(&review.path, entry.line, msg!("review-contradicts")));
            }
        }
        Ok(review)
    }

    pub fn path(&self) -> &Path {
        &self.path
    }

    /// Adds a ruling, to the file too. `comment` heads a new file.
    pub fn record(&mut self, wording: &Wording, is_right: bool, comment: &str) -> Result<()> {
        file::append(&self.path, wording, is_right, comment)?;
        self.insert(wording, is_right);
        Ok(())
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
