//! What perim notes of a plug-in between runs: its log, and its last choices. They lie beside its
//! cache and not in it, where its program could put a link in their place.

use std::cell::{Cell, RefCell};
use std::fs::{self, File};
use std::io::{self, Write};
use std::path::PathBuf;

const LOG: &str = "log";
const CHOICES: &str = "choices";
/// Past this, the older half is dropped.
const MAX_LOG_BYTES: usize = 128 << 10;
const MAX_CHOICES: usize = 1_000;

/// Losing a note does no harm, so no failure to write one is reported.
#[derive(Default)]
pub struct Notes {
    cache: Option<PathBuf>,
    choices: RefCell<Vec<String>>,
    has_unwritten_choices: Cell<bool>,
}

impl Notes {
    pub fn beside(cache: Option<PathBuf>) -> Self {
        Self { cache, ..Self::default() }
    }

    pub fn log(&self, text: &str) {
        let (Some(path), false) = (self.path(LOG), text.is_empty()) else { return };
        let append = || -> io::Result<()> {
            let mut file = File::options().create(true).append(true).open(&path)?;
            file.write_all([text.trim_end_matches('\n'), "\n"].concat().as_bytes())?;
            if file.metadata()?.len() > MAX_LOG_BYTES as u64 {
                let all = fs::read(&path)?;
                let half = &all[all.len().saturating_sub(MAX_LOG_BYTES / 2)..];
                let start = half.iter().position(|&byte| byte == b'\n').map_or(0, |end| end + 1);
                fs::write(&path, &half[start..])?;
            }
            Ok(())
        };
        _ = append();
    }

    pub fn logged(&self) -> String {
        String::from_utf8_lossy(&self.read(LOG)).into_owned()
    }

    pub fn remember_choices(&self, lines: &[String]) {
        let lines = &lines[..lines.len().min(MAX_CHOICES)];
        if lines.is_empty() || *self.choices.borrow() != lines {
            self.choices.replace(lines.to_vec());
            self.has_unwritten_choices.set(true);
        }
    }

    pub fn choices(&self) -> Vec<String> {
        if self.has_unwritten_choices.get() {
            return self.choices.borrow().clone();
        }
        serde_json::from_slice(&self.read(CHOICES)).unwrap_or_default()
    }

    /// A script's commands are many, so their choices wait for this.
    pub fn flush(&self) {
        if self.has_unwritten_choices.get()
            && let Some(path) = self.path(CHOICES)
        {
            let json = serde_json::to_vec(&*self.choices.borrow()).unwrap_or_default();
            self.has_unwritten_choices.set(fs::write(path, json).is_err());
        }
    }

    pub fn erase(&self) {
        for path in [LOG, CHOICES].into_iter().filter_map(|kind| self.path(kind)) {
            _ = fs::remove_file(path);
        }
    }

    fn path(&self, kind: &str) -> Option<PathBuf> {
        Some(self.cache.as_ref()?.with_extension(kind))
    }

    fn read(&self, kind: &str) -> Vec<u8> {
        self.path(kind).and_then(|path| fs::read(path).ok()).unwrap_or_default()
    }
}
