//! The file of grades: Moodle's grading worksheet, or a plain table. A grade that the tutor has
//! typed into either one stands.

mod rows;
mod table;
mod worksheet;

use std::path::Path;

use perim_api::host::Catalog;
use perim_api::{Message, msg, refuse};
use perim_judge::{Result, Stop};

use crate::marks::ClassMarks;
use crate::memory::{Digest, ResultCache};
use crate::roster::Roster;
use crate::text_file::TextFile;
use rows::CsvRows;
use table::PlainTable;
pub use worksheet::ColumnName;
use worksheet::{Worksheet, WrittenRow};

const MAX_FILE_MIB: u64 = 32;

pub struct Gradebook(Layout);

enum Layout {
    Moodle(Worksheet),
    Plain(PlainTable),
}

/// The new content of the file.
pub struct FilledGradebook {
    pub bytes: Vec<u8>,
    /// For the tutor, once it is saved.
    pub notes: Vec<Message>,
    written: Vec<(Digest, WrittenRow)>,
}

impl Gradebook {
    /// A file that is missing or empty becomes a plain table. Any that is neither kind is refused.
    pub fn read(path: &Path, names: &[ColumnName], roster: &Roster) -> Result<Self> {
        if !path.exists() || path.metadata().is_ok_and(|file| file.is_file() && file.len() == 0) {
            return Ok(Self(Layout::Plain(PlainTable::default())));
        }
        let (file, shown) = (TextFile::read(path, MAX_FILE_MIB)?, path.display().to_string());
        let fault = |(line, cause): (u64, Message)| {
            Stop::Unavailable(refuse!("bad-gradebook", path = &shown, line, cause))
        };
        let rows = CsvRows::parse(&file.text);
        if PlainTable::recognises(&rows) {
            return Ok(Self(Layout::Plain(PlainTable::read(rows).map_err(fault)?)));
        }
        let columns = worksheet::locate(&rows, names).map_err(|(column, key)| {
            Stop::Unavailable(refuse!("not-a-gradebook", path = &shown, column, key))
        })?;
        let worksheet = Worksheet::read(rows, columns, &file).map_err(fault)?;
        if worksheet
            .seats(roster.students.iter().map(|student| &student.who))
            .iter()
            .all(Option::is_none)
        {
            return Err(Stop::Unavailable(refuse!("other-worksheet", path = shown)));
        }
        Ok(Self(Layout::Moodle(worksheet)))
    }

    /// Tells `marks` of the tutor's grades and of who sent nothing, and writes the rest in.
    pub fn fill(
        self,
        marks: &mut ClassMarks,
        memory: &ResultCache,
        catalog: &Catalog,
    ) -> FilledGradebook {
        match self.0 {
            Layout::Plain(table) => {
                let (notes, written) = Default::default();
                FilledGradebook { bytes: table.fill(marks, catalog), notes, written }
            }
            Layout::Moodle(mut worksheet) => {
                let written = worksheet.fill(marks, memory, catalog);
                let other_scale = worksheet.other_maximum(marks.out_of);
                let mut notes = Vec::from_iter(other_scale.map(|max| msg!("mark-scaled", max)));
                notes.extend(worksheet.lacks_dates().then(|| msg!("mark-no-dates")));
                FilledGradebook { bytes: worksheet.into_bytes(), notes, written }
            }
        }
    }
}

impl FilledGradebook {
    /// Call once the file is saved, so that the next run can tell these grades from the tutor's.
    pub fn remember(&self, memory: &ResultCache) {
        self.written.iter().for_each(|(key, row)| memory.keep(*key, row));
    }
}
