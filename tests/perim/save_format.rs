//! A second reader and writer of the format in `docs/saves.md`, which shares no code with perim.

use std::collections::BTreeMap;

#[derive(Clone, Debug, PartialEq)]
pub struct Body {
    pub seed: u64,
    pub sections: BTreeMap<String, Section>,
    pub history: Vec<u8>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Section {
    pub version: u32,
    pub seed: u64,
    pub draws: u64,
    pub state: Vec<u8>,
}

fn number(bytes: &mut &[u8]) -> u64 {
    let first = *bytes.split_off_first().unwrap();
    let Some(wider) = first.checked_sub(251) else { return first.into() };
    let digits = bytes.split_off(..2 << wider).unwrap();
    digits.iter().rev().fold(0, |number, &digit| number << 8 | u64::from(digit))
}

fn counted(bytes: &mut &[u8]) -> Vec<u8> {
    let length = number(bytes) as usize;
    bytes.split_off(..length).unwrap().to_vec()
}

fn written(number: u64) -> Vec<u8> {
    let (marker, width) = match number {
        0..251 => return vec![number as u8],
        251..0x1_0000 => (251, 2),
        0x1_0000..0x1_0000_0000 => (252, 4),
        _ => (253, 8),
    };
    [&[marker], &number.to_le_bytes()[..width]].concat()
}

impl Body {
    pub fn of(save: &[u8]) -> Self {
        let bytes = &mut &save[16..];
        let (seed, mut sections) = (number(bytes), BTreeMap::new());
        for _ in 0..number(bytes) {
            let (name, version) =
                (String::from_utf8(counted(bytes)).unwrap(), number(bytes) as u32);
            let (seed, draws, state) = (number(bytes), number(bytes), counted(bytes));
            sections.insert(name, Section { version, seed, draws, state });
        }
        let history = counted(bytes);
        assert!(bytes.is_empty());
        Self { seed, sections, history }
    }

    pub fn sealed(&self) -> Vec<u8> {
        let counted = |bytes: &[u8]| [&written(bytes.len() as u64), bytes].concat();
        let mut body = vec![written(self.seed), written(self.sections.len() as u64)];
        for (name, Section { version, seed, draws, state }) in &self.sections {
            let numbers = [(*version).into(), *seed, *draws].map(written).concat();
            body.extend([counted(name.as_bytes()), numbers, counted(state)]);
        }
        body.push(counted(&self.history));
        seal(1, &body.concat())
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
    // A list of one, and 7 as a signed number.
    assert_eq!(Body::of(&save).section("heap").state, [1, 14]);
}
