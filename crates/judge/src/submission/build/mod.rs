//! Builds a program once, in a folder of its own, in the sandbox.

mod c;
mod c_library;
mod java;
mod pauses;
mod python;
mod recipe;
mod toolchain;
mod unsupported;

use std::path::Path;
use std::time::Duration;
use std::{fs, io};

use perim_api::{Arg, Message, msg};
use perim_os::file_name::is_usable;
use perim_os::{Command, Ending, Exceeded, Limits, Output, Writable};

use super::executable::Executable;
use super::program::{self, Program};
use super::source::{Language, SourceFile};
use crate::context::JudgeContext;
use crate::error::{JudgeError, Result, unusable_name};
use recipe::Recipe;
use toolchain::prepared;

const BUILD_TIME: Duration = Duration::from_secs(60);
const BUILD_LIMITS: Limits = Limits { memory_mib: 2 << 10, disk_mib: 256, tasks: 512 };
const ERROR_LINES: usize = 4;
const ERROR_COLUMNS: usize = 300;

/// The compiler's first error, with paths inside the submission.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct BuildError(pub String);

impl Program {
    /// Stops if the machine is at fault. A program that does not compile is the inner error.
    pub fn build(&self, context: &JudgeContext) -> Result<Result<Executable, BuildError>> {
        let built = self.compile(context)?;
        if built.is_err() {
            self.language().run_known_program(context)?;
        }
        Ok(built)
    }

    fn compile(&self, context: &JudgeContext) -> Result<Result<Executable, BuildError>> {
        let folder = context.temporary_folder()?;
        let language = self.language();
        let root = folder.path();
        let Recipe { files, compile, run } = match language {
            Language::C | Language::Cpp => c::recipe(self, root, context)?,
            Language::Java => java::recipe(self, root, context)?,
            Language::Python => python::recipe(self, root, context)?,
        };
        if let Some((path, _)) = files.iter().find(|(path, _)| !is_usable(path)) {
            return Err(JudgeError::Unsupported(unusable_name(path)));
        }
        for (path, text) in &files {
            match write(&root.join(path), text.as_bytes()) {
                Err(error) if is_bad_name(&error) => {
                    return Ok(Err(BuildError(format!("{path}: {error}"))));
                }
                written => written.map_err(JudgeError::scratch)?,
            }
        }
        let compile = Command {
            writable: Writable::At(root.to_owned()),
            limits: BUILD_LIMITS,
            ..prepared(compile, context)
        };
        let budget = context.budget(BUILD_TIME);
        let built = perim_os::run(&context.supervisor, &compile, "", Duration::ZERO, budget);
        let built = built.map_err(|error| language.broken(perim_os::cause(&error)))?;
        context.go_on()?;
        // A compiler removes what it had written when it fails, and so the disk has room again.
        let is_out_of_disk = built.err.contains("No space left") && context.is_short_of_disk();
        if built.ending == Ending::DiskFull || is_out_of_disk {
            return Err(JudgeError::disk_full());
        } else if !built.succeeded() {
            self.require_known_syntax(&built, context)?;
            return Ok(Err(first_error(&built)));
        }
        let mut run = prepared(run, context);
        run.readable.push(root.to_owned());
        if !self.data_files().is_empty() {
            run.writable = Writable::CopyOf(self.lay_out_data(root)?);
        }
        Ok(Ok(Executable::built(run, language, folder)))
    }

    /// Puts each data file beside the sources, and returns a folder in which a case may start.
    /// Nothing tells where its author started the program, so the file is there by its path from
    /// each folder above it.
    fn lay_out_data(&self, root: &Path) -> Result<std::path::PathBuf> {
        let start = root.join(".start");
        let mut files: Vec<_> = self.data_files().iter().filter(|it| is_usable(&it.path)).collect();
        files.sort_by_key(|file| !file.path.starts_with(self.sources()[0].folder()));
        for file in files {
            let below = file.path.match_indices('/').map(|(at, _)| &file.path[at + 1..]);
            let copies = below.chain([&*file.path]).map(|path| start.join(path));
            for path in copies.chain([root.join(&file.path)]).filter(|path| !path.exists()) {
                match write(&path, &file.bytes) {
                    Err(error) if !is_bad_name(&error) => return Err(JudgeError::scratch(error)),
                    _ => {}
                }
            }
        }
        fs::create_dir_all(&start).map_err(JudgeError::scratch)?;
        Ok(start)
    }
}

impl Language {
    /// Stops unless this machine has been seen to build and run a right program. It is asked
    /// before any failure is put down to a student.
    pub(crate) fn self_test(self, context: &JudgeContext) -> Result<()> {
        let is_proven = context.proven.lock().is_ok_and(|proven| proven.contains(self.compiler()));
        if is_proven { Ok(()) } else { self.run_known_program(context) }
    }

    fn run_known_program(self, context: &JudgeContext) -> Result<()> {
        let (path, text) = self.known_program();
        let source = SourceFile { path: path.into(), text: text.into() };
        for program in program::find(&[source], |_| true) {
            let executable = program.compile(context)?;
            let executable = executable.map_err(|BuildError(error)| self.broken(said(&error)))?;
            let output =
                executable.run("6\n", Duration::ZERO, context.budget(BUILD_TIME), context)?;
            context.go_on()?;
            if let Ending::Exceeded(exceeded) = output.ending {
                return Err(self.broken(format!("> {}", amount(exceeded)).into()));
            } else if !output.succeeded() || output.out.trim() != "42" {
                return Err(
                    self.broken(said(&executable.without_paths(&(output.err + &output.out))))
                );
            }
        }
        if let Ok(mut proven) = context.proven.lock() {
            proven.insert(self.compiler());
        }
        Ok(())
    }
}

fn said(text: &str) -> Arg {
    let words = text.split_whitespace().collect::<Vec<_>>().join(" ");
    let words: String = words.chars().take(ERROR_COLUMNS).collect();
    if words.is_empty() { msg!("self-test-silent").into() } else { words.into() }
}

fn write(path: &Path, bytes: &[u8]) -> io::Result<()> {
    fs::create_dir_all(path.parent().unwrap_or(path))?;
    fs::write(path, bytes)
}

/// The submission's own doing, unlike any other failure to write.
fn is_bad_name(error: &io::Error) -> bool {
    use io::ErrorKind::*;
    matches!(
        error.kind(),
        InvalidFilename | InvalidInput | NotADirectory | IsADirectory | AlreadyExists
    )
}

pub fn limit_of(exceeded: Exceeded) -> Message {
    match exceeded {
        Exceeded::Memory { limit_mib } => msg!("limit-memory", limit = limit_mib),
        Exceeded::Disk { limit_mib } => msg!("limit-disk", limit = limit_mib),
        Exceeded::Tasks { limit } => msg!("limit-tasks", limit),
    }
}

/// A compiler's error is in no language of ours, so this is in none either.
fn amount(exceeded: Exceeded) -> String {
    match exceeded {
        Exceeded::Memory { limit_mib } => format!("{limit_mib} MiB (RAM)"),
        Exceeded::Disk { limit_mib } => format!("{limit_mib} MiB (TMPDIR)"),
        Exceeded::Tasks { limit } => format!("{limit} threads"),
    }
}

fn first_error(built: &Output) -> BuildError {
    match built.ending {
        Ending::TimedOut => return BuildError(format!("> {} s", BUILD_TIME.as_secs())),
        Ending::Exceeded(exceeded) => return BuildError(format!("> {}", amount(exceeded))),
        _ => {}
    }
    let text = if built.err.trim().is_empty() { &built.out } else { &built.err };
    let lines: Vec<_> = text.lines().collect();
    let is_error = |line: &&str| line.contains("error: ") || line.contains("undefined reference");
    let start = lines.iter().position(is_error).unwrap_or(0);
    let is_python = lines.first().is_some_and(|line| line.starts_with("  File "));
    let goes_on =
        |(index, line): &(usize, &&str)| *index == 0 || is_python || line.starts_with(' ');
    let error = lines[start..].iter().enumerate().take_while(goes_on).take(ERROR_LINES);
    let error: Vec<String> = error
        .map(|(_, line)| line.replacen("./", "", 1).chars().take(ERROR_COLUMNS).collect())
        .collect();
    BuildError(error.join("\n"))
}
