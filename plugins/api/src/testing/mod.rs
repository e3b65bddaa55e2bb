//! For a plug-in's tests: a [`Harness`] that runs command lines, and [`conform`], which holds a
//! module to the contract by seeded random play.

// Failing a test is what this module is for.
#![allow(clippy::expect_used, clippy::panic, clippy::unwrap_used)]

mod extras;
mod harness;
mod playout;
mod wording;

use crate::host::{self, Module};
use crate::{Lang, Plugin};

pub use harness::Harness;
pub use playout::{Mutator, play_out};
pub use wording::{check_help, check_locales};

/// Panics at the first breach of the contract, with the seed and command that show it.
pub fn conform<P: Plugin>() {
    conform_module(&*host::module::<P>());
}

pub fn conform_module(module: &dyn Module) {
    check_locales(module.locales());
    let mut examples = Vec::new();
    for &lang in Lang::ALL {
        examples.extend(check_help(module.grammar(), module.catalog(lang)));
    }
    examples.sort();
    examples.dedup();
    if let Some(classic) = module.classic() {
        extras::check_classic(module, classic, 0);
    }
    playout::play_observed(module, 0, 150);
    // An example may need a state that only play reaches, so play goes on until each has run.
    for seed in 0..60 {
        if seed >= 3 && examples.is_empty() {
            return;
        }
        play_out(module, seed, 120, &mut examples);
    }
    assert!(examples.is_empty(), "help examples that never ran: {examples:#?}");
}

fn assert_no_faults(module: &dyn Module, context: &str) {
    for &lang in Lang::ALL {
        let faults = module.catalog(lang).take_faults();
        assert!(faults.is_empty(), "{context}, in {}: {faults:#?}", lang.tag());
    }
}
