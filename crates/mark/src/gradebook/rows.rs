//! The cells of a CSV file, however a spreadsheet saved it.

use perim_api::{Arg, Message, fold, msg};

use crate::score::Grade;

/// A line of the file, and what is wrong with it.
pub type LineError = (u64, Message);

#[derive(Default)]
pub struct CsvRows {
    pub separator: u8,
    pub header: Vec<String>,
    pub rows: Vec<CsvRow>,
}

pub struct CsvRow {
    pub line: u64,
    pub cells: Vec<String>,
}

impl CsvRows {
    /// The separator is whichever splits the header most.
    pub fn parse(text: &str) -> Self {
        let records = |separator| {
            let mut builder = csv::ReaderBuilder::new();
            let reader = builder.delimiter(separator).has_headers(false).flexible(true);
            let rows =
                reader.from_reader(text.as_bytes()).into_records().flatten().map(|record| CsvRow {
                    line: record.position().map_or(1, csv::Position::line),
                    cells: record.iter().map(str::to_owned).collect(),
                });
            // Excel takes its separator from a first line such as `sep=;`.
            rows.skip_while(|row| row.is_blank() || row.cell(0).starts_with("sep="))
        };
        let width = |&separator: &u8| records(separator).next().map_or(0, |row| row.cells.len());
        let separator = [b'\t', b';', b','].into_iter().max_by_key(width).unwrap_or(b',');
        let mut rows = records(separator);
        Self {
            separator,
            header: rows.next().map(|row| row.cells).unwrap_or_default(),
            rows: rows.collect(),
        }
    }

    /// The first column with one of these headers, whatever its case and accents.
    pub fn column(&self, names: &[impl AsRef<str>]) -> Option<usize> {
        let names: Vec<_> = names.iter().map(|name| fold(name.as_ref())).collect();
        self.header.iter().position(|header| names.contains(&fold(header)))
    }

    /// Gives each row the header's width. A wider one has its cells in the wrong columns.
    pub fn square(&mut self) -> Result<(), LineError> {
        let wanted = self.header.len();
        for row in &mut self.rows {
            if row.cells.iter().skip(wanted).any(|cell| !cell.trim().is_empty()) {
                return Err((
                    row.line,
                    msg!("gradebook-wide-row", found = row.cells.len(), wanted),
                ));
            }
            row.cells.resize(wanted, String::new());
        }
        Ok(())
    }
}

impl CsvRow {
    pub fn is_blank(&self) -> bool {
        self.cells.iter().all(|cell| cell.trim().is_empty())
    }

    pub fn cell(&self, column: usize) -> &str {
        self.cells.get(column).map_or("", |cell| cell.trim())
    }

    pub fn grade(&self, column: usize) -> Result<Option<Grade>, LineError> {
        let text = self.cell(column);
        if matches!(text, "" | "-") {
            return Ok(None);
        }
        let fault = || (self.line, msg!("gradebook-bad-grade", value = Arg::excerpt(text)));
        Grade::in_cell(text).map(Some).ok_or_else(fault)
    }
}

pub struct CsvDialect {
    pub separator: u8,
    pub has_byte_order_mark: bool,
    pub has_crlf: bool,
}

impl CsvDialect {
    pub fn write(&self, rows: impl IntoIterator<Item = Vec<String>>) -> Vec<u8> {
        let start = if self.has_byte_order_mark { "\u{feff}" } else { "" };
        let end = if self.has_crlf { csv::Terminator::CRLF } else { csv::Terminator::Any(b'\n') };
        let mut builder = csv::WriterBuilder::new();
        let mut writer = builder
            .delimiter(self.separator)
            .terminator(end)
            .flexible(true)
            .from_writer(Vec::from(start));
        // Writing to memory cannot fail.
        for row in rows {
            _ = writer.write_record(row);
        }
        writer.into_inner().unwrap_or_default()
    }
}
