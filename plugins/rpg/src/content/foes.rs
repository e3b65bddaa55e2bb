//! The 13 mobs and 5 bosses. Names and attributes are the exercise's; the rest is ours.

use super::Phase;
use crate::content::sheet::Attributes;
use crate::content::skill::Tactic::{self, *};

pub struct FoeRow {
    pub(super) phase: Phase,
    /// Names its messages.
    pub(super) key: &'static str,
    pub name: &'static str,
    pub(super) attributes: Attributes,
    pub level: u32,
    /// How hard it hits, in percent. A mob lives for a round or two, and has to make them count.
    pub fury: u64,
    /// Its moves, one a round, over and over.
    pub routine: &'static [Tactic],
}

const fn foe(
    phase: u8,
    key: &'static str,
    name: &'static str,
    [vit, str, int]: [u32; 3],
    level: u32,
    fury: u64,
    routine: &'static [Tactic],
) -> FoeRow {
    let attributes = Attributes { str, int, vit };
    FoeRow { phase: Phase(phase), key, name, attributes, level, fury, routine }
}

/// Saves hold a row's position, so new ones go last.
#[rustfmt::skip]
pub static FOES: [FoeRow; 18] = [
    // phase, key        name                       vit  str  int  level fury
    foe(1, "marrillian", "M'arrillian",             [20,  20,  50],   2, 150, &[Sweep, Strike]),
    foe(1, "mipedian",   "Mipedian",                [20,  50,  20],   3, 300, &[Gash, Smash, Strike]),
    foe(1, "takinon",    "Takinon",                 [50,  20,  20],   2, 250, &[Smash, Strike, Brace]),
    foe(1, "van-bloot",  "Lorde Van Bloot",         [50,  50,  50],  12, 145, &[Gash, Smash, Mend, Sweep]),

    foe(2, "chaor",      "Seguidores de Chaor",     [30,  30,  70],  10, 300, &[Sweep, Drain, Strike]),
    foe(2, "sarah",      "Servidores de Sarah",     [30,  70,  30],  12, 400, &[Smash, Gash, Strike]),
    foe(2, "nauthilax",  "Defensores de Nauthilax", [70,  30,  30],  11, 350, &[Smash, Strike, Brace]),
    foe(2, "intress",    "Intress",                 [75,  75,  75],  24, 330, &[Gash, Gash, Smash, Brace, Sweep]),

    foe(3, "medusa",     "Medusa",                  [50,  50,  75],  22, 350, &[Drain, Sweep, Strike]),
    foe(3, "cerberus",   "Cérbero",                 [50,  75,  50],  24, 350, &[Sweep, Gash, Sweep]),
    foe(3, "centaur",    "Centauro",                [75,  50,  50],  23, 350, &[Smash, Strike]),
    foe(3, "mc-baidu",   "MC Baidu e o passinho do romano",
                                                    [100, 100, 100], 40, 215, &[Sweep, Drain, Sweep, Smash]),

    foe(4, "chimera",    "Quimera",                 [75,  75,  100], 36, 350, &[Gash, Sweep, Smash]),
    foe(4, "sphinx",     "Esfinge",                 [75,  100, 75],  38, 350, &[Brace, Smash, Drain]),
    foe(4, "mummy",      "Múmia",                   [100, 75,  75],  37, 300, &[Strike, Mend, Smash]),
    foe(4, "maverick",   "Jude Maverick",           [150, 150, 150], 50, 190, &[Brace, Smash, Strike, Smash, Sweep]),

    foe(5, "spectre",    "Espectro",                [125, 125, 125], 48, 180, &[Strike, Drain, Sweep, Smash]),
    foe(5, "kynish",     "Sand Lord Kynish",        [200, 200, 200], 70, 140, &[Sweep, Gash, Smash, Drain, Brace, Mend, Smash]),
];
