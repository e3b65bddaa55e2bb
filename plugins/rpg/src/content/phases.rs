//! The five phases.

use super::Foe;
use super::items::{DROPS, ItemRow};

pub struct PhaseRow {
    pub(super) boss: Foe,
    pub drops: &'static [ItemRow],
    /// A picture of the place, for its banner.
    pub skyline: [&'static str; 3],
}

pub static PHASES: [PhaseRow; 5] = [
    PhaseRow {
        boss: Foe(3),
        drops: DROPS[0],
        skyline: [
            r"   ^v^        _|_        ^v^      .--.",
            r"      .-.    / _ \    .-.        (    )",
            r"~~~~~~|+|~~~~|| ||~~~~|+|~~~~~~~~~~~~~~~~",
        ],
    },
    PhaseRow {
        boss: Foe(7),
        drops: DROPS[1],
        skyline: [
            r"  __ __    *     |     *    __ __  /\_/\",
            r" /  Y  \    .  (#@#)  .    /  Y  \( o.o )",
            r"____|______*_____'_____*______|____> ^ <_",
        ],
    },
    PhaseRow {
        boss: Foe(11),
        drops: DROPS[2],
        skyline: [
            r"   .-=======-.    (((  [O][O][O]  )))",
            r"   || || || ||   (((  _[O][O][O]__  )))",
            r"___||_||_||_||_______'-(o)-----(o)'______",
        ],
    },
    PhaseRow {
        boss: Foe(15),
        drops: DROPS[3],
        skyline: [
            r"      /\        .--------.",
            r"    /_/\_\      | 004096 |   o  o  o  o",
            r"__/_/_[]_\_\____'---||---'__/|\/|\/|\/|\_",
        ],
    },
    PhaseRow {
        boss: Foe(17),
        drops: DROPS[4],
        skyline: [
            r"             z Z Z            .---.",
            r"   _.--._   (-_-)    _.-._    |: :|",
            r"-''      ''-------'''     ''--'---'------",
        ],
    },
];
