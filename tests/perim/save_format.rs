//! A second reader and writer of the format in `docs/saves.md`, for making saves that perim would not.

use std::collections::BTreeMap;

use perim_api::decode;
use perim_api::host::encode;
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Body {
    pub seed: u64,
    pub sections: BTreeMap<String, Section>,
    pub history: Vec<u8>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Section {
    pub version: u32,
    pub seed: u64,
    pub draws: u64,
    pub state: Vec<u8>,
}

impl Body {
    pub fn of(save: &[u8]) -> Self {
        decode(&save[16..]).unwrap()
    }

    pub fn sealed(&self) -> Vec<u8> {
        seal(1, &encode(self).unwrap())
    }

    pub fn section(&mut self, module: &str) -> &mut Section {
        self.sections.get_mut(module).unwrap()
    }
}

/// A file with a correct header and checksum round any body.
pub fn seal(version: u32, body: &[u8]) -> Vec<u8> {
    let covered = [&version.to_le_bytes(), body].concat();
    [&b"PERIMSAV"[..], &crc32fast::hash(&covered).to_le_bytes(), &covered].concat()
}

#[test]
fn the_documented_format_is_the_real_one() {
    let save = crate::support::Home::after("heap push 7").save();
    assert_eq!(Body::of(&save).sealed(), save);
    assert_eq!(decode(&Body::of(&save).section("heap").state), Ok(vec![7i64]));
}
