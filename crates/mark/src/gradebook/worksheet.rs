//! Moodle's grading worksheet. Only its grades and its comments are written.

use std::collections::{HashMap, HashSet};

use perim_api::host::Catalog;
use perim_api::{Arg, Message, msg};

use super::columns::{SiteLanguage, WorksheetColumns};
use super::history::{GradeHistory, RowHistory, ShortChecksum, Stamp, WrittenRow};
use super::matching::RowOwner;
use super::rows::{CsvDialect, CsvRow, CsvRows, LineError};
use crate::escape::escape_html;
use crate::feedback::comment;
use crate::identity::{Identity, RowMatch};
use crate::marks::ClassMarks;
use crate::review::ReviewFlag;
use crate::score::Grade;
use crate::text_file::TextFile;

pub struct Worksheet {
    csv: CsvRows,
    columns: WorksheetColumns,
    participants: Vec<Participant>,
    dialect: CsvDialect,
    decimal_mark: char,
    outcome: Outcome,
}

struct Participant {
    row: usize,
    owner: RowOwner,
    grade: Option<Grade>,
    maximum: Grade,
}

/// What filling it in has done so far.
#[derive(Default)]
struct Outcome {
    written: Vec<(Identity, WrittenRow)>,
    /// Rows that had a grade of perim's, and now have none.
    cleared: Vec<Identity>,
    /// Rows that keep a grade of perim's, though no upload is theirs now.
    orphaned: Vec<Identity>,
    /// A row that was filled in before is different now.
    has_revision: bool,
    /// A row was given a grade that Moodle has a date for.
    has_dated_grade: bool,
}

/// Whose the grade in a row is.
#[derive(Clone, Copy)]
enum Author {
    Perim,
    Tutor(Grade),
    Unknown(Grade),
}

impl Worksheet {
    pub fn read(
        mut csv: CsvRows,
        columns: WorksheetColumns,
        file: &TextFile,
    ) -> Result<Self, LineError> {
        csv.square()?;
        let mut participants = Vec::new();
        let mut numbers = HashSet::new();
        for (index, row) in csv.rows.iter().enumerate().filter(|(_, row)| !row.is_blank()) {
            let fault = |key, column| (row.line, msg!(key, value = Arg::excerpt(row.cell(column))));
            let owner = owner(row, &columns)
                .ok_or_else(|| fault("gradebook-bad-identifier", columns.identifier))?;
            if !numbers.insert(owner.who.participant) {
                return Err(fault("gradebook-repeated", columns.identifier));
            }
            let maximum = Grade::in_cell(row.cell(columns.maximum)).filter(|it| !it.is_zero());
            let maximum = maximum.ok_or_else(|| fault("gradebook-bad-maximum", columns.maximum))?;
            participants.push(Participant {
                row: index,
                owner,
                grade: row.grade(columns.grade)?,
                maximum,
            });
        }
        // Every site reads a point. A comma is safe only if the site wrote one, not a spreadsheet.
        let has_commas = csv.rows.iter().any(|row| row.cell(columns.maximum).contains(','));
        let decimal_mark = if has_commas && csv.separator == b',' { ',' } else { '.' };
        let dialect = CsvDialect {
            separator: b',',
            has_byte_order_mark: file.has_byte_order_mark,
            has_crlf: file.text.contains("\r\n"),
        };
        Ok(Self { csv, columns, participants, dialect, decimal_mark, outcome: Outcome::default() })
    }

    pub fn owners(&self) -> Vec<&RowOwner> {
        self.participants.iter().map(|participant| &participant.owner).collect()
    }

    pub fn fill(&mut self, marks: &mut ClassMarks, history: GradeHistory, catalog: &Catalog) {
        let places = self.participants.iter().enumerate();
        let mut unfilled: HashMap<_, _> =
            places.map(|(place, it)| (it.owner.who.clone(), place)).collect();
        let mut doubtful = Vec::new();
        for index in 0..marks.students.len() {
            let row_match = marks.students[index].row_match.clone();
            if let RowMatch::Row(who) = &row_match
                && let Some(place) = unfilled.remove(who)
            {
                self.fill_row(place, index, marks, history, catalog);
                continue;
            }
            let flag = match row_match {
                RowMatch::Row(_) | RowMatch::NoRow => ReviewFlag::NotInWorksheet,
                RowMatch::Mismatch(who) => {
                    doubtful.push(who.clone());
                    ReviewFlag::NameMismatch(who)
                }
                RowMatch::Ambiguous(rows) => {
                    doubtful.extend(rows.clone());
                    ReviewFlag::AmbiguousRow(rows)
                }
            };
            marks.students[index].flags.push(flag);
        }
        for who in doubtful {
            if let Some(place) = unfilled.remove(&who) {
                self.withdraw(place, history);
            }
        }
        let mut absent = Vec::new();
        for Participant { row, owner: RowOwner { who, .. }, grade, .. } in &self.participants {
            if unfilled.contains_key(who) {
                if RowHistory::of(who, self.comment(*row), history).wrote_grade(*grade) {
                    self.outcome.orphaned.push(who.clone());
                }
                absent.push(who.clone());
            }
        }
        marks.set_absent(absent);
    }

    fn fill_row(
        &mut self,
        place: usize,
        index: usize,
        marks: &mut ClassMarks,
        history: GradeHistory,
        catalog: &Catalog,
    ) {
        let Participant { row, grade: found, maximum, .. } = self.participants[place];
        let who = self.participants[place].owner.who.clone();
        let old_comment = self.comment(row).to_owned();
        let past = RowHistory::of(&who, &old_comment, history);
        let student = &marks.students[index];
        let computed = (!student.is_held()).then(|| maximum.times(student.earned));
        // Moodle shows the comment as HTML.
        let text =
            computed.map(|_| escape_html(&comment(marks, student, catalog))).unwrap_or_default();
        // perim never writes a grade without a comment, where there is room for one.
        let has_no_comment = self.columns.comments.is_some() && old_comment.is_empty();
        let author = match found {
            Some(_) if found == computed || past.wrote_grade(found) => Author::Perim,
            Some(grade) if past.is_known() || has_no_comment => Author::Tutor(grade),
            Some(grade) => Author::Unknown(grade),
            None => Author::Perim,
        };
        let student = &mut marks.students[index];
        if let Author::Tutor(grade) | Author::Unknown(grade) = author {
            student.overridden = Some(grade.rescaled(maximum, marks.out_of));
            if self.decimal_mark == '.' {
                let cell = &mut self.csv.rows[row].cells[self.columns.grade];
                *cell = cell.replace(',', ".");
            }
        }
        let mut grade_sum = ShortChecksum::of_grade(&who, computed);
        let mut record = WrittenRow { grade: computed, comment: String::new() };
        match author {
            Author::Perim => self.write_grade(place, computed),
            Author::Tutor(_) => {
                // The last grade stays on record, as the one that the tutor's was weighed against.
                if let Some(last) = past.grade().filter(|&last| last != grade_sum) {
                    student.flags.push(ReviewFlag::ChangedSinceOverride);
                    grade_sum = last;
                    record.grade = past.recorded_grade();
                }
            }
            Author::Unknown(_) => {
                student.flags.push(ReviewFlag::WhoseGrade);
                return;
            }
        }
        if ["", &text].contains(&&*old_comment) || past.wrote_comment(&old_comment) {
            if !text.is_empty() {
                let stamp = Stamp { grade: grade_sum, comment: ShortChecksum::of_comment(&text) };
                record.comment = format!("{text} {stamp}");
            }
            self.write_comment(row, record.comment.clone());
        } else {
            self.write_comment(row, past.restamped(&old_comment, grade_sum));
        }
        let is_revised = found != computed || self.comment(row) != old_comment;
        self.outcome.has_revision |= past.is_known() && is_revised;
        let date = self.columns.modified.map_or("", |column| self.csv.rows[row].cell(column));
        self.outcome.has_dated_grade |= is_revised && !matches!(date, "" | "-");
        self.outcome.written.push((who, record));
    }

    /// Takes perim's own cells out of a row that may have got them from someone else's work.
    fn withdraw(&mut self, place: usize, history: GradeHistory) {
        let Participant { row, grade, .. } = self.participants[place];
        let who = self.participants[place].owner.who.clone();
        let old_comment = self.comment(row).to_owned();
        let past = RowHistory::of(&who, &old_comment, history);
        if !past.wrote_grade(grade) {
            return;
        }
        self.write_grade(place, None);
        let kept = match past.wrote_comment(&old_comment) {
            true => String::new(),
            false => past.restamped(&old_comment, ShortChecksum::of_grade(&who, None)),
        };
        self.write_comment(row, kept);
        self.outcome.written.push((who, WrittenRow::default()));
    }

    fn comment(&self, row: usize) -> &str {
        self.columns.comments.map_or("", |column| self.csv.rows[row].cell(column))
    }

    fn write_comment(&mut self, row: usize, comment: String) {
        if let Some(column) = self.columns.comments
            && self.comment(row) != comment
        {
            self.csv.rows[row].cells[column] = comment;
        }
    }

    fn write_grade(&mut self, place: usize, grade: Option<Grade>) {
        let participant = &self.participants[place];
        if participant.grade.is_some() && grade.is_none() {
            self.outcome.cleared.push(participant.owner.who.clone());
        }
        let text = grade.map(|grade| grade.written(self.decimal_mark));
        self.csv.rows[participant.row].cells[self.columns.grade] = text.unwrap_or_default();
    }

    /// What the tutor must know before uploading it.
    pub fn notes(&self, marks: &ClassMarks) -> Vec<Message> {
        let mut notes = Vec::new();
        if let Some(other) = self.participants.iter().find(|it| it.maximum != marks.out_of) {
            notes.push(msg!("mark-scaled", max = other.maximum));
        }
        if self.columns.modified.is_none() {
            notes.push(msg!("mark-no-dates"));
        }
        let label = self.columns.site.overwrite_box();
        // Moodle's importer reads dates only in English, and takes any other for long ago.
        if self.outcome.has_dated_grade && self.columns.site != SiteLanguage::English {
            notes.push(msg!("mark-tick-for-dates", label));
        } else if self.outcome.has_revision {
            notes.push(msg!("mark-tick-for-revision", label));
        }
        let names = |rows: &[Identity]| Arg::list(rows.iter().map(|who| marks.label(who)));
        if !self.outcome.cleared.is_empty() {
            notes.push(msg!("mark-cleared", names = names(&self.outcome.cleared)));
        }
        if !self.outcome.orphaned.is_empty() {
            notes.push(msg!("mark-orphaned", names = names(&self.outcome.orphaned)));
        }
        notes
    }

    /// The file's content, and what is to be recorded once it is saved.
    pub fn finish(self) -> (Vec<u8>, Vec<(Identity, WrittenRow)>) {
        let rows = self.csv.rows.into_iter().filter(|row| !row.is_blank()).map(|row| row.cells);
        (self.dialect.write([self.csv.header].into_iter().chain(rows)), self.outcome.written)
    }
}

/// `None` if the identifier does not end in a number.
fn owner(row: &CsvRow, columns: &WorksheetColumns) -> Option<RowOwner> {
    let filled = |column: Option<usize>| Some(row.cell(column?)).filter(|cell| !cell.is_empty());
    let identifier = row.cell(columns.identifier);
    let hidden_name = identifier.trim_end_matches(|c: char| c.is_ascii_digit());
    let participant = Some(identifier[hidden_name.len()..].parse().ok()?);
    let name = filled(columns.name).unwrap_or(identifier);
    // Where the header of the names is not known, Moodle has them next to the identifiers.
    let full_name = row.cell(columns.name.unwrap_or(columns.identifier + 1));
    Some(RowOwner {
        who: Identity { name: name.to_owned(), participant },
        names: [full_name, hidden_name]
            .into_iter()
            .filter(|it| !it.is_empty())
            .map(str::to_owned)
            .collect(),
        team: filled(columns.group).map(str::to_owned),
    })
}
