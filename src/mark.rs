//! `perim mark`: the front end of marking a class. It reads the flags and writes the files.

use std::path::{self, Path, PathBuf};
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::{fs, io};

use clap::ValueHint::FilePath;
use perim_api::host::Catalog;
use perim_api::{Arg, Message, Tone, View, msg, refuse};
use perim_engine::{CommandError, Exit, Result};
use perim_judge::JudgeError;
use perim_mark::{
    Assignment, ClassMarks, ColumnName, Existing, Grade, GradeHistory, Gradebook, MarkOptions,
    Marker, OutputFolder, ResultCache, Roster,
};
use perim_os::file::canonical;
use perim_os::{cause, shown};
use perim_shell::Shell;

use crate::environment::Environment;
use crate::judging::{self, ExerciseName, JudgeFlags, WithSandbox, failure, review};
use crate::terminal::Console;
use crate::terminal::progress::Progress;

/// In the data folder.
const CACHE_FOLDER: &str = "marks";

#[derive(clap::Args)]
pub struct MarkRequest {
    #[arg(value_name = "MODULE|FILE", value_hint = FilePath)]
    what: ExerciseName,
    #[arg(value_name = "DIR|ZIP")]
    submissions: PathBuf,
    #[arg(long, value_name = "FILE")]
    gradebook: Option<PathBuf>,
    #[arg(long, value_name = "DIR")]
    feedback: Option<PathBuf>,
    #[arg(long, value_name = "FILE")]
    html: Option<PathBuf>,
    #[arg(long, value_name = "N", value_parser = Grade::parse_maximum)]
    out_of: Option<Grade>,
    #[arg(long)]
    all_or_nothing: bool,
    #[arg(long, value_name = "NAME=TEXT", value_delimiter = ',', value_parser = ColumnName::parse)]
    columns: Vec<ColumnName>,
    #[arg(long)]
    afresh: bool,
    #[command(flatten)]
    flags: JudgeFlags,
}

pub fn run(
    shell: &mut Shell,
    environment: &mut Environment,
    line: &str,
    request: &MarkRequest,
) -> Result<Exit> {
    let context = request.flags.sandbox.context()?;
    judging::require_sandbox(shell, environment, &context)?;
    let open = |name: &str, folder: &Path| {
        let is_module = shell.engine.module(Some(name)).is_ok();
        let word = if is_module { name.to_owned() } else { shown(&folder.join(name)) };
        judging::exercise(shell, &word, &context)
    };
    let mut assignment = Assignment::read(&request.what.0, open, failure)?;
    if request.all_or_nothing {
        assignment.make_all_or_nothing();
    }
    let own_files: Vec<_> = request
        .outputs()
        .chain([Path::new(&request.what.0)])
        .map(Path::to_owned)
        .chain(assignment.own_files())
        .collect();
    let mut roster = Roster::open(&request.submissions, &own_files, &context).map_err(failure)?;
    request.prepare_outputs(&mut roster)?;

    let folder = environment.lasting_path(&shell.engine, CACHE_FOLDER);
    let cache = ResultCache::new(folder);
    let options = MarkOptions {
        // The seed is fixed unless one is given, so that a whole class meets the same cases.
        judging: request.flags.options(environment.seed),
        out_of: request.out_of.unwrap_or(Grade::TEN),
        is_afresh: request.afresh,
    };
    let mut marker = Marker::new(&assignment, options, &context, &cache).map_err(failure)?;
    let mut marks = mark_with_progress(&marker, &roster, &cache)?;
    if shell.engine.is_attended
        && ask_for_rulings(shell, &mut environment.console, &marks, &mut marker)?
    {
        marks = mark_with_progress(&marker, &roster, &cache)?;
    }

    let host = shell.engine.host();
    let catalog = host.catalog();
    let mut notes = Vec::new();
    let written =
        request.write_outputs(&mut marks, GradeHistory::beside(&cache), catalog, &mut notes);
    if let Some((path, error)) = cache.fault() {
        host.warn(msg!("mark-not-remembered", path = shown(path), cause = cause(error)));
    }
    let data = WithSandbox { data: marks.data(catalog), sandbox: context.protections() };
    let fault = marks.machine_fault().cloned().map(CommandError::file);
    let draw = |view: &mut View| {
        marks.draw(view);
        for note in notes {
            view.prose(Tone::Plain, note);
        }
    };
    shell.printer.reply_with_outcome(line, data, draw, written.and(fault.map_or(Ok(()), Err)))?;
    Ok(Exit::Done)
}

/// Gives whether there was anything to ask.
fn ask_for_rulings(
    shell: &mut Shell,
    console: &mut Console,
    marks: &ClassMarks,
    marker: &mut Marker,
) -> Result<bool> {
    let all = marks.open_wordings();
    for (question, open) in all.iter().enumerate() {
        if !review::ask(shell, console, &marks.heading(question), open, marker.review(question))? {
            break;
        }
    }
    Ok(all.iter().any(|open| !open.wordings.is_empty()))
}

fn mark_with_progress(marker: &Marker, roster: &Roster, cache: &ResultCache) -> Result<ClassMarks> {
    let total = roster.upload_count();
    let done = AtomicUsize::new(0);
    let progress = Progress::new("", total);
    progress.say(&format!("0/{total}"));
    let marked = marker.mark(roster, &|| {
        done.fetch_add(1, Relaxed);
        progress.advance();
    });
    marked.map_err(|error| match error {
        JudgeError::Cancelled => {
            let kept = u8::from(cache.is_lasting());
            refuse!("mark-interrupted", done = done.into_inner(), total, kept).into()
        }
        error => failure(error),
    })
}

fn unwritable(path: &Path) -> impl Fn(io::Error) -> CommandError {
    move |error| CommandError::file(perim_os::io_refusal("mark-unwritable", path, &error))
}

impl MarkRequest {
    fn outputs(&self) -> impl Iterator<Item = &Path> {
        [&self.gradebook, &self.feedback, &self.html].into_iter().flatten().map(PathBuf::as_path)
    }

    /// A bad path or worksheet should not cost the wait.
    fn prepare_outputs(&self, roster: &mut Roster) -> Result<()> {
        let mut seen = Vec::new();
        for path in self.outputs().chain([&*self.submissions]) {
            let whole =
                canonical(path).or_else(|_| path::absolute(path)).map_err(unwritable(path))?;
            if seen.contains(&whole) {
                return Err(refuse!("mark-same-file", path = shown(path)).not_understood().into());
            }
            seen.push(whole);
        }
        if let Some(path) = &self.gradebook {
            let gradebook = Gradebook::read(path, &self.columns).map_err(failure)?;
            gradebook.match_rows(roster, path).map_err(failure)?;
        }
        if let Some(path) = &self.html {
            folder_for_page(path)?;
        }
        if let Some(folder) = &self.feedback {
            fs::create_dir_all(folder).map_err(unwritable(folder))?;
        }
        for path in self.gradebook.iter().chain(&self.html) {
            let opened = match path.exists() {
                true => fs::File::options().append(true).open(path).map(drop),
                false => fs::File::create_new(path).and_then(|_| fs::remove_file(path)),
            };
            opened.map_err(unwritable(path))?;
        }
        Ok(())
    }

    fn write_outputs(
        &self,
        marks: &mut ClassMarks,
        history: GradeHistory,
        catalog: &Catalog,
        notes: &mut Vec<Message>,
    ) -> Result<()> {
        if let Some(path) = &self.gradebook {
            // It is read again, since the tutor may have typed in it during the wait.
            let gradebook = Gradebook::read(path, &self.columns).map_err(failure)?;
            let filled = gradebook.fill(marks, history, catalog);
            perim_os::file::replace(path, &filled.bytes).map_err(unwritable(path))?;
            filled.remember(history);
            notes.extend(filled.notes);
        }
        if let Some(folder) = &self.feedback {
            let kept = write_feedback(folder, marks, catalog)?;
            if !kept.is_empty() {
                notes.push(msg!("mark-feedback-kept", files = Arg::list(kept)));
            }
        }
        if let Some(path) = &self.html {
            let page = perim_mark::page(marks, catalog);
            folder_for_page(path)?.record(path, page.as_bytes());
            perim_os::file::replace(path, page.as_bytes()).map_err(unwritable(path))?;
        }
        if self.outputs().next().is_some() {
            notes.push(msg!("mark-wrote", paths = Arg::list(self.outputs().map(shown))));
        }
        Ok(())
    }
}

/// Refuses a path that holds anything but a page as perim wrote it.
fn folder_for_page(path: &Path) -> Result<OutputFolder> {
    let folder = OutputFolder::holding(path);
    match folder.may_replace(path, perim_mark::is_page).map_err(unwritable(path))? {
        true => Ok(folder),
        false => Err(CommandError::file(refuse!("mark-not-a-page", path = shown(path)))),
    }
}

/// Gives the names of the files that were left as they are, since someone else wrote in them.
fn write_feedback(path: &Path, marks: &mut ClassMarks, catalog: &Catalog) -> Result<Vec<String>> {
    let folder = OutputFolder::at(path);
    let mut kept = Vec::new();
    for (student, (name, text)) in perim_mark::feedback(marks, catalog).into_iter().enumerate() {
        let file = path.join(&name);
        let text = text.as_bytes();
        match folder.existing(&file).map_err(unwritable(&file))? {
            Existing::Unchanged(old) | Existing::Changed(old) | Existing::Unrecorded(old)
                if old == text =>
            {
                folder.record(&file, text);
            }
            Existing::Nothing | Existing::Unchanged(_) => {
                folder.record(&file, text);
                perim_os::file::replace(&file, text).map_err(unwritable(&file))?;
            }
            Existing::Changed(_) | Existing::Unrecorded(_) => {
                if !folder.is_latest(&file, text) {
                    marks.flag_stale_feedback(student, name.clone());
                }
                kept.push(name);
            }
        }
    }
    Ok(kept)
}
