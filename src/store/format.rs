//! The bytes of a save: a fixed header, then the campaign. `docs/saves.md` describes them.

use perim_api::Invalid;
use perim_api::host::encode as encode_body;

use crate::campaign::Saved;

const MAGIC: &[u8; 8] = b"PERIMSAV";
const VERSION: u32 = 1;
pub const HEADER_BYTES: usize = 16;
pub const MAX_MIB: usize = 256;
pub const MAX_BYTES: usize = MAX_MIB << 20;

#[derive(Debug, PartialEq, Eq)]
pub enum Flaw {
    Empty,
    Foreign,
    TooLarge,
    Checksum,
    Malformed(Invalid),
    Newer,
}

/// Enough to refuse another program's file, however large, from its first bytes.
pub fn check_magic(start: &[u8]) -> Result<(), Flaw> {
    if start.is_empty() {
        Err(Flaw::Empty)
    } else if start.iter().zip(MAGIC).all(|(found, wanted)| found == wanted) {
        Ok(())
    } else {
        Err(Flaw::Foreign)
    }
}

/// Drops the undo history if the campaign would not fit with it.
pub fn encode(saved: &mut Saved) -> Result<Vec<u8>, Flaw> {
    let mut bytes = encode_body(&([0u8; HEADER_BYTES], &saved)).map_err(Flaw::Malformed)?;
    if bytes.len() > MAX_BYTES {
        let had_history = !std::mem::take(&mut saved.history).is_empty();
        return if had_history { encode(saved) } else { Err(Flaw::TooLarge) };
    }
    bytes[..8].copy_from_slice(MAGIC);
    bytes[12..16].copy_from_slice(&VERSION.to_le_bytes());
    let checksum = crc32fast::hash(&bytes[12..]);
    bytes[8..12].copy_from_slice(&checksum.to_le_bytes());
    Ok(bytes)
}

pub fn decode(bytes: &[u8]) -> Result<Saved, Flaw> {
    check_magic(bytes)?;
    let parts = || {
        let (checksum, covered) = bytes.get(MAGIC.len()..)?.split_first_chunk()?;
        let intact = u32::from_le_bytes(*checksum) == crc32fast::hash(covered);
        covered.split_first_chunk().filter(|_| intact)
    };
    // The checksum covers the version, so that damage there is not mistaken for a newer release.
    let (version, body) = parts().ok_or(Flaw::Checksum)?;
    match u32::from_le_bytes(*version) {
        0 => Err(Flaw::Malformed(Invalid("format version 0"))),
        VERSION => perim_api::decode(body).map_err(Flaw::Malformed),
        _ => Err(Flaw::Newer),
    }
}
