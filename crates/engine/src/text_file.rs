//! Files that people write by hand.

use std::fs::File;
use std::io::{self, ErrorKind, Read};
use std::path::Path;

use perim_api::refuse;

use crate::failure::{Failure, Result, shown};

/// The text of a file of at most `limit_mib`, in UTF-8 or whatever its byte-order mark says.
pub fn read(path: &Path, limit_mib: u64) -> Result<String> {
    match encoding_rs::UTF_8.decode(&read_bytes(path, limit_mib)?) {
        (text, _, false) => Ok(text.into_owned()),
        (text, _, true) => {
            let line = line_at(&text, text.find(char::REPLACEMENT_CHARACTER).unwrap_or(0));
            Err(Failure::file(refuse!("file-not-utf8", path = shown(path), line)))
        }
    }
}

pub fn read_bytes(path: &Path, limit_mib: u64) -> Result<Vec<u8>> {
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
    Ok(bytes)
}

/// The line, from 1, that holds a byte.
pub fn line_at(text: &str, offset: usize) -> usize {
    1 + text.bytes().take(offset).filter(|&byte| byte == b'\n').count()
}
