//! Moodle's grading worksheet. Only its grades and its comments are written.

use std::collections::HashMap;

use perim_api::host::Catalog;
use perim_api::{Arg, Refusal, fold, msg, refuse};
use serde::{Deserialize, Serialize};

use super::rows::{CsvDialect, CsvRows, LineFault};
use crate::escape::escape_html;
use crate::feedback::comment;
use crate::marks::{ClassMarks, ReviewFlag};
use crate::memory::{Digest, ResultCache};
use crate::roster::Identity;
use crate::score::Grade;
use crate::text_file::TextFile;

/// A column's key in `--columns`, and its headers on English and Portuguese sites.
type Role = (&'static str, &'static [&'static str]);

const IDENTIFIER: Role = ("identifier", &["Identifier", "Identificador"]);
const NAME: Role = ("name", &["Full name", "Nome completo"]);
const GRADE: Role = ("grade", &["Grade", "Nota"]);
const MAXIMUM: Role = ("maximum", &["Maximum Grade", "Nota máxima"]);
const COMMENTS: Role = ("comments", &["Feedback comments", "Comentários de feedback"]);
const MODIFIED: Role = ("modified", &["Last modified (grade)", "Última modificação (nota)"]);
const ROLES: [Role; 6] = [IDENTIFIER, NAME, GRADE, MAXIMUM, COMMENTS, MODIFIED];

/// The header that the tutor's site gives a column.
#[derive(Clone)]
pub struct ColumnName {
    key: &'static str,
    header: String,
}

impl ColumnName {
    /// Reads `KEY=HEADER`.
    pub fn parse(text: &str) -> Result<Self, Refusal> {
        let keys = ROLES.map(|(key, _)| key);
        let name = text.split_once('=').and_then(|(typed, header)| {
            let key = keys.into_iter().find(|key| *key == fold(typed))?;
            Some(Self { key, header: header.to_owned() })
        });
        let refusal = || refuse!("bad-columns", text = Arg::excerpt(text), keys = Arg::list(keys));
        name.ok_or_else(|| refusal().not_understood())
    }
}

pub struct WorksheetColumns {
    identifier: usize,
    grade: usize,
    maximum: usize,
    name: Option<usize>,
    comments: Option<usize>,
    modified: Option<usize>,
}

/// Fails with the header and the key of a column that is needed or was named, and is not there.
pub fn locate(
    rows: &CsvRows,
    names: &[ColumnName],
) -> Result<WorksheetColumns, (String, &'static str)> {
    let find = |(key, usual): Role| match names.iter().rfind(|name| name.key == key) {
        Some(name) => rows.column(&[&name.header]).map(Some).ok_or((name.header.clone(), key)),
        None => Ok(rows.column(usual)),
    };
    let need = |role: Role| find(role)?.ok_or((role.1[0].to_owned(), role.0));
    Ok(WorksheetColumns {
        identifier: need(IDENTIFIER)?,
        grade: need(GRADE)?,
        maximum: need(MAXIMUM)?,
        name: find(NAME)?,
        comments: find(COMMENTS)?,
        modified: find(MODIFIED)?,
    })
}

pub struct Worksheet {
    csv: CsvRows,
    columns: WorksheetColumns,
    participants: Vec<Participant>,
    dialect: CsvDialect,
    decimal_mark: char,
}

struct Participant {
    row: usize,
    who: Identity,
    grade: Option<Grade>,
    maximum: Grade,
}

/// What perim last made of a row. The worksheet has no room to say which cells are perim's.
#[derive(Default, Serialize, Deserialize)]
pub struct WrittenRow {
    grade: Option<Grade>,
    comment: String,
}

impl Worksheet {
    pub fn read(
        mut csv: CsvRows,
        columns: WorksheetColumns,
        file: &TextFile,
    ) -> Result<Self, LineFault> {
        csv.square()?;
        let (mut participants, mut lines) = (Vec::new(), HashMap::new());
        for (index, row) in csv.rows.iter().enumerate().filter(|(_, row)| !row.is_blank()) {
            let identifier = row.cell(columns.identifier);
            let fault = |key| (row.line, msg!(key, value = Arg::excerpt(identifier)));
            let digits = identifier.rsplit(|c: char| !c.is_ascii_digit()).next();
            let number = digits.and_then(|digits| digits.parse().ok());
            let number = number.ok_or_else(|| fault("gradebook-bad-identifier"))?;
            if lines.insert(number, row.line).is_some() {
                return Err(fault("gradebook-repeated"));
            }
            let maximum = Grade::parse_maximum(row.cell(columns.maximum)).map_err(|_| {
                (
                    row.line,
                    msg!("gradebook-bad-maximum", value = Arg::excerpt(row.cell(columns.maximum))),
                )
            })?;
            let name = columns.name.map(|column| row.cell(column)).filter(|name| !name.is_empty());
            let who =
                Identity { name: name.unwrap_or(identifier).to_owned(), participant: Some(number) };
            participants.push(Participant {
                row: index,
                who,
                grade: row.grade(columns.grade)?,
                maximum,
            });
        }
        // Every site reads a point. A comma is safe only if the site wrote one, not a spreadsheet.
        let has_commas = csv.rows.iter().any(|row| row.cell(columns.maximum).contains(','));
        let decimal_mark = if has_commas && csv.separator == b',' { ',' } else { '.' };
        let (has_byte_order_mark, has_crlf) =
            (file.has_byte_order_mark, file.text.contains("\r\n"));
        let dialect = CsvDialect { separator: b',', has_byte_order_mark, has_crlf };
        Ok(Self { csv, columns, participants, dialect, decimal_mark })
    }

    /// Each student's place among the participants: by number, or else by a name that only one has.
    pub fn seats<'a>(
        &self,
        class: impl Iterator<Item = &'a Identity> + Clone,
    ) -> Vec<Option<usize>> {
        let (mut by_number, mut by_name) = (HashMap::new(), HashMap::new());
        for (seat, Participant { who, .. }) in self.participants.iter().enumerate() {
            by_number.insert(who.participant, seat);
            by_name.entry(who.folded_name()).and_modify(|seat| *seat = None).or_insert(Some(seat));
        }
        let mut seats: Vec<_> =
            class.clone().map(|who| by_number.remove(&who.participant)).collect();
        for (seat, who) in seats.iter_mut().zip(class).filter(|(_, who)| who.participant.is_none())
        {
            let named = by_name.get(&who.folded_name()).copied().flatten();
            *seat =
                named.and_then(|seat| by_number.remove(&self.participants[seat].who.participant));
        }
        seats
    }

    pub fn fill(
        &mut self,
        marks: &mut ClassMarks,
        memory: &ResultCache,
        catalog: &Catalog,
    ) -> Vec<(Digest, WrittenRow)> {
        let seats = self.seats(marks.students.iter().map(|student| &student.who));
        let (mut written, mut has_sent) = (Vec::new(), vec![false; self.participants.len()]);
        for (index, seat) in seats.into_iter().enumerate() {
            let Some(seat) = seat else {
                marks.students[index].flags.push(ReviewFlag::NotInWorksheet);
                continue;
            };
            has_sent[seat] = true;
            let Participant { row, ref who, grade: found, maximum } = self.participants[seat];
            let key = Digest::of(("worksheet", who.participant, who.folded_name()));
            let mut last: WrittenRow = memory.recall(key).unwrap_or_default();
            let (student, cells) = (&mut marks.students[index], &mut self.csv.rows[row].cells);
            let computed = (!student.is_held()).then(|| maximum.times(student.earned));
            match found.filter(|_| found != last.grade && found != computed) {
                Some(tutors) => {
                    student.overridden = Some(tutors.share_of(maximum));
                    let has_changed = last.grade.is_some() && last.grade != computed;
                    student.flags.extend(has_changed.then_some(ReviewFlag::ChangedSinceOverride));
                    if self.decimal_mark == '.' {
                        cells[self.columns.grade] = cells[self.columns.grade].replace(',', ".");
                    }
                }
                None => {
                    let grade = computed.map(|grade| grade.written(self.decimal_mark));
                    (cells[self.columns.grade], last.grade) = (grade.unwrap_or_default(), computed);
                }
            }
            if let Some(cell) = self.columns.comments.map(|column| &mut cells[column]) {
                // Moodle shows the comment as HTML.
                let ours =
                    computed.map(|_| escape_html(&comment(marks, &marks.students[index], catalog)));
                let ours = ours.unwrap_or_default();
                if ["", &last.comment, &ours].contains(&cell.trim()) {
                    (*cell, last.comment) = (ours.clone(), ours);
                }
            }
            written.push((key, last));
        }
        let absent = self.participants.iter().zip(has_sent).filter(|(_, has_sent)| !has_sent);
        marks.absent = absent.map(|(participant, _)| participant.who.name.clone()).collect();
        written
    }

    pub fn other_maximum(&self, out_of: Grade) -> Option<Grade> {
        self.participants.iter().map(|it| it.maximum).find(|&maximum| maximum != out_of)
    }

    /// Moodle's importer wants that column.
    pub fn lacks_dates(&self) -> bool {
        self.columns.modified.is_none()
    }

    pub fn into_bytes(self) -> Vec<u8> {
        let rows = self.csv.rows.into_iter().filter(|row| !row.is_blank()).map(|row| row.cells);
        self.dialect.write([self.csv.header].into_iter().chain(rows))
    }
}
