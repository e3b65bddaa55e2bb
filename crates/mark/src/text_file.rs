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
        let bytes = read_bytes(path, limit_mib)?;
        let (text, _, is_damaged) = encoding_rs::UTF_8.decode(&bytes);
        if is_damaged {
            let before = text.split(char::REPLACEMENT_CHARACTER).next().unwrap_or_default();
            let (path, line) = (path.display().to_string(), before.split('\n').count());
            return Err(Stop::Unavailable(refuse!("mark-file-not-utf8", path, line)));
        }
        let has_byte_order_mark = encoding_rs::Encoding::for_bom(&bytes).is_some();
        Ok(Self { text: text.into_owned(), has_byte_order_mark })
    }
}

pub fn read_bytes(path: &Path, limit_mib: u64) -> Result<Vec<u8>> {
    let mut bytes = Vec::new();
    File::open(path)
        .and_then(|file| file.take((limit_mib << 20) + 1).read_to_end(&mut bytes))
        .map_err(|error| Stop::io("input-failed", path, &error))?;
    if bytes.len() as u64 > limit_mib << 20 {
        let path = path.display().to_string();
        return Err(Stop::Unavailable(refuse!("mark-file-too-large", path, limit = limit_mib)));
    }
    Ok(bytes)
}
