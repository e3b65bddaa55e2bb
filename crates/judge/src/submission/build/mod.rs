//! Builds a program once, in a folder of its own, in the sandbox.

mod c;
mod c_library;
mod java;
mod python;
mod recipe;
mod toolchain;
mod unsupported;

use std::path::Path;
use std::time::Duration;
use std::{fs, io};

use perim_api::{Arg, msg};
use perim_os::file_name::is_usable;
use perim_os::{Command, Ending, Exceeded, Limits, Output, Writable};
use perim_sources::errors::{BuildError, ERROR_COLUMNS};
use perim_sources::program::{self, Program};
use perim_sources::source::{Language, SourceFile};

use super::executable::Executable;
use crate::context::JudgeContext;
use crate::error::{JudgeError, Result, disk_full, scratch_failed, unusable_name};
use recipe::Recipe;
pub use toolchain::Toolchain;
use toolchain::prepared;
use unsupported::require_known_syntax;
pub use unsupported::require_support;

const BUILD_TIME: Duration = Duration::from_secs(60);
const BUILD_LIMITS: Limits = Limits { memory_mib: 2 << 10, disk_mib: 256, tasks: 512 };

/// Stops if the machine is at fault. A program that does not compile is the inner error.
pub fn build(program: &Program, context: &JudgeContext) -> Result<Result<Executable, BuildError>> {
    let built = compile(program, context)?;
    if built.is_err() {
        Toolchain(program.language()).run_known_program(context)?;
    }
    Ok(built)
}

fn compile(program: &Program, context: &JudgeContext) -> Result<Result<Executable, BuildError>> {
    let folder = context.temporary_folder()?;
    let language = program.language();
    let root = folder.path();
    let Recipe { files, compile, run } = match language {
        Language::C | Language::Cpp => c::recipe(program, root, context)?,
        Language::Java => java::recipe(program, root, context)?,
        Language::Python => python::recipe(program, root, context)?,
    };
    if let Some((path, _)) = files.iter().find(|(path, _)| !is_usable(path)) {
        return Err(JudgeError::Unsupported(unusable_name(path)));
    }
    for (path, text) in &files {
        match write(&root.join(path), text.as_bytes()) {
            Err(error) if is_bad_name(&error) => {
                return Ok(Err(BuildError(format!("{path}: {error}"))));
            }
            written => written.map_err(scratch_failed)?,
        }
    }
    let compile = Command {
        writable: Writable::At(root.to_owned()),
        limits: BUILD_LIMITS,
        ..prepared(compile, context)
    };
    let budget = context.budget(BUILD_TIME);
    let built = context.runner(&compile).run("", Duration::ZERO, budget);
    let built = built.map_err(|error| Toolchain(language).broken(perim_os::cause(&error)))?;
    context.check_cancelled()?;
    // A compiler removes what it had written when it fails, and so the disk has room again.
    let is_out_of_disk = built.err.contains("No space left") && context.is_short_of_disk();
    if built.ending == Ending::DiskFull || is_out_of_disk {
        return Err(disk_full());
    } else if !built.succeeded() {
        require_known_syntax(program, &built, context)?;
        return Ok(Err(first_error(&built)));
    }
    let mut run = prepared(run, context);
    run.readable.push(root.to_owned());
    if !program.data_files().is_empty() {
        run.writable = Writable::CopyOf(lay_out_data(program, root)?);
    }
    Ok(Ok(Executable::built(run, language, folder)))
}

/// Puts each data file beside the sources, and returns a folder in which a case may start.
/// Nothing tells where its author started the program, so the file is there by its path from
/// each folder above it.
fn lay_out_data(program: &Program, root: &Path) -> Result<std::path::PathBuf> {
    let start = root.join(".start");
    let mut files: Vec<_> = program.data_files().iter().filter(|it| is_usable(&it.path)).collect();
    files.sort_by_key(|file| !file.path.starts_with(program.sources()[0].folder()));
    for file in files {
        let below = file.path.match_indices('/').map(|(at, _)| &file.path[at + 1..]);
        let copies = below.chain([&*file.path]).map(|path| start.join(path));
        for path in copies.chain([root.join(&file.path)]).filter(|path| !path.exists()) {
            match write(&path, &file.bytes) {
                Err(error) if !is_bad_name(&error) => return Err(scratch_failed(error)),
                _ => {}
            }
        }
    }
    fs::create_dir_all(&start).map_err(scratch_failed)?;
    Ok(start)
}

impl Toolchain {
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
            let executable = compile(&program, context)?;
            let executable = executable.map_err(|BuildError(error)| self.broken(said(&error)))?;
            let run =
                executable.runner(context).run("6\n", Duration::ZERO, context.budget(BUILD_TIME));
            let output = executable.checked(run)?;
            context.check_cancelled()?;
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
        Ending::TimedOut => BuildError(format!("> {} s", BUILD_TIME.as_secs())),
        Ending::Exceeded(exceeded) => BuildError(format!("> {}", amount(exceeded))),
        _ => BuildError::of(if built.err.trim().is_empty() { &built.out } else { &built.err }),
    }
}
