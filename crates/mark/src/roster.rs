//! Who sent what: the entries of a folder or of Moodle's zip, gathered by student.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};

use perim_api::{alphabetical, fold, refuse};
use perim_judge::{Program, Result, Stop, Submission, Submissions, Workshop};
use walkdir::WalkDir;

const MOODLE_SUFFIX: &str = "_assignsubmission_";
/// How many of a student's files are named to the tutor.
const NAMED_FILES: usize = 5;
const SEARCHED_FILES: usize = 1_000;

pub struct Roster {
    /// In alphabetical order.
    pub(crate) students: Vec<Student>,
    _unpacked: Submissions,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Identity {
    pub name: String,
    /// The number in Moodle's folder and in its worksheet.
    pub participant: Option<u64>,
}

pub struct Student {
    pub who: Identity,
    /// Each file or folder, under the name that the student gave it.
    pieces: Vec<(String, PathBuf)>,
}

/// What a student's files turned out to hold.
#[derive(Default)]
pub struct Upload {
    pub programs: Vec<Program>,
    /// Some files that are not sources, such as a PDF or an archive.
    pub other_files: Vec<String>,
}

impl Roster {
    /// The tutor's own files may lie among the submissions, and are `ignored`.
    pub fn open(path: &Path, ignored: &[&Path], workshop: &Workshop) -> Result<Self> {
        let submissions = Submissions::open(path, workshop)?;
        let ignored: Vec<_> = ignored.iter().flat_map(|path| path.canonicalize()).collect();
        let mut entries = submissions.entries.clone();
        entries.retain(|(_, path)| !path.canonicalize().is_ok_and(|path| ignored.contains(&path)));
        // Zipping the class's folder again puts one more folder round it.
        if let [(name, only)] = &entries[..]
            && from_moodle(name).is_none()
            && let Ok(inner) = Submissions::open(only, workshop)
            && (path.is_file() && path.file_stem() == only.file_name()
                || inner.entries.iter().any(|(name, _)| from_moodle(name).is_some()))
        {
            let entries = inner.entries.clone();
            let _unpacked = if only.is_dir() { submissions } else { inner };
            return Ok(Self { students: gather(entries), _unpacked });
        } else if entries.is_empty() {
            return Err(refuse!("no-submissions", path = path.display().to_string()).into());
        }
        Ok(Self { students: gather(entries), _unpacked: submissions })
    }

    pub fn student_count(&self) -> usize {
        self.students.len()
    }
}

fn gather(entries: Vec<(String, PathBuf)>) -> Vec<Student> {
    let mut students = BTreeMap::new();
    for (entry, path) in entries {
        let (who, file) = from_moodle(&entry).unwrap_or_else(|| {
            let stem = entry.rsplit_once('.').filter(|_| !path.is_dir());
            let name = stem.map_or(&*entry, |(stem, _)| stem).to_owned();
            (Identity { name, participant: None }, &entry)
        });
        let key = (alphabetical(&who.name), who.name.clone(), who.participant);
        let student = students.entry(key).or_insert(Student { who, pieces: Vec::new() });
        student.pieces.push((file.to_owned(), path));
    }
    students.into_values().collect()
}

/// Reads `NAME_NUMBER_assignsubmission_KIND_FILE`. A folder has no `FILE`.
fn from_moodle(entry: &str) -> Option<(Identity, &str)> {
    let (front, back) = entry.split_once(MOODLE_SUFFIX)?;
    let (name, number) = front.rsplit_once('_')?;
    let who = Identity { name: name.trim().to_owned(), participant: Some(number.parse().ok()?) };
    Some((who, back.split_once('_').map_or("", |(_, file)| file)))
}

impl Identity {
    pub fn folded_name(&self) -> String {
        fold(&self.name)
    }
}

impl Upload {
    pub fn unopened_files(&self) -> impl Iterator<Item = String> {
        self.other_files.iter().filter(|name| !Submission::is_named_like(name)).cloned()
    }
}

impl Student {
    pub fn open(&self) -> Result<Upload> {
        let scratch = |error| Stop::io("scratch-failed", &std::env::temp_dir(), &error);
        let mut roots: Vec<&Path> = Vec::new();
        let (mut loose, mut upload) = (Vec::new(), Upload::default());
        for (name, path) in &self.pieces {
            if path.is_dir() {
                roots.push(path);
                upload.other_files.extend(other_files(path));
                continue;
            } else if Submission::is_named_like(name) {
                loose.push((name, path));
            }
            upload.other_files.extend((!is_source(name)).then(|| name.clone()));
        }
        // Moodle can lay every file side by side, though a student's files need each other.
        let folder = (!loose.is_empty()).then(tempfile::tempdir).transpose().map_err(scratch)?;
        if let Some(folder) = &folder {
            for (name, path) in loose {
                let unreadable = |error| Stop::io("input-failed", Path::new(name), &error);
                fs::copy(path, folder.path().join(name)).map_err(unreadable)?;
            }
            roots.push(folder.path());
        }
        for root in roots {
            upload.programs.extend(Submission::open(root)?.programs);
        }
        upload.other_files.truncate(NAMED_FILES);
        Ok(upload)
    }
}

fn is_source(name: &str) -> bool {
    Submission::is_named_like(name) && !name.to_ascii_lowercase().ends_with(".zip")
}

fn other_files(folder: &Path) -> impl Iterator<Item = String> {
    let name = |entry: &walkdir::DirEntry| entry.file_name().to_string_lossy().into_owned();
    let walk = WalkDir::new(folder).min_depth(1).sort_by_file_name().into_iter();
    let entries = walk.filter_entry(move |entry| !name(entry).starts_with('.')).flatten();
    let files = entries.take(SEARCHED_FILES).filter(|entry| !entry.file_type().is_dir());
    files.map(move |entry| name(&entry)).filter(|name| !is_source(name))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn moodles_entries_are_gathered_by_participant() {
        let entries = [
            "Zé_9_assignsubmission_file",
            "Ana Conceição_101_assignsubmission_file_",
            "Ana Conceição_101_assignsubmission_onlinetext_",
            "Ana Conceição_102_assignsubmission_file_my_main.c",
            "Álvaro_de_Sá_7_assignsubmission_file_",
            "late.one.zip",
        ];
        let students = gather(entries.map(|entry| (entry.to_owned(), PathBuf::new())).into());
        let seen: Vec<_> = (students.iter())
            .map(|it| (&*it.who.name, it.who.participant, it.pieces.len(), &*it.pieces[0].0))
            .collect();
        let expected = [
            ("Álvaro_de_Sá", Some(7), 1, ""),
            ("Ana Conceição", Some(101), 2, ""),
            ("Ana Conceição", Some(102), 1, "my_main.c"),
            ("late.one", None, 1, "late.one.zip"),
            ("Zé", Some(9), 1, ""),
        ];
        assert_eq!(seen, expected);
    }
}
