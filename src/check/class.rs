//! A class's verdicts: as a table, as JSON, and as the CSV of `--report`.

use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};

use perim_api::{Arg, Cell, View, msg, refuse};
use perim_judge::{JudgeError, OpenWordings, Result, Verdict, io_error};
use perim_mark::{CsvDialect, OutputFolder, inert};
use serde::Serialize;

use super::result::CheckResult;

const COLUMNS: [&str; 6] = ["submission", "verdict", "cases", "input", "expected", "actual"];

pub fn data<'a>(results: &'a [CheckResult], open: &'a OpenWordings) -> impl Serialize {
    #[derive(Serialize)]
    struct Class<T, W> {
        passed: usize,
        submissions: Vec<T>,
        wordings: Vec<W>,
    }
    Class {
        passed: passed(results),
        submissions: results.iter().map(|r| r.data(true)).collect(),
        wordings: open.data().collect(),
    }
}

fn passed(results: &[CheckResult]) -> usize {
    results.iter().filter(|result| result.passed()).count()
}

pub fn draw(results: &[CheckResult], open: &OpenWordings, view: &mut View) {
    let headings = ["class-submission", "class-verdict", "class-cases", "class-input"];
    let rows = results.iter().map(|CheckResult { name, report, .. }| {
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
    view.end_line().say(msg!("class-total", passed = passed(results), total = results.len()));
    if let Some(command) = results.iter().find_map(|result| result.repeat.as_ref()) {
        view.say(msg!("class-details", command));
    }
    open.draw(view);
}

/// The CSV report. It is opened before judging, so that a bad path does not waste the wait.
pub struct CsvReport(PathBuf);

impl CsvReport {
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

    pub fn write(self, results: &[CheckResult]) -> Result<()> {
        let row = |CheckResult { name, report, .. }: &CheckResult| {
            let details = report.evidence.as_ref().map(|e| [&*e.input, &e.expected, &e.actual]);
            let details = details.unwrap_or(["", "", report.error.as_deref().unwrap_or("")]);
            let summary = [name, report.verdict.id(), &report.cases.to_string()];
            summary.into_iter().chain(details).map(inert).collect()
        };
        let bytes = csv_of(results.iter().map(row));
        self.folder()?.record(&self.0, &bytes);
        fs::write(&self.0, bytes).map_err(|error| self.failed(&error))
    }

    /// Refuses a path that holds anything but a report as perim wrote it.
    fn folder(&self) -> Result<OutputFolder> {
        let folder = OutputFolder::holding(&self.0);
        match folder.may_replace(&self.0, is_report).map_err(|error| self.failed(&error))? {
            true => Ok(folder),
            false => Err(JudgeError::Unavailable(refuse!(
                "not-a-report",
                path = self.0.display().to_string()
            ))),
        }
    }

    fn failed(&self, error: &io::Error) -> JudgeError {
        io_error("report-failed", &self.0, error)
    }
}

fn csv_of(rows: impl IntoIterator<Item = Vec<String>>) -> Vec<u8> {
    // Without the mark, Excel reads accented names in a legacy encoding.
    let dialect = CsvDialect { separator: b',', has_byte_order_mark: true, has_crlf: false };
    dialect.write([COLUMNS.map(String::from).to_vec()].into_iter().chain(rows))
}

/// Whether perim could have written exactly these bytes.
fn is_report(bytes: &[u8]) -> bool {
    let is_ours = |row: &Vec<String>| {
        matches!(&row[..], [_, verdict, cases, ..]
            if serde_json::from_value::<Verdict>(verdict.as_str().into()).is_ok() && cases.parse::<usize>().is_ok())
    };
    let rows = csv::Reader::from_reader(bytes).into_deserialize().map_while(Result::ok);
    csv_of(rows.take_while(is_ours)) == bytes
}
