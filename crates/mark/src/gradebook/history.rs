//! What perim last wrote in a row of a worksheet, so that it can tell its cells from the tutor's.
//!
//! A stamp at the end of the comment says so wherever the worksheet goes, through Moodle too. For a
//! row without one there is a record in the data folder.

use std::fmt;

use serde::{Deserialize, Serialize};

use crate::cache::{Digest, ResultCache};
use crate::checksum::checksum;
use crate::identity::Identity;
use crate::score::Grade;

const OPENING: &str = "[perim ";
const DIGITS: usize = 6;

/// The records in the data folder.
#[derive(Clone, Copy)]
pub struct GradeHistory<'a>(&'a ResultCache);

#[derive(Default, Serialize, Deserialize)]
pub struct WrittenRow {
    pub grade: Option<Grade>,
    pub comment: String,
}

impl<'a> GradeHistory<'a> {
    /// It shares the cache's folder.
    pub fn beside(cache: &'a ResultCache) -> Self {
        Self(cache)
    }

    pub(super) fn recall(self, who: &Identity) -> Option<WrittenRow> {
        self.0.recall(key(who))
    }

    pub(super) fn keep(self, who: &Identity, row: &WrittenRow) {
        self.0.keep(key(who), row);
    }
}

/// Stored files are named by this, so it must not change.
fn key(who: &Identity) -> Digest {
    Digest::of(("worksheet", who.participant, who.folded_name()))
}

/// `[perim 1a2b3c-4d5e6f]`. It shows no grade, since the tutor may give the student another.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Stamp {
    pub grade: ShortChecksum,
    pub comment: ShortChecksum,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub struct ShortChecksum(u64);

impl ShortChecksum {
    fn of(text: &str) -> Self {
        Self(checksum(text.as_bytes()) % (1 << (4 * DIGITS)))
    }

    /// With the participant, so that a comment pasted into another row vouches for nothing there.
    pub fn of_grade(who: &Identity, grade: Option<Grade>) -> Self {
        let grade = grade.map(|grade| grade.written('.')).unwrap_or_default();
        Self::of(&format!("{} {grade}", who.participant.unwrap_or(0)))
    }

    /// Moodle may give a comment back with other spaces, and its entities decoded.
    pub fn of_comment(comment: &str) -> Self {
        let plain = comment.replace("&lt;", "<").replace("&gt;", ">").replace("&amp;", "&");
        Self::of(&plain.replace(char::is_whitespace, ""))
    }
}

impl Stamp {
    pub fn find(comment: &str) -> Option<Self> {
        let (_, rest) = comment.rsplit_once(OPENING)?;
        let (grade, text) = rest.split_once(']')?.0.split_once('-')?;
        let sum = |digits| u64::from_str_radix(digits, 16).ok().map(ShortChecksum);
        let stamp = Self { grade: sum(grade)?, comment: sum(text)? };
        comment.contains(&stamp.to_string()).then_some(stamp)
    }

    /// Whether the rest of the comment is as perim wrote it.
    pub fn vouches_for(self, comment: &str) -> bool {
        ShortChecksum::of_comment(&comment.replace(&self.to_string(), "")) == self.comment
    }
}

impl fmt::Display for Stamp {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        write!(formatter, "{OPENING}{:0DIGITS$x}-{:0DIGITS$x}]", self.grade.0, self.comment.0)
    }
}

/// What is known of a row's past, from its comment or else from the data folder.
pub struct RowHistory<'a> {
    who: &'a Identity,
    stamp: Option<Stamp>,
    record: Option<WrittenRow>,
}

impl<'a> RowHistory<'a> {
    pub fn of(who: &'a Identity, comment: &str, history: GradeHistory) -> Self {
        Self { who, stamp: Stamp::find(comment), record: history.recall(who) }
    }

    pub fn is_known(&self) -> bool {
        self.stamp.is_some() || self.record.is_some()
    }

    /// The last grade that perim wrote, if it wrote one.
    pub fn grade(&self) -> Option<ShortChecksum> {
        let recorded = || ShortChecksum::of_grade(self.who, self.recorded_grade());
        let sum = self.stamp.map_or_else(recorded, |stamp| stamp.grade);
        (sum != ShortChecksum::of_grade(self.who, None)).then_some(sum)
    }

    pub fn recorded_grade(&self) -> Option<Grade> {
        self.record.as_ref()?.grade
    }

    pub fn wrote_grade(&self, grade: Option<Grade>) -> bool {
        self.grade() == Some(ShortChecksum::of_grade(self.who, grade))
    }

    pub fn wrote_comment(&self, comment: &str) -> bool {
        match self.stamp {
            Some(stamp) => stamp.vouches_for(comment),
            None => self.record.as_ref().is_some_and(|record| record.comment == comment),
        }
    }

    /// The tutor's comment, with only perim's own stamp in it brought up to date.
    pub fn restamped(&self, comment: &str, grade: ShortChecksum) -> String {
        match self.stamp {
            Some(old) => comment.replace(&old.to_string(), &Stamp { grade, ..old }.to_string()),
            None => comment.to_owned(),
        }
    }
}
