//! The colours that have a name.

use perim_api::classic::Answer;

pub type Rgb = [u8; 3];

/// Each colour's id, and the one mix that makes it.
pub const RAINBOW: [(&str, Rgb); 7] = [
    ("red", [255, 0, 0]),
    ("orange", [255, 127, 0]),
    ("yellow", [255, 255, 0]),
    ("green", [0, 255, 0]),
    ("blue", [0, 0, 255]),
    ("indigo", [75, 0, 130]),
    ("violet", [143, 0, 255]),
];

/// What a program may call each colour of the rainbow, and then black.
const SPELLINGS: [&[&str]; RAINBOW.len() + 1] = [
    &["Red", "vermelho", "vermelha"],
    &["Orange", "laranja", "alaranjado"],
    &["Yellow", "amarelo", "amarela"],
    &["Green", "verde"],
    &["Blue", "azul"],
    &["Indigo", "anil"],
    &["Violet", "violeta", "purple", "roxo"],
    &["Black", "preto", "preta"],
];

/// A place in [`RAINBOW`], or the one after it for black.
#[derive(Clone, Copy)]
pub struct Colour(usize);

impl Colour {
    pub fn of(rgb: Rgb) -> Self {
        Self(RAINBOW.iter().position(|&(_, named)| named == rgb).unwrap_or(RAINBOW.len()))
    }

    pub fn id(self) -> &'static str {
        RAINBOW.get(self.0).map_or("black", |&(id, _)| id)
    }
}

pub fn answer(rgb: Rgb) -> Answer {
    let Colour(chosen) = Colour::of(rgb);
    Answer::Labelled { labels: &SPELLINGS, chosen, numbers: rgb.map(i64::from).into() }
}
