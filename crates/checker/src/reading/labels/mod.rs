//! Answers that are labels, in the program's own sentences.

mod claims;
mod series;
mod single;
mod statement;
mod usage;

pub use series::LabelSeries;
pub use single::SingleLabel;
