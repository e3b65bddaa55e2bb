//! The only place that names bincode, so that replacing it touches one file.

use bincode::config::standard;
use bincode::de::read::{Reader, SliceReader};
use bincode::de::{BorrowDecode, Decoder, DecoderImpl};
use bincode::enc::write::Writer;
use bincode::error::EncodeError;
use bincode::serde::BorrowCompat;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use crate::{Invalid, ensure};

struct Buffer(Vec<u8>);

impl Writer for Buffer {
    #[inline]
    fn write(&mut self, bytes: &[u8]) -> Result<(), EncodeError> {
        // Most writes are of one number, for which a call to copy memory costs more than the copy.
        if bytes.len() <= size_of::<u32>() {
            for &byte in bytes {
                self.0.push(byte);
            }
        } else {
            self.0.extend_from_slice(bytes);
        }
        Ok(())
    }
}

pub fn encode<T: Serialize>(value: &T) -> Result<Vec<u8>, Invalid> {
    let mut buffer = Buffer(Vec::new());
    bincode::serde::encode_into_writer(value, &mut buffer, standard())
        .map_err(|_| Invalid("a value that cannot be encoded"))?;
    Ok(buffer.0)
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

/// Reads a state that was saved before the fields in `added` were put at its end.
pub fn decode_adding<T: DeserializeOwned>(
    bytes: &[u8],
    added: impl Serialize,
) -> Result<T, Invalid> {
    decode(&[bytes, &encode(&added)?].concat())
}

/// Reads an exported state whose later fields all have `#[serde(default)]`.
pub fn decode_export<T: DeserializeOwned>(json: &str) -> Result<T, Invalid> {
    serde_json::from_str(json).map_err(|_| Invalid("malformed data"))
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
