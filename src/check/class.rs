//! A class's verdicts: as a table, as JSON, and as the CSV of `--report`.

use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};

use perim_api::{Arg, Cell, View, msg, refuse};
use perim_judge::{OpenWordings, Result, Stop, Verdict};
use perim_mark::{OutputFolder, inert};
use serde::Serialize;

use super::ruling::Ruling;

const COLUMNS: [&str; 6] = ["submission", "verdict", "cases", "input", "expected", "actual"];

pub fn data<'a>(rulings: &'a [Ruling], open: &'a OpenWordings) -> impl Serialize {
    #[derive(Serialize)]
    struct Class<T, W> {
        passed: usize,
        submissions: Vec<T>,
        wordings: Vec<W>,
    }
    Class {
        passed: passed(rulings),
        submissions: rulings.iter().map(|r| r.data(true)).collect(),
        wordings: open.data().collect(),
    }
}

fn passed(rulings: &[Ruling]) -> usize {
    rulings.iter().filter(|ruling| ruling.passed()).count()
}

pub fn draw(rulings: &[Ruling], open: &OpenWordings, view: &mut View) {
    let headings = ["class-submission", "class-verdict", "class-cases", "class-input"];
    let rows = rulings.iter().map(|Ruling { name, report, .. }| {
        let tone = report.verdict.tone();
        let input = report.counterexample().into_iter().flat_map(|evidence| evidence.input.lines());
        let error = report.error.iter().flat_map(|error| error.lines().next());
        [
            name.into(),
            Cell::toned(tone, msg!(format!("verdict-{}", report.verdict.id()))),
            Cell::right(report.cases),
            Arg::excerpt(&input.chain(error).collect::<Vec<_>>().join(" / ")).into(),
        ]
    });
    view.headed_table(headings.map(|key| msg!(key)), rows);
    view.end_line().say(msg!("class-total", passed = passed(rulings), total = rulings.len()));
    if let Some(command) = rulings.iter().find_map(|ruling| ruling.repeat.as_ref()) {
        view.say(msg!("class-details", command));
    }
    open.draw(view);
}

/// The CSV report. It is opened before judging, so that a bad path does not waste the wait.
pub struct MarkSheet(PathBuf);

impl MarkSheet {
    pub fn open(path: &Path) -> Result<Self> {
        let sheet = Self(path.to_owned());
        sheet.folder()?;
        File::options()
            .create(true)
            .append(true)
            .open(path)
            .map_err(|error| sheet.failed(&error))?;
        Ok(sheet)
    }

    pub fn write(self, rulings: &[Ruling]) -> Result<()> {
        let row = |Ruling { name, report, .. }: &Ruling| {
            let details = report.evidence.as_ref().map(|e| [&*e.input, &e.expected, &e.actual]);
            let details = details.unwrap_or(["", "", report.error.as_deref().unwrap_or("")]);
            let summary = [name, report.verdict.id(), &report.cases.to_string()];
            summary.into_iter().chain(details).map(inert).collect()
        };
        let bytes = csv_of(rulings.iter().map(row)).map_err(|error| self.failed(&error))?;
        self.folder()?.record(&self.0, &bytes);
        fs::write(&self.0, bytes).map_err(|error| self.failed(&error))
    }

    /// Refuses a path that holds anything but a report as perim wrote it.
    fn folder(&self) -> Result<OutputFolder> {
        let folder = OutputFolder::holding(&self.0);
        match folder.may_replace(&self.0, is_report).map_err(|error| self.failed(&error))? {
            true => Ok(folder),
            false => {
                Err(Stop::Unavailable(refuse!("not-a-report", path = self.0.display().to_string())))
            }
        }
    }

    fn failed(&self, error: &io::Error) -> Stop {
        Stop::io("report-failed", &self.0, error)
    }
}

fn csv_of(rows: impl IntoIterator<Item = Vec<String>>) -> io::Result<Vec<u8>> {
    // Without this mark, Excel reads accented names in a legacy encoding.
    let mut sheet = csv::Writer::from_writer(Vec::from("\u{feff}"));
    sheet.write_record(COLUMNS)?;
    for row in rows {
        sheet.write_record(row)?;
    }
    sheet.into_inner().map_err(csv::IntoInnerError::into_error)
}

/// Whether perim could have written exactly these bytes.
fn is_report(bytes: &[u8]) -> bool {
    let is_ours = |row: &Vec<String>| {
        matches!(&row[..], [_, verdict, cases, ..]
            if serde_json::from_value::<Verdict>(verdict.as_str().into()).is_ok() && cases.parse::<usize>().is_ok())
    };
    let rows = csv::Reader::from_reader(bytes).into_deserialize().map_while(Result::ok);
    csv_of(rows.take_while(is_ours)).is_ok_and(|again| again == bytes)
}
