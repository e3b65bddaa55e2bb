//! Who sent what: the entries of a folder or of Moodle's zip, gathered by student.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use perim_api::alphabetical;
use perim_judge::{JudgeContext, Result, Submission, Submissions};

use crate::identity::{Identity, RowMatch};
use crate::moodle::EntryName;
use crate::upload::UploadedFiles;

pub struct Roster {
    /// In alphabetical order. A team stands here as one student until a worksheet names its members.
    pub(crate) students: Vec<Student>,
    pub(crate) uploads: Vec<UploadedFiles>,
    _unpacked: Submissions,
}

#[derive(Clone, Debug)]
pub struct Student {
    pub who: Identity,
    pub named_by: NamedBy,
    pub team: Option<String>,
    pub row_match: RowMatch,
    /// Its position among the uploads. Teammates share one.
    pub upload: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum NamedBy {
    Moodle,
    /// As late work is.
    Hand,
}

impl Roster {
    /// The tutor's own files may lie among the submissions, and are `ignored`.
    pub fn open(path: &Path, ignored: &[PathBuf], context: &JudgeContext) -> Result<Self> {
        let mut class = Submissions::open(path, ignored, context)?;
        // Zipping the class's folder again puts one more folder round it.
        if let [(name, only)] = &class.entries[..]
            && EntryName::parse(name).is_none()
            && let Ok(inner) = class.open_entry(only, ignored, context)
            && (path.is_file() && path.file_stem() == only.file_name()
                || inner.entries.iter().any(|(name, _)| EntryName::parse(name).is_some()))
        {
            class = inner;
        }
        let (students, uploads) = gather(&class);
        Ok(Self { students, uploads, _unpacked: class })
    }

    /// A team has one.
    pub fn upload_count(&self) -> usize {
        self.uploads.len()
    }

    pub(crate) fn replace_students(&mut self, mut students: Vec<Student>) {
        students.sort_by_cached_key(|student| order(&student.who));
        self.students = students;
    }
}

fn order(who: &Identity) -> impl Ord + use<> {
    (alphabetical(&who.name), who.name.clone(), who.participant)
}

fn gather(class: &Submissions) -> (Vec<Student>, Vec<UploadedFiles>) {
    let mut gathered = BTreeMap::new();
    for (entry, path) in &class.entries {
        let (name, participant, file, named_by) = match EntryName::parse(entry) {
            Some(EntryName { name, number, file }) => (name, number, file, NamedBy::Moodle),
            None if path.is_dir() => (&**entry, None, "", NamedBy::Hand),
            None => (Submission::stem(entry), None, &**entry, NamedBy::Hand),
        };
        let who = Identity { name: name.to_owned(), participant };
        let key = (order(&who), named_by);
        let (_, _, files) =
            gathered.entry(key).or_insert((who, named_by, UploadedFiles::default()));
        files.faults.extend(class.fault(path).cloned());
        let file = if file.is_empty() { entry } else { file }.to_owned();
        if path.is_dir() {
            files.folders.push((file, path.clone()));
        } else if named_by == NamedBy::Moodle || Submission::is_named_like(&file) {
            // Moodle can lay every file side by side, though a student's files need each other.
            files.loose.push((file, path.clone()));
        } else {
            files.namesakes.push(file);
        }
    }
    let student = |(upload, (who, named_by, files))| {
        (Student { who, named_by, team: None, row_match: RowMatch::NoRow, upload }, files)
    };
    gathered.into_values().enumerate().map(student).unzip()
}

#[cfg(test)]
mod tests {
    use perim_judge::DEFAULT_MEMORY_MIB;
    use perim_os::Confinement;

    use super::*;

    #[test]
    fn moodles_entries_are_gathered_by_participant() {
        let class = tempfile::tempdir().unwrap();
        for entry in [
            "Zé_9_assignsubmission_file",
            "Ana Conceição_101_assignsubmission_file_",
            "Ana Conceição_101_assignsubmission_onlinetext_",
            "Ana Conceição_102_assignsubmission_file_my_main.c",
            "Álvaro_de_Sá_7_assignsubmission_file_",
            "Default group_assignsubmission_file_a.c",
            "late.one.zip",
            "late.one.csv",
        ] {
            std::fs::write(class.path().join(entry), "").unwrap();
        }
        let context = JudgeContext::open(Confinement::Unconfined, DEFAULT_MEMORY_MIB, || false);
        let roster = Roster::open(class.path(), &[], &context.unwrap()).unwrap();
        let seen: Vec<_> = (roster.students.iter())
            .map(|it| (&*it.who.name, it.who.participant, roster.uploads[it.upload].loose.len()))
            .collect();
        let expected = [
            ("Álvaro_de_Sá", Some(7), 1),
            ("Ana Conceição", Some(101), 2),
            ("Ana Conceição", Some(102), 1),
            ("Default group", None, 1),
            ("late.one", None, 1),
            ("Zé", Some(9), 1),
        ];
        assert_eq!(seen, expected);
        assert_eq!(roster.uploads[2].loose[0].0, "my_main.c");
    }
}
