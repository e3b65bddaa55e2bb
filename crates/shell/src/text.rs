//! What any line of input must be.

use perim_api::{Refusal, refuse};

const MAX_LINE_MIB: usize = 16;
const MAX_LINE_BYTES: usize = MAX_LINE_MIB << 20;

pub fn check_length(bytes: usize) -> Result<(), Refusal> {
    if bytes > MAX_LINE_BYTES {
        return Err(refuse!("line-too-long", limit = MAX_LINE_MIB).not_understood());
    }
    Ok(())
}

/// Refuses text that held bytes which are not UTF-8, rather than keep a mangled name.
#[inline]
pub fn check_encoding(text: &str) -> Result<(), Refusal> {
    let is_plain = text.bytes().fold(true, |plain, byte| plain & (1..0x80).contains(&byte));
    if !is_plain && text.contains([char::REPLACEMENT_CHARACTER, '\0']) {
        return Err(refuse!("not-utf8", word = perim_api::Arg::excerpt(text)).not_understood());
    }
    Ok(())
}
