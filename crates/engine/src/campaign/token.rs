//! A challenge's moves as one word, to paste into a chat. `docs/challenges.md` has the format.

use std::collections::BTreeMap;
use std::io::Read;

// Chats take the `_` and `-` of base 64 for italics and line breaks.
use data_encoding::BASE32_DNSSEC as BASE32;
use flate2::Compression;
use flate2::read::{DeflateDecoder, DeflateEncoder};
use perim_api::host::encode;
use perim_api::{Arg, Name, Refusal, refuse};
use serde::{Deserialize, Serialize};

const VERSION: u8 = 1;
/// The checksum, the version and the length of the rest.
const HEADER_BYTES: usize = 7;
const MAX_CHARS: usize = 16_000;
const MAX_MOVES: usize = 20_000;
/// Of all the moves, written out.
const MAX_MOVE_BYTES: usize = 256 << 10;

#[derive(Clone, Debug, PartialEq)]
pub struct Token {
    pub game: String,
    pub code: Name,
    /// Without those that began the game, which are no player's to choose.
    pub moves: Vec<String>,
    /// Of what the moves led to. It tells other rules apart, and no score can be read from it.
    pub outcome_checksum: u32,
}

/// Each different move is written once.
#[derive(Serialize, Deserialize)]
struct Body {
    game: String,
    code: Name,
    lines: Vec<String>,
    moves: Vec<u16>,
    outcome_checksum: u32,
}

fn too_long() -> Refusal {
    refuse!("token-too-long", chars = MAX_CHARS, moves = MAX_MOVES)
}

fn check_size<'a>(mut moves: impl ExactSizeIterator<Item = &'a String>) -> Result<(), Refusal> {
    let fits = moves.len() <= MAX_MOVES
        && moves.try_fold(MAX_MOVE_BYTES, |room, line| room.checked_sub(line.len())).is_some();
    if fits { Ok(()) } else { Err(too_long()) }
}

impl Token {
    pub fn write(self) -> Result<String, Refusal> {
        let Self { game, code, moves, outcome_checksum } = self;
        check_size(moves.iter())?;
        let (mut lines, mut numbers) = (Vec::new(), BTreeMap::new());
        let number = |line: &String| {
            *numbers.entry(line.clone()).or_insert_with(|| {
                lines.push(line.clone());
                lines.len() as u16 - 1
            })
        };
        let moves = moves.iter().map(number).collect();
        let body = Body { game: game.clone(), code, lines, moves, outcome_checksum };
        let text = format!("{game}-{}", seal(VERSION, &encode(&body).unwrap_or_default()));
        if text.len() > MAX_CHARS { Err(too_long()) } else { Ok(text) }
    }

    pub fn read(text: &str) -> Result<Self, Refusal> {
        if text.len() > MAX_CHARS {
            return Err(too_long());
        }
        let unlike = || refuse!("not-a-token", text = Arg::excerpt(text));
        let (label, sealed) = text.rsplit_once('-').ok_or_else(unlike)?;
        let body = unseal(sealed)?;
        let Body { game, code, lines, moves, outcome_checksum } =
            perim_api::decode(&body).map_err(|_| refuse!("token-damaged"))?;
        if !game.eq_ignore_ascii_case(label) {
            let [game, label] = [&*game, label].map(Arg::excerpt);
            return Err(refuse!("token-other-game", game, label));
        }
        let moves: Option<Vec<_>> = moves.iter().map(|&it| lines.get(usize::from(it))).collect();
        let moves = moves.ok_or(refuse!("token-damaged"))?;
        check_size(moves.iter().copied())?;
        Ok(Self { game, code, moves: moves.into_iter().cloned().collect(), outcome_checksum })
    }
}

fn seal(version: u8, body: &[u8]) -> String {
    let mut packed = Vec::new();
    _ = DeflateEncoder::new(body, Compression::best()).read_to_end(&mut packed);
    let covered = [&[version][..], &(packed.len() as u16).to_le_bytes(), &packed].concat();
    BASE32.encode(&[&crc32fast::hash(&covered).to_le_bytes()[..], &covered].concat())
}

fn unseal(text: &str) -> Result<Vec<u8>, Refusal> {
    let decode = |text: &[u8]| BASE32.decode(text).map_err(|_| refuse!("token-damaged"));
    let start = text.as_bytes().get(..16).ok_or(refuse!("token-cut"))?;
    let [.., low, high] = decode(start)?[..HEADER_BYTES] else { return Err(refuse!("token-cut")) };
    if text.len() < BASE32.encode_len(HEADER_BYTES + usize::from(u16::from_le_bytes([low, high]))) {
        return Err(refuse!("token-cut"));
    }
    let bytes = decode(text.as_bytes())?;
    let (checksum, covered) = bytes.split_at(4);
    if checksum != crc32fast::hash(covered).to_le_bytes() {
        return Err(refuse!("token-damaged"));
    } else if covered[0] != VERSION {
        return Err(refuse!("token-newer"));
    }
    let (mut body, limit) = (Vec::new(), 2 * MAX_MOVE_BYTES);
    match DeflateDecoder::new(&bytes[HEADER_BYTES..]).take(limit as u64).read_to_end(&mut body) {
        Ok(length) if length == limit => Err(too_long()),
        Ok(_) => Ok(body),
        Err(_) => Err(refuse!("token-damaged")),
    }
}
