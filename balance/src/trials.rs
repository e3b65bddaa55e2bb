//! Who plays what, and how that should turn out.

use std::ops::RangeInclusive;

use perim_api::host::{Module, module};

use crate::players::{self, Player, dbz, dungeon, rpg, shop};
use Expected::{EveryScore, MeanScore, Wins};

pub struct Trial {
    pub label: String,
    /// The commands that begin a game, with `;` between them.
    pub opening: String,
    /// Won before the opening by the same player, each tried again until it is: the lower levels.
    pub unlocking: Vec<String>,
    pub player: Player,
    pub expected: Expected,
    /// How many seeds the short form plays, in the tests.
    #[cfg_attr(not(test), expect(dead_code))]
    pub few_seeds: u64,
}

#[derive(Debug)]
pub enum Expected {
    /// The percentage of games won.
    Wins(RangeInclusive<f64>),
    MeanScore(RangeInclusive<f64>),
    EveryScore(f64),
}

fn trial(label: &str, opening: &str, player: Player, expected: Expected, few_seeds: u64) -> Trial {
    Trial {
        label: label.into(),
        opening: opening.into(),
        unlocking: Vec::new(),
        player,
        expected,
        few_seeds,
    }
}

pub fn all() -> [(Box<dyn Module>, Vec<Trial>); 6] {
    [
        (module::<perim_tour::Tour>(), tour()),
        (module::<perim_rpg::Rpg>(), rpg()),
        (module::<perim_dungeon::Dungeon>(), dungeon()),
        (module::<perim_dbz::Dbz>(), dbz()),
        (module::<perim_munchkin::Munchkin>(), munchkin()),
        (module::<perim_shop::Shop>(), shop()),
    ]
}

fn tour() -> Vec<Trial> {
    let new = |level: usize| format!("new --level {level}");
    let mut trials = vec![trial("level 1, random", "new", players::random, Wins(0.0..=2.0), 10)];
    let wins = [60.0..=90.0, 50.0..=85.0, 30.0..=70.0, 15.0..=50.0, 5.0..=25.0];
    for (level, wins) in (1..).zip(wins) {
        let label = format!("level {level}, auto");
        let few_seeds = if level == 1 { 4 } else { 0 };
        let unlocking = (1..level).map(new).collect();
        trials.push(Trial {
            unlocking,
            ..trial(&label, &new(level), players::auto, Wins(wins), few_seeds)
        });
    }
    trials
}

fn rpg() -> Vec<Trial> {
    vec![
        trial("auto", "team add; start", rpg::auto, MeanScore(4_900.0..=5_300.0), 10),
        trial("only attacks", "team add; start", rpg::only_attacks, MeanScore(0.0..=4_500.0), 2),
    ]
}

fn dungeon() -> Vec<Trial> {
    let mut trials =
        vec![trial("easy, random", "puzzle easy", players::random, Wins(0.0..=2.0), 10)];
    for grade in ["easy", "normal", "hard", "fiendish"] {
        // Only a walk at par scores 1,000, and one that beat par would score more.
        let at_par = EveryScore(1_000.0);
        trials.push(trial(
            &format!("{grade}, search"),
            &format!("puzzle {grade}"),
            dungeon::search,
            at_par,
            3,
        ));
    }
    trials
}

fn dbz() -> Vec<Trial> {
    let mut trials = Vec::new();
    for race in ["human", "saiyan", "namek"] {
        for opponent in ["freeza", "cell", "buu"] {
            let opening = format!("create Bot {race}; fight {opponent}");
            trials.push(trial(
                &format!("{race} against {opponent}"),
                &opening,
                dbz::duellist,
                Wins(30.0..=90.0),
                20,
            ));
        }
        let opening = format!("tournament {race}");
        let label = |player| format!("{race}'s tournament, {player}");
        trials.extend([
            trial(&label("random"), &opening, players::random, Wins(0.0..=2.0), 5),
            trial(&label("1 turn ahead"), &opening, dbz::contender::<1>, Wins(0.0..=25.0), 4),
            trial(
                &label("3 turns ahead"),
                &opening,
                dbz::contender::<3>,
                MeanScore(500.0..=750.0),
                2,
            ),
        ]);
    }
    trials
}

fn munchkin() -> Vec<Trial> {
    vec![
        trial("as suggested", "new", players::first, Wins(55.0..=70.0), 100),
        trial(
            "never sells or uses an ability",
            "new",
            players::first_plain,
            Wins(40.0..=60.0),
            100,
        ),
        trial("random", "new", players::random, Wins(0.0..=5.0), 10),
    ]
}

fn shop() -> Vec<Trial> {
    vec![
        trial("random", "season", players::random, MeanScore(0.0..=1_000.0), 3),
        trial("today's prices", "season", shop::hauler::<false>, MeanScore(3_000.0..=8_000.0), 5),
        trial(
            "prices and rumours",
            "season",
            shop::hauler::<true>,
            MeanScore(5_000.0..=12_000.0),
            5,
        ),
    ]
}
