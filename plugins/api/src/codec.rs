//! The only place that names bincode, so that replacing it touches one file.

use bincode::config::standard;
use serde::{Deserialize, Serialize};

use crate::{Invalid, ensure};

pub fn encode<T: Serialize>(value: &T) -> Result<Vec<u8>, Invalid> {
    bincode::serde::encode_to_vec(value, standard())
        .map_err(|_| Invalid("a value that cannot be encoded"))
}

/// Decodes the whole of `bytes`, as the host decodes a module's state.
pub fn decode<'a, T: Deserialize<'a>>(bytes: &'a [u8]) -> Result<T, Invalid> {
    const KIB: usize = 1 << 10;
    const MIB: usize = 1 << 20;
    // bincode allocates whatever a length field claims, up to a limit fixed at compile time, and
    // charges as much as 16 bytes for a one-byte integer. Tiers keep that limit near the input.
    match bytes.len() {
        length if length <= 256 * KIB => decode_within::<T, { 4 * MIB }>(bytes),
        length if length <= 4 * MIB => decode_within::<T, { 64 * MIB }>(bytes),
        _ => decode_within::<T, { u32::MAX as usize }>(bytes),
    }
}

fn decode_within<'a, T: Deserialize<'a>, const LIMIT: usize>(
    bytes: &'a [u8],
) -> Result<T, Invalid> {
    let config = standard().with_limit::<LIMIT>();
    let (value, used) = bincode::serde::borrow_decode_from_slice(bytes, config)
        .map_err(|_| Invalid("malformed data"))?;
    ensure(used == bytes.len(), "bytes after the end of the data")?;
    Ok(value)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_length_that_claims_terabytes_is_refused() {
        let claim = encode(&(1u64 << 42)).unwrap();
        assert!(decode::<String>(&claim).is_err());
        assert!(decode::<Vec<u64>>(&claim).is_err());
    }

    #[test]
    fn the_densest_honest_data_fits_its_tier() {
        let zeros = vec![0i128; 256 * 1024 - 8];
        assert_eq!(decode::<Vec<i128>>(&encode(&zeros).unwrap()), Ok(zeros));
    }
}
