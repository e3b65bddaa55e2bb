//! The files that a tutor writes or saves.

use std::fs::File;
use std::io::Read;
use std::path::Path;

use perim_api::refuse;
use perim_judge::{Result, Stop};

pub struct TextFile {
    pub text: String,
    pub has_byte_order_mark: bool,
}

impl TextFile {
    /// In UTF-8, or whatever its byte-order mark says.
    pub fn read(path: &Path, limit_mib: u64) -> Result<Self> {
        let mut bytes = Vec::new();
        File::open(path)
            .and_then(|file| file.take((limit_mib << 20) + 1).read_to_end(&mut bytes))
            .map_err(|error| Stop::io("input-failed", path, &error))?;
        let path = path.display().to_string();
        if bytes.len() as u64 > limit_mib << 20 {
            return Err(Stop::Unavailable(refuse!("mark-file-too-large", path, limit = limit_mib)));
        }
        let (text, _, is_damaged) = encoding_rs::UTF_8.decode(&bytes);
        if is_damaged {
            let line = line_at(&text, text.find(char::REPLACEMENT_CHARACTER).unwrap_or(0));
            return Err(Stop::Unavailable(refuse!("mark-file-not-utf8", path, line)));
        }
        let has_byte_order_mark = encoding_rs::Encoding::for_bom(&bytes).is_some();
        Ok(Self { text: text.into_owned(), has_byte_order_mark })
    }
}

/// The line, from 1, that holds a byte.
pub fn line_at(text: &str, offset: usize) -> usize {
    1 + text.bytes().take(offset).filter(|&byte| byte == b'\n').count()
}
