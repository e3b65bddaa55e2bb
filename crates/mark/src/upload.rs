//! What one student or team sent.

use std::collections::HashSet;
use std::path::PathBuf;

use perim_api::Refusal;
use perim_judge::{JudgeError, Program, Result, Submission};

/// How many of a student's files are named to the tutor.
const NAMED_FILES: usize = 8;

/// The entries of the class that belong together, not yet read.
#[derive(Default)]
pub struct UploadedFiles {
    /// Each under the name that its author gave it.
    pub folders: Vec<(String, PathBuf)>,
    pub loose: Vec<(String, PathBuf)>,
    /// Files that only share the student's name, and so are never handed to a program.
    pub namesakes: Vec<String>,
    /// Why a file is missing that the class's zip listed.
    pub faults: Vec<Refusal>,
}

/// What the files turned out to hold.
pub struct Upload {
    pub programs: Vec<Program>,
    /// Why some of it could not be read.
    pub faults: Vec<Refusal>,
    /// An empty one is nobody's answer, and is not listed.
    sources: Vec<String>,
    other_files: Vec<String>,
}

impl UploadedFiles {
    /// Stops only for a fault that is not the student's.
    pub fn open(&self) -> Result<Upload> {
        let mut upload = Upload {
            programs: Vec::new(),
            faults: self.faults.clone(),
            sources: Vec::new(),
            other_files: self.namesakes.clone(),
        };
        let mut has_files = !self.namesakes.is_empty();
        let folders = self.folders.iter().map(|(_, folder)| Submission::open(folder));
        for part in folders.chain([Submission::of_loose_files(&self.loose)]) {
            match part {
                Ok(Submission { programs, sources, other_files, faults }) => {
                    has_files |= !sources.is_empty() || !other_files.is_empty();
                    let written = sources.into_iter().filter(|file| !file.text.trim().is_empty());
                    upload.sources.extend(written.map(|file| file.path));
                    upload.programs.extend(programs);
                    upload.other_files.extend(other_files);
                    upload.faults.extend(faults);
                }
                Err(JudgeError::Refused(fault) | JudgeError::Unavailable(fault)) => {
                    upload.faults.push(fault)
                }
                Err(error) => return Err(error),
            }
        }
        // A folder or a zip with nothing in it is all that there is to name.
        if !has_files {
            let names = self.folders.iter().chain(&self.loose).map(|(name, _)| name.clone());
            upload.other_files.extend(names);
        }
        Ok(upload)
    }
}

impl Upload {
    /// Some of the files, if they came in place of a program.
    pub fn instead_of_a_program(&self) -> Option<Vec<String>> {
        let files = self.sources.iter().chain(&self.other_files).take(NAMED_FILES);
        (self.programs.is_empty() && !self.other_files.is_empty()).then(|| files.cloned().collect())
    }

    /// Some of the files that are no part of these programs, and no build output.
    pub fn left_over<'a>(&self, used: impl Iterator<Item = &'a Program>) -> Vec<String> {
        let mut paths = HashSet::new();
        for program in used {
            paths.extend(program.sources().iter().map(|file| &file.path));
            paths.extend(program.data_files().iter().map(|file| &file.path));
        }
        let others = self.other_files.iter().filter(|path| !Submission::is_build_output(path));
        let files = self.sources.iter().chain(others).filter(|path| !paths.contains(path));
        files.take(NAMED_FILES).cloned().collect()
    }
}
