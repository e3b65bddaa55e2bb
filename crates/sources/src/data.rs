//! The files that a program may open as it runs.

use std::collections::HashSet;
use std::sync::Arc;

use crate::source::{SourceFile, file_name};

/// For all the data files of one submission.
pub const MAX_DATA_MIB: u64 = 4;
/// No longer string is searched for the name of a file.
const MAX_PATH_BYTES: usize = 1_024;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct DataFile {
    /// Within the submission, as [`SourceFile::path`] is.
    pub path: String,
    pub bytes: Arc<[u8]>,
}

/// The names of files that some code's strings could hold, in lower case.
pub struct Mentions(HashSet<String>);

impl Mentions {
    pub fn in_sources<'a>(sources: impl IntoIterator<Item = &'a SourceFile>) -> Self {
        let literals = sources.into_iter().flat_map(SourceFile::literals);
        let paths = literals.filter(|literal| literal.len() <= MAX_PATH_BYTES);
        // A name may follow a folder, or the place for one in a format.
        let parts = paths.flat_map(|path| {
            path.trim_matches(['"', '\'']).split(['/', '\\', '}']).flat_map(|it| it.split("%s"))
        });
        Self(parts.map(str::to_lowercase).collect())
    }

    pub fn has(&self, path: &str) -> bool {
        self.0.contains(&file_name(path).to_lowercase())
    }
}
