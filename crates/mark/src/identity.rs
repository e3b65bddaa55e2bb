//! Who a student is, and where a worksheet has them.

use perim_api::fold;
use unicode_normalization::UnicodeNormalization;

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Identity {
    pub name: String,
    /// The number in Moodle's folder or in its worksheet.
    pub participant: Option<u64>,
}

impl Identity {
    pub fn folded_name(&self) -> String {
        fold(&self.name)
    }
}

/// A name without what a spreadsheet or a Mac changes in it unasked.
pub fn as_typed(name: &str) -> String {
    name.nfc().collect::<String>().replace('’', "'").replace('\u{a0}', " ")
}

/// A student's place in the worksheet.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum RowMatch {
    Row(Identity),
    NoRow,
    /// The row with the student's number has another name.
    Mismatch(Identity),
    /// It cannot be told which of these rows is the student's, or which of two uploads is the row's.
    Ambiguous(Vec<Identity>),
}
