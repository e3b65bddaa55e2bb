//! Files that people write by hand.

use std::fs::File;
use std::io::{self, ErrorKind, Read};
use std::path::Path;
use std::string::FromUtf8Error;

use perim_api::refuse;

use crate::failure::{Failure, Result, shown};

/// The text of a file of at most `limit_mib`, in UTF-8 or whatever its byte-order mark says.
pub fn read(path: &Path, limit_mib: u64) -> Result<String> {
    let unreadable = |error| Failure::io("input-failed", path, &error);
    let too_large =
        || Failure::file(refuse!("file-too-large", path = shown(path), limit = limit_mib));
    let file = File::open(path).map_err(unreadable)?;
    let metadata = file.metadata().map_err(unreadable)?;
    if metadata.is_dir() {
        return Err(unreadable(io::Error::from(ErrorKind::IsADirectory)));
    } else if metadata.len() > limit_mib << 20 {
        return Err(too_large());
    }
    let mut bytes = Vec::with_capacity(metadata.len() as usize + 1);
    if file.take((limit_mib << 20) + 1).read_to_end(&mut bytes).map_err(unreadable)? as u64
        > limit_mib << 20
    {
        return Err(too_large());
    }
    // encoding_rs first asks the processor what it can do, which in a virtual machine takes longer
    // than all the rest of reading the config.
    let bytes = match String::from_utf8(bytes) {
        Ok(text) if !text.starts_with('\u{feff}') => return Ok(text),
        other => other.map_or_else(FromUtf8Error::into_bytes, String::into_bytes),
    };
    match encoding_rs::UTF_8.decode(&bytes) {
        (text, _, false) => Ok(text.into_owned()),
        (text, _, true) => {
            let line = line_at(&text, text.find(char::REPLACEMENT_CHARACTER).unwrap_or(0));
            Err(Failure::file(refuse!("file-not-utf8", path = shown(path), line)))
        }
    }
}

/// The line, from 1, that holds a byte.
pub fn line_at(text: &str, offset: usize) -> usize {
    1 + text.bytes().take(offset).filter(|&byte| byte == b'\n').count()
}
