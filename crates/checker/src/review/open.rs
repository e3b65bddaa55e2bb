//! The wordings of a class that await a tutor's ruling, each once.

use std::cmp::Reverse;
use std::collections::HashMap;

use perim_api::{Arg, Message, Tone, View, msg};
use serde::Serialize;

use super::{Review, file};
use crate::reading::{Meaning, Wording};
use crate::report::{Doubt, Report};

/// Those of one exercise, the most used first.
pub struct OpenWordings {
    /// The review file, as it is shown.
    pub file: String,
    pub wordings: Vec<OpenWording>,
}

pub struct OpenWording {
    pub doubt: Doubt,
    /// How many programs use it.
    pub programs: usize,
}

impl OpenWordings {
    pub fn of<'a>(review: &Review, reports: impl Iterator<Item = &'a Report>) -> Self {
        let mut wordings = Vec::new();
        let mut indexes = HashMap::new();
        for doubt in reports.flat_map(Report::open_doubts) {
            let at = *indexes.entry(doubt.wording.key()).or_insert(wordings.len());
            if at == wordings.len() {
                wordings.push(OpenWording { doubt: doubt.clone(), programs: 0 });
            }
            wordings[at].programs += 1;
        }
        wordings.sort_by_key(|wording| Reverse(wording.programs));
        Self { file: review.path().display().to_string(), wordings }
    }

    /// The entries of the JSON key `wordings`.
    pub fn data(&self) -> impl Iterator<Item = impl Serialize + use<'_>> {
        #[derive(Serialize)]
        struct Data<'a> {
            file: &'a str,
            programs: usize,
            #[serde(flatten)]
            wording: &'a Wording,
        }
        self.wordings.iter().map(|open| Data {
            file: &self.file,
            programs: open.programs,
            wording: &open.doubt.wording,
        })
    }

    /// For a tutor who was not asked, or did not answer.
    pub fn draw(&self, view: &mut View) {
        let Some(first) = self.wordings.first() else { return };
        view.end_line().line(Tone::Title, msg!("review-open", file = &self.file));
        for open in &self.wordings {
            view.put(Tone::Plain, "  ").put(Tone::Plain, open.question()).put(Tone::Plain, " ");
            view.line(Tone::Dim, open.usage());
        }
        view.prose(Tone::Plain, msg!("review-how"));
        for line in first.entry().lines() {
            view.line(Tone::Accent, format!("  {line}"));
        }
    }
}

impl OpenWording {
    /// What a tutor is asked, to answer with yes or no.
    pub fn question(&self) -> Message {
        let wording @ Wording { says, meaning } = &self.doubt.wording;
        match meaning {
            Meaning::Means(label) if wording.is_silence() => {
                msg!("review-ask-silence", wanted = Arg::excerpt(label))
            }
            Meaning::Means(label) => msg!("review-ask-label", says, wanted = Arg::excerpt(label)),
            Meaning::Order(_) => msg!("review-ask-order", says),
        }
    }

    pub fn usage(&self) -> Message {
        msg!("review-programs", count = self.programs)
    }

    /// The lines of the review file that accept it.
    pub fn entry(&self) -> String {
        file::entry(&self.doubt.wording, true)
    }
}
