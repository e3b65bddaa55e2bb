//! The only place that names bincode, so that replacing it touches one file.

use bincode::config::standard;
use bincode::de::read::{Reader, SliceReader};
use bincode::de::{BorrowDecode, Decoder, DecoderImpl};
use bincode::serde::BorrowCompat;
use serde::{Deserialize, Serialize};

use crate::{Invalid, ensure};

pub fn encode<T: Serialize>(value: &T) -> Result<Vec<u8>, Invalid> {
    bincode::serde::encode_to_vec(value, standard())
        .map_err(|_| Invalid("a value that cannot be encoded"))
}

/// Decodes the whole of `bytes`, as the host decodes a module's state.
pub fn decode<'a, T: Deserialize<'a>>(bytes: &'a [u8]) -> Result<T, Invalid> {
    const LIMIT: usize = u32::MAX as usize;
    let config = standard().with_limit::<LIMIT>();
    let mut decoder = DecoderImpl::new(SliceReader::new(bytes), config, ());
    // bincode allocates whatever a length field claims, up to a limit fixed at compile time, and
    // charges as much as 16 bytes for a one-byte integer. Spending the rest of the limit beforehand
    // keeps it near the size of the input.
    let BorrowCompat(value) = decoder
        .claim_bytes_read(LIMIT.saturating_sub(bytes.len().saturating_mul(16)))
        .and_then(|()| BorrowCompat::borrow_decode(&mut decoder))
        .map_err(|_| Invalid("malformed data"))?;
    ensure(decoder.reader().peek_read(1).is_none(), "bytes after the end of the data")?;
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
    fn the_densest_honest_data_fits_the_limit() {
        let zeros = vec![0i128; 256 * 1024 - 8];
        assert_eq!(decode::<Vec<i128>>(&encode(&zeros).unwrap()), Ok(zeros));
    }
}
