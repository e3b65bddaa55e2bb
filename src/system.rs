//! What the engine is handed of this machine, and every message that it may have to show.

use std::hash::{BuildHasher, RandomState};
use std::rc::Rc;
use std::sync::LazyLock;
use std::sync::atomic::Ordering::SeqCst;
use std::time::Instant;

use jiff::Timestamp;
use jiff::tz::TimeZone;
use perim_api::{Locale, locale};
use perim_engine::System;
use perim_engine::config::ColourWhen;
use perim_shell::Printer;

use crate::terminal::{Stdio, signals};

pub const LOCALES: &[Locale] = &[
    perim_engine::LOCALES[0],
    perim_engine::LOCALES[1],
    perim_shell::LOCALE,
    perim_os::LOCALE,
    perim_store::LOCALE,
    perim_plugin_host::LOCALE,
    locale!(),
    locale!("check"),
    perim_judge::LOCALES[0],
    perim_judge::LOCALES[1],
    perim_judge::LOCALES[2],
    locale!("mark"),
    perim_mark::LOCALE,
    perim_toml_file::LOCALE,
    perim_zip_file::LOCALE,
];

pub fn system(stdio: Rc<Stdio>, colour: ColourWhen) -> System {
    static STARTED: LazyLock<Instant> = LazyLock::new(Instant::now);
    System {
        now: Timestamp::now,
        time_zone: TimeZone::system,
        uptime: || STARTED.elapsed(),
        // Its keys come from the operating system's random source.
        random_seed: || RandomState::new().hash_one(()),
        is_interrupted: signals::is_interrupted,
        notify: Box::new(move |text| {
            Printer::notify(&*stdio, text, colour);
            signals::SCREEN_IS_STALE.store(true, SeqCst);
        }),
    }
}
