//! Cases for the judge. Popularities are whole, so that a double holds every sum exactly and no
//! locale's decimal mark matters. Names are one ASCII word, and are asked for as they were given.

use perim_api::Dice;
use perim_api::classic::{Case, drawn, samples};

use crate::lineage::FOUNDER;

const NAMES: [&str; 12] = [
    "fulano", "beltrano", "sicrano", "Ana", "Anabela", "Bia", "Caio", "Dora", "Edu", "Gil", "Iara",
    "Zeca",
];

pub fn fixed() -> Vec<Case> {
    let sessions = [
        "1 fulano 10 2 fulano 3 Primeiro",
        "2 Primeiro 3 Primeiro",
        "1 Ana 25 2 Primeiro 1 Bia 40 2 Primeiro 3 Bia",
        "1 Ana 15 3 Ana 1 Bia 60 1 Gil 700 3 Ana",
        "1 Anabela 31 1 Ana 47 1 Edu 16 3 Ana 3 Anabela",
        "1 Caio 18 1 Dora 0 1 Edu 18 3 Caio 3 Primeiro",
        "1 Iara 2000000000 1 Zeca 2000000007 3 Iara",
    ];
    samples(sessions.map(|words| words.replace(' ', "\n") + "\n0\n"))
}

/// The exercise does not say what to answer for someone who is not there, so nobody asks.
pub fn random(dice: &mut Dice) -> Case {
    drawn(dice, |draws| {
        let (mut input, mut known, mut unused) = (String::new(), vec![FOUNDER], NAMES.to_vec());
        let additions = draws.below(9);
        for added in 0..=additions {
            if added > 0 {
                let name = unused.remove(draws.below(unused.len()));
                // Two digits at least, so that a report's popularities stand out from its options.
                let most = if draws.chance(20) { 2_000_000_000 } else { 999 };
                input += &format!("1\n{name}\n{}\n", draws.integer(10..=most));
                known.push(name);
            }
            if draws.chance(40) || added == additions {
                let option = if draws.chance(70) { 3 } else { 2 };
                input += &format!("{option}\n{}\n", known[draws.below(known.len())]);
            }
        }
        Some(input + "0\n")
    })
}
