//! Exercises, built in or from a file: their cases, and the answers to them.

mod aim;
mod answer_key;
mod cases;
mod classic;
mod drawing;
mod file;
mod shape;
mod template;
mod test_case;

pub use answer_key::AnswerKey;
pub use cases::{Group, GroupedCase};
pub use classic::ClassicExercise;
pub use drawing::draw_cases;
pub use file::{ExerciseFile, FILE_NAME, MAX_FILE_MIB, REVIEW_EXTENSION, bad_exercise};
pub use shape::Shape;
pub use test_case::{Question, QuitLine, TestCase};
