//! A class's verdicts: as a table, as JSON, and as the CSV of `--report`.

use std::fs::File;
use std::io::Write;
use std::path::{Path, PathBuf};

use perim_api::{Arg, Cell, Tone, View, msg};
use perim_judge::{Result, Stop};
use perim_mark::inert;
use serde::Serialize;

use super::ruling::Ruling;

pub fn data(rulings: &[Ruling]) -> impl Serialize {
    #[derive(Serialize)]
    struct Class<T> {
        passed: usize,
        submissions: Vec<T>,
    }
    Class { passed: passed(rulings), submissions: rulings.iter().map(|r| r.data(true)).collect() }
}

fn passed(rulings: &[Ruling]) -> usize {
    rulings.iter().filter(|ruling| ruling.passed()).count()
}

pub fn draw(rulings: &[Ruling], view: &mut View) {
    let headings = ["class-submission", "class-verdict", "class-cases", "class-input"];
    let rows = rulings.iter().map(|ruling @ Ruling { name, report, .. }| {
        let tone = if ruling.passed() { Tone::Good } else { Tone::Bad };
        let input = report.evidence.iter().flat_map(|evidence| evidence.input.lines());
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
}

/// The CSV report. It is opened before judging, so that a bad path does not waste the wait.
pub struct MarkSheet(PathBuf);

impl MarkSheet {
    pub fn open(path: &Path) -> Result<Self> {
        let opened = File::options().create(true).append(true).open(path);
        opened.map(|_| Self(path.to_owned())).map_err(|e| Stop::io("report-failed", path, &e))
    }

    pub fn write(self, rulings: &[Ruling]) -> Result<()> {
        let write = || {
            let mut file = File::create(&self.0)?;
            // Without this mark, Excel reads accented names in a legacy encoding.
            file.write_all("\u{feff}".as_bytes())?;
            let mut sheet = csv::Writer::from_writer(file);
            sheet.write_record([
                "submission",
                "verdict",
                "cases",
                "input",
                "expected",
                "actual",
            ])?;
            for Ruling { name, report, .. } in rulings {
                let details = report.evidence.as_ref().map(|e| [&*e.input, &e.expected, &e.actual]);
                let details = details.unwrap_or(["", "", report.error.as_deref().unwrap_or("")]);
                let summary = [name, report.verdict.id(), &report.cases.to_string()];
                sheet.write_record(summary.into_iter().chain(details).map(inert))?;
            }
            sheet.flush()
        };
        write().map_err(|error| Stop::io("report-failed", &self.0, &error))
    }
}
