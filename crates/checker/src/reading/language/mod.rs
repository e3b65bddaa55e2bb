//! As much Portuguese and English as it takes to tell what a sentence names, and whether it denies.

mod sentence;
mod synonyms;
mod terms;
mod vocabulary;

pub use sentence::{Sentence, Word, sentences, words};
pub use terms::{Likeness, Terms};
pub use vocabulary::{Role, count_of, is_preposition, is_qualifier};
