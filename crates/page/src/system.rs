//! What the engine is handed of the browser, and every message that it may have to show.

use std::rc::Rc;
use std::time::Duration;

use jiff::Timestamp;
use jiff::tz::{Offset, TimeZone};
use perim_api::{Lang, Locale, locale};
use perim_engine::config::ColourWhen;
use perim_engine::{Host, System};
use perim_shell::Printer;
use wasm_bindgen::prelude::wasm_bindgen;

use crate::output::Output;

/// The page's own come last, since some of them stand in for words about a terminal.
const LOCALES: &[Locale] = &[
    perim_engine::LOCALES[0],
    perim_engine::LOCALES[1],
    perim_shell::LOCALE,
    perim_checker::LOCALE,
    perim_sources::LOCALE,
    perim_toml_file::LOCALE,
    perim_zip_file::LOCALE,
    locale!(),
];

#[wasm_bindgen]
extern "C" {
    type Date;
    #[wasm_bindgen(constructor)]
    fn new() -> Date;
    #[wasm_bindgen(method, js_name = getTime)]
    fn millis(this: &Date) -> f64;
    #[wasm_bindgen(method, js_name = getTimezoneOffset)]
    fn minutes_behind_utc(this: &Date) -> i32;

    #[wasm_bindgen(js_namespace = performance, js_name = now)]
    fn uptime_millis() -> f64;
    #[wasm_bindgen(js_namespace = Math)]
    fn random() -> f64;
}

pub fn uptime() -> Duration {
    Duration::from_micros((uptime_millis() * 1e3) as u64)
}

pub fn random_seed() -> u64 {
    (random() * u64::MAX as f64) as u64
}

/// `lang` is the browser's tag.
pub fn host(lang: &str, output: &Rc<Output>) -> Rc<Host> {
    let output = Rc::clone(output);
    let system = System {
        now: || Timestamp::from_millisecond(Date::new().millis() as i64).unwrap_or_default(),
        time_zone: || {
            let offset = Offset::from_seconds(Date::new().minutes_behind_utc() * -60);
            offset.map_or(TimeZone::UTC, TimeZone::fixed)
        },
        uptime,
        random_seed,
        // The page stops long work by ending its worker.
        is_interrupted: || false,
        notify: Box::new(move |text| Printer::notify(&*output, text, ColourWhen::Auto)),
    };
    Rc::new(Host::new(system, Lang::from_tag(lang).unwrap_or_default(), LOCALES))
}
