//! Beginners pause for effect. A hundred cases cannot wait for that, so short pauses take no time.

use crate::program::Program;
use crate::source::{Language, SourceFile};

/// Nobody waits longer for effect, so a longer pause is kept, and ends as a timeout.
const SKIPPED_MS: u32 = 10_000;

/// The longest pause to skip. It is 0 where pauses may keep threads or processes in step.
pub fn skipped_ms(program: &Program) -> u32 {
    let starts_a_task = |tokens: &[&str]| match program.language() {
        Language::C | Language::Cpp => matches!(
            tokens,
            ["pthread_create" | "thrd_create" | "fork" | "async" | "alarm", "("]
                | [".", "join" | "detach"]
                | [_, "jthread"]
        ),
        Language::Java => matches!(
            tokens,
            [".", "start" | "startVirtualThread" | "schedule" | "scheduleAtFixedRate"]
                | [_, "Executors" | "CompletableFuture"]
        ),
        Language::Python => matches!(
            tokens[1],
            "threading" | "concurrent" | "multiprocessing" | "subprocess" | "fork" | "signal"
        ),
    };
    let is_concurrent = |source: &SourceFile| source.tokens().windows(2).any(starts_a_task);
    if program.sources().iter().any(is_concurrent) { 0 } else { SKIPPED_MS }
}
