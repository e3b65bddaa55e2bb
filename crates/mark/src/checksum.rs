//! A hash that is the same on every machine and in every version, since it travels in files.

use std::hash::Hasher;

use siphasher::sip::SipHasher13;

pub fn checksum(bytes: &[u8]) -> u64 {
    let mut hasher = SipHasher13::new();
    hasher.write(bytes);
    hasher.finish()
}
