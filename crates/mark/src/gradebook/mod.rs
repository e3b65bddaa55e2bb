//! The file of grades: Moodle's grading worksheet, or a plain table. A grade that the tutor has
//! typed into either one stands.

mod columns;
mod history;
mod matching;
mod rows;
mod table;
mod worksheet;

use std::path::Path;

use perim_api::host::Catalog;
use perim_api::{Message, refuse};
use perim_judge::{JudgeError, Result};

use crate::identity::{Identity, RowMatch};
use crate::marks::ClassMarks;
use crate::roster::Roster;
use crate::text_file::TextFile;
pub use columns::ColumnName;
pub use history::GradeHistory;
use history::WrittenRow;
pub use rows::CsvDialect;
use rows::CsvRows;
use table::PlainTable;
use worksheet::Worksheet;

const MAX_FILE_MIB: u64 = 32;

pub struct Gradebook(Layout);

enum Layout {
    Moodle(Box<Worksheet>),
    Plain(PlainTable),
}

/// The new content of the file.
pub struct FilledGradebook {
    pub bytes: Vec<u8>,
    /// For the tutor, once it is saved.
    pub notes: Vec<Message>,
    written: Vec<(Identity, WrittenRow)>,
}

impl Gradebook {
    /// A file that is missing or empty becomes a plain table. Any that is neither kind is refused.
    pub fn read(path: &Path, names: &[ColumnName]) -> Result<Self> {
        if !path.exists() || path.metadata().is_ok_and(|file| file.is_file() && file.len() == 0) {
            return Ok(Self(Layout::Plain(PlainTable::default())));
        }
        let file = TextFile::read(path, MAX_FILE_MIB)?;
        let shown = path.display().to_string();
        let fault = |(line, cause): (u64, Message)| {
            JudgeError::Unavailable(refuse!("bad-gradebook", path = &shown, line, cause))
        };
        let rows = CsvRows::parse(&file.text);
        if PlainTable::recognises(&rows) {
            return Ok(Self(Layout::Plain(PlainTable::read(rows).map_err(fault)?)));
        }
        let columns = columns::locate(&rows, names).map_err(|(column, key)| {
            JudgeError::Unavailable(refuse!("not-a-gradebook", path = &shown, column, key))
        })?;
        let worksheet = Worksheet::read(rows, columns, &file).map_err(fault)?;
        Ok(Self(Layout::Moodle(Box::new(worksheet))))
    }

    /// Finds each student's row, and the members of each team. Refuses the worksheet at `path` if
    /// it has none of them.
    pub fn match_rows(&self, roster: &mut Roster, path: &Path) -> Result<()> {
        let Layout::Moodle(worksheet) = &self.0 else { return Ok(()) };
        let students = matching::match_rows(&roster.students, &worksheet.owners());
        if students.iter().all(|it| matches!(it.row_match, RowMatch::NoRow | RowMatch::Mismatch(_)))
        {
            let path = path.display().to_string();
            return Err(JudgeError::Unavailable(refuse!("other-worksheet", path)));
        }
        roster.replace_students(students);
        Ok(())
    }

    /// Tells `marks` of the tutor's grades and of who sent nothing, and writes the rest in.
    pub fn fill(
        self,
        marks: &mut ClassMarks,
        history: GradeHistory,
        catalog: &Catalog,
    ) -> FilledGradebook {
        match self.0 {
            Layout::Plain(table) => FilledGradebook {
                bytes: table.fill(marks, catalog),
                notes: Vec::new(),
                written: Vec::new(),
            },
            Layout::Moodle(mut worksheet) => {
                worksheet.fill(marks, history, catalog);
                let notes = worksheet.notes(marks);
                let (bytes, written) = worksheet.finish();
                FilledGradebook { bytes, notes, written }
            }
        }
    }
}

impl FilledGradebook {
    /// Call once the file is saved, so that the next run can tell these grades from the tutor's.
    pub fn remember(&self, history: GradeHistory) {
        for (who, row) in &self.written {
            history.keep(who, row);
        }
    }
}
