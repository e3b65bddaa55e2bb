//! The bytes of a save: a fixed header, then the campaign. `docs/saves.md` describes them.

use bytes::Bytes;
use perim_api::Invalid;
use perim_api::host::encode as encode_part;

use super::saved::{Saved, Section};

const MAGIC: &[u8; 8] = b"PERIMSAV";
const VERSION: u32 = 1;
pub const HEADER_BYTES: usize = 16;
pub const MAX_MIB: usize = 256;
pub const MAX_BYTES: usize = MAX_MIB << 20;

#[derive(Debug, PartialEq, Eq)]
pub enum FormatError {
    Empty,
    Foreign,
    TooLarge,
    Checksum,
    Malformed(Invalid),
    Newer,
}

/// Enough to refuse another program's file, however large, from its first bytes.
pub fn check_magic(start: &[u8]) -> Result<(), FormatError> {
    if start.is_empty() {
        Err(FormatError::Empty)
    } else if start.iter().zip(MAGIC).all(|(found, wanted)| found == wanted) {
        Ok(())
    } else {
        Err(FormatError::Foreign)
    }
}

/// The file, in pieces that share the campaign's own bytes. Drops the undo history if the campaign
/// would not fit with it.
pub fn encode(saved: &Saved) -> Result<Vec<Bytes>, FormatError> {
    let size = |pieces: &[Bytes]| pieces.iter().map(Bytes::len).sum::<usize>();
    let part =
        |bytes: Result<Vec<u8>, Invalid>| bytes.map(Bytes::from).map_err(FormatError::Malformed);
    let mut body = vec![part(encode_part(&(saved.seed, saved.sections.len())))?];
    for (name, section) in &saved.sections {
        body.extend([
            part(encode_part(&(name, section, section.state.len())))?,
            section.state.clone(),
        ]);
    }
    const LENGTH_BYTES: usize = 5;
    let room = (MAX_BYTES - HEADER_BYTES - LENGTH_BYTES)
        .checked_sub(size(&body))
        .ok_or(FormatError::TooLarge)?;
    let history = if size(&saved.history) <= room { &saved.history[..] } else { &[] };
    body.push(part(encode_part(&size(history)))?);
    body.extend_from_slice(history);

    let (version, mut checksum) = (VERSION.to_le_bytes(), crc32fast::Hasher::new());
    checksum.update(&version);
    for piece in &body {
        checksum.update(piece);
    }
    body.insert(0, [&MAGIC[..], &checksum.finalize().to_le_bytes(), &version].concat().into());
    Ok(body)
}

pub fn decode(bytes: &Bytes) -> Result<Saved, FormatError> {
    check_magic(bytes)?;
    let parts = || {
        let (checksum, covered) = bytes.get(MAGIC.len()..)?.split_first_chunk()?;
        let intact = u32::from_le_bytes(*checksum) == crc32fast::hash(covered);
        covered.split_first_chunk().filter(|_| intact)
    };
    // The checksum covers the version, so that damage there is not mistaken for a newer release.
    let (version, body) = parts().ok_or(FormatError::Checksum)?;
    match u32::from_le_bytes(*version) {
        0 => Err(FormatError::Malformed(Invalid("format version 0"))),
        VERSION => {
            type Body<'a> = (u64, Vec<(&'a str, Section, &'a [u8])>, &'a [u8]);
            let (seed, sections, history): Body =
                perim_api::decode(body).map_err(FormatError::Malformed)?;
            let sections = sections.into_iter().map(|(name, section, state)| {
                (name.to_owned(), Section { state: bytes.slice_ref(state), ..section })
            });
            Ok(Saved {
                seed,
                sections: sections.collect(),
                history: vec![bytes.slice_ref(history)],
            })
        }
        _ => Err(FormatError::Newer),
    }
}
