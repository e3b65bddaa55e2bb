//! The file in which a tutor's rulings are kept.

use std::path::{Path, PathBuf};

use perim_checker::exercise::{AnswerKey, MAX_FILE_MIB};
use perim_checker::{Review, Wording};
use perim_os::file::{read_bytes, replace};

use crate::error::{JudgeError, Result, io_error};

pub fn read_review(path: PathBuf, key: &AnswerKey) -> Result<Review> {
    let bytes = read(&path)?;
    Ok(Review::parse(path, &bytes, key)?)
}

/// Adds a ruling to the review and to its file. `comment` heads a new file.
pub fn save_ruling(
    review: &mut Review,
    wording: &Wording,
    is_right: bool,
    comment: &str,
) -> Result<()> {
    let text = review.record(wording, is_right, &read(review.path())?, comment);
    replace(review.path(), text.as_bytes())
        .map_err(|error| io_error("review-not-written", review.path(), &error))
}

/// A file that is not there has no rulings.
fn read(path: &Path) -> Result<Vec<u8>> {
    if !path.exists() {
        return Ok(Vec::new());
    }
    read_bytes(path, MAX_FILE_MIB).map_err(JudgeError::Unavailable)
}
