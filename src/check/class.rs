//! `--each` and `--report`: marking a whole folder.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use perim_api::{Arg, Cell, Tone, View, fold, msg, refuse};
use serde::Serialize;

use super::Request;
use super::judge::Verdict;
use super::report::Report;
use perim_engine::{Exit, Failure, Result, shown};

const PLACEHOLDER: &str = "{}";

pub struct Submission {
    name: String,
    program: Vec<String>,
}

/// Each submission's name and report.
pub type Marks = [(String, Report)];

/// The folder's entries, but for hidden ones and the report itself, in alphabetical order.
pub fn submissions(folder: &Path, request: &Request) -> Result<Vec<Submission>> {
    if !request.program.iter().any(|word| word.contains(PLACEHOLDER)) {
        return Err(refuse!("no-placeholder").not_understood().into());
    }
    let entries = fs::read_dir(folder).and_then(Iterator::collect::<io::Result<Vec<_>>>);
    let entries = entries.map_err(|error| Failure::io("input-failed", folder, &error))?;
    let report = request.report.as_ref().and_then(|path| path.canonicalize().ok());
    let mut submissions: Vec<_> = (entries.iter())
        .filter(|entry| report.is_none() || entry.path().canonicalize().ok() != report)
        .map(|entry| {
            let fill = |word: &String| word.replace(PLACEHOLDER, &shown(&entry.path()));
            let name = entry.file_name().to_string_lossy().into_owned();
            Submission { name, program: request.program.iter().map(fill).collect() }
        })
        .filter(|submission| !submission.name.starts_with('.'))
        .collect();
    if submissions.is_empty() {
        return Err(refuse!("no-submissions", path = shown(folder)).into());
    }
    submissions.sort_by_cached_key(|submission| (fold(&submission.name), submission.name.clone()));
    Ok(submissions)
}

pub fn mark(
    submissions: &[Submission],
    judge: impl Fn(&str, &[String]) -> Result<Report>,
) -> Result<Vec<(String, Report)>> {
    let (mut marks, mut unstarted) = (Vec::new(), Vec::new());
    for Submission { name, program } in submissions {
        let report = match judge(name, program) {
            Err(failure) if failure.exit == Exit::File => {
                unstarted.push(failure);
                Report::not_started()
            }
            report => report?,
        };
        marks.push((name.clone(), report));
    }
    // When none starts, the fault is in the command, not in the class.
    let none_started = unstarted.len() == marks.len();
    unstarted.pop().filter(|_| none_started).map_or(Ok(marks), Err)
}

pub fn data(marks: &Marks) -> impl Serialize {
    #[derive(Serialize)]
    struct Named<'a> {
        name: &'a str,
        #[serde(flatten)]
        report: &'a Report,
    }
    #[derive(Serialize)]
    struct Class<'a> {
        passed: usize,
        submissions: Vec<Named<'a>>,
    }
    let submissions = marks.iter().map(|(name, report)| Named { name, report }).collect();
    Class { passed: passed(marks), submissions }
}

fn passed(marks: &Marks) -> usize {
    marks.iter().filter(|(_, report)| report.verdict == Verdict::Pass).count()
}

pub fn draw(marks: &Marks, view: &mut View) {
    let headings = ["class-submission", "class-verdict", "class-cases", "class-input"];
    let rows = marks.iter().map(|(name, report)| {
        let tone = if report.verdict == Verdict::Pass { Tone::Good } else { Tone::Bad };
        let input = report.evidence.iter().flat_map(|evidence| evidence.input.lines());
        [
            name.into(),
            Cell::toned(tone, msg!(format!("verdict-{}", report.verdict.id()))),
            Cell::right(report.cases),
            Arg::excerpt(&input.collect::<Vec<_>>().join(" / ")).into(),
        ]
    });
    view.headed_table(headings.map(|key| msg!(key)), rows);
    view.end_line().say(msg!("class-total", passed = passed(marks), total = marks.len()));
    if let Some(evidence) = marks.iter().find_map(|(_, report)| report.evidence.as_ref()) {
        view.say(msg!("class-details", command = &evidence.repeat));
    }
}

/// The CSV report. It is opened before judging, so that a bad path does not waste the wait.
pub struct Sheet(PathBuf);

impl Sheet {
    pub fn open(path: &Path) -> Result<Self> {
        let opened = File::options().create(true).append(true).open(path);
        opened.map(|_| Self(path.to_owned())).map_err(|e| Failure::io("report-failed", path, &e))
    }

    pub fn write(self, marks: &Marks) -> Result<()> {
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
            for (name, report) in marks {
                let details = report.evidence.as_ref().map(|e| [&*e.input, &e.expected, &e.actual]);
                let summary = [name, report.verdict.id(), &report.cases.to_string()];
                sheet.write_record(
                    summary.into_iter().chain(details.unwrap_or_default()).map(inert),
                )?;
            }
            sheet.flush()
        };
        write().map_err(|error| Failure::io("report-failed", &self.0, &error))
    }
}

/// Text that a spreadsheet will not take for a formula, and a terminal will not obey.
fn inert(text: &str) -> String {
    let lines: Vec<_> = text.lines().map(perim_api::host::escape_controls).collect();
    let guard = if text.trim_start().starts_with(['=', '+', '-', '@']) { "'" } else { "" };
    guard.to_owned() + &lines.join("\n")
}
