//! A plain table of grades, for the language's own Excel. A grade that differs from perim's, in
//! the column beside it, is the tutor's. Columns and rows that the tutor added are kept.

use std::collections::HashMap;

use perim_api::host::Catalog;
use perim_api::{Arg, Lang, msg};

use super::rows::{CsvDialect, CsvRows, LineError};
use crate::escape::inert;
use crate::identity::{Identity, as_typed};
use crate::marks::ClassMarks;
use crate::review::ReviewFlag;
use crate::score::Grade;

/// In English and in Portuguese, since a table must be read in a language other than the run's.
type Headers = [&'static str; 2];

const NAME: Headers = ["Name", "Nome"];
const PARTICIPANT: Headers = ["Participant", "Participante"];
const GRADE: Headers = ["Grade", "Nota"];
const COMPUTED: Headers = ["Grade by perim", "Nota do perim"];
const REVIEW: Headers = ["To review", "A conferir"];
const FIRST_COLUMNS: [Headers; 5] = [NAME, PARTICIPANT, GRADE, COMPUTED, REVIEW];

#[derive(Default)]
pub struct PlainTable {
    added_headers: Vec<String>,
    rows: Vec<Option<TableRow>>,
    places: HashMap<(String, Option<u64>), usize>,
}

struct TableRow {
    who: Identity,
    grade: Option<Grade>,
    computed: Option<Grade>,
    added: Vec<String>,
}

/// `Q1: title`.
fn is_question(header: &str) -> bool {
    let number = header.strip_prefix('Q').and_then(|rest| rest.split_once(": "));
    number.is_some_and(|(number, _)| number.parse::<usize>().is_ok())
}

impl PlainTable {
    pub fn recognises(csv: &CsvRows) -> bool {
        [NAME, GRADE, COMPUTED].iter().all(|headers| csv.column(headers).is_some())
    }

    pub fn read(mut csv: CsvRows) -> Result<Self, LineError> {
        csv.square()?;
        // A column that is not there reads as blank.
        let own = FIRST_COLUMNS.map(|headers| csv.column(&headers).unwrap_or(usize::MAX));
        let [name, participant, grade, computed, _] = own;
        let is_added = |column: &usize| !own.contains(column) && !is_question(&csv.header[*column]);
        let added: Vec<_> = (0..csv.header.len()).filter(is_added).collect();
        let added_of =
            |cells: &[String]| added.iter().map(|&column| cells[column].clone()).collect();
        let mut table = Self { added_headers: added_of(&csv.header), ..Self::default() };
        for row in csv.rows.iter().filter(|row| !row.is_blank()) {
            let who = Identity {
                name: row.cell(name).to_owned(),
                participant: whole_number(row.cell(participant)),
            };
            if !who.name.is_empty() && table.places.insert(key(&who), table.rows.len()).is_some() {
                return Err((
                    row.line,
                    msg!("gradebook-repeated", value = Arg::excerpt(&who.name)),
                ));
            }
            let grade = row.grade(grade)?;
            let computed = row.grade(computed)?;
            table.rows.push(Some(TableRow { who, grade, computed, added: added_of(&row.cells) }));
        }
        Ok(table)
    }

    pub fn fill(mut self, marks: &mut ClassMarks, catalog: &Catalog) -> Vec<u8> {
        let is_portuguese = catalog.lang() == Lang::PtBr;
        let (separator, decimal_mark) = if is_portuguese { (b';', ',') } else { (b',', '.') };
        let cell =
            |grade: Option<Grade>| grade.map_or(String::new(), |it| it.written(decimal_mark));
        let number = |who: &Identity| who.participant.map_or(String::new(), |it| it.to_string());
        let first = FIRST_COLUMNS.map(|headers| headers[usize::from(is_portuguese)].to_owned());
        let questions = marks
            .questions
            .iter()
            .zip(1..)
            .map(|(question, n)| inert(&format!("Q{n}: {}", question.title)));
        let mut rows =
            vec![[first.into(), questions.collect(), self.added_headers.clone()].concat()];
        for index in 0..marks.students.len() {
            let student = &mut marks.students[index];
            let old =
                self.places.get(&key(&student.who)).and_then(|&place| self.rows[place].take());
            let computed = (!student.is_held()).then(|| marks.out_of.times(student.earned));
            let tutors =
                old.as_ref().and_then(|old| old.grade.filter(|_| old.grade != old.computed));
            student.overridden = tutors;
            if tutors.is_some() && old.as_ref().is_some_and(|old| old.computed != computed) {
                student.flags.push(ReviewFlag::ChangedSinceOverride);
            }
            let student = &marks.students[index];
            let review = student.open_flags().map(|it| catalog.text(&marks.explain(student, it)));
            let review = inert(&review.collect::<Vec<_>>().join(" "));
            let first = [
                inert(&student.who.name),
                number(&student.who),
                cell(tutors.or(computed)),
                cell(computed),
                review,
            ];
            let points = student.answers.iter().enumerate();
            let points = points.map(|(question, answer)| {
                cell(computed.map(|_| marks.points(question, answer.score)))
            });
            let added = old.map_or(vec![String::new(); self.added_headers.len()], |old| old.added);
            rows.push([first.into(), points.collect(), added].concat());
        }
        let mut absent = Vec::new();
        for TableRow { who, grade, computed, added } in self.rows.into_iter().flatten() {
            let review = catalog.text(&msg!("mark-absent"));
            let first = [inert(&who.name), number(&who), cell(grade), cell(computed), review];
            rows.push([first.into(), vec![String::new(); marks.questions.len()], added].concat());
            if !who.name.is_empty() {
                absent.push(who);
            }
        }
        marks.set_absent(absent);
        // Without the mark, Excel reads accented names in a legacy encoding.
        CsvDialect { separator, has_byte_order_mark: true, has_crlf: true }.write(rows)
    }
}

/// A spreadsheet may show 101 as `101.0` or `101,00`.
fn whole_number(cell: &str) -> Option<u64> {
    match cell.split_once(['.', ',']) {
        Some((whole, "0" | "00")) => whole.parse().ok(),
        _ => cell.parse().ok(),
    }
}

/// By the name as it is written in a cell.
fn key(who: &Identity) -> (String, Option<u64>) {
    (inert(as_typed(&who.name).trim()).trim_start_matches('\'').to_owned(), who.participant)
}
