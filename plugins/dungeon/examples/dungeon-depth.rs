//! Prints the puzzle's figures for the manual, and fails if one misses its target.
//!
//! Both players see only the `rows` of a reply. The bot searches ahead; the rule goes from one
//! errand to the next, and every setting of it is tried.

// A benchmark that cannot go on should stop.
#![allow(clippy::unwrap_used)]

use std::collections::{HashMap, VecDeque};
use std::process::ExitCode;
use std::time::Instant;

use clap::Parser;
use perim_api::grid::{Grid, Pos, Size};
use perim_api::{Dice, Plugin};
use perim_dungeon::{Command, Dungeon};
use serde_json::Value;

const SEEDS: u64 = 1_000;
/// Every setting of the rule is tried on these, and the best then plays all the seeds.
const TRIAL_SEEDS: usize = 200;

fn command(line: &str) -> Command {
    Command::parse_from(["dungeon"].into_iter().chain(line.split(' ')))
}

/// The last reply to these lines, from a blank state.
fn run(seed: u64, lines: &[&str]) -> Value {
    let (mut journal, mut dice) = (Default::default(), Dice::new(seed, Dungeon::NAME));
    let replies = lines.iter().map(|line| Dungeon::run(&mut journal, command(line), &mut dice));
    serde_json::to_value(Vec::from_iter(replies).pop().unwrap().unwrap().into_reply()).unwrap()
}

/// The mean time of the rules alone, without parsing or printing.
fn seconds(line: &str) -> f64 {
    let commands: Vec<_> = (0..SEEDS).map(|_| command(line)).collect();
    let (mut journal, mut dice) = (Default::default(), Dice::new(0, Dungeon::NAME));
    let start = Instant::now();
    commands.into_iter().for_each(|it| drop(Dungeon::run(&mut journal, it, &mut dice)));
    start.elapsed().as_secs_f64() / SEEDS as f64
}

fn map_of(data: &Value) -> Grid<char> {
    let rows: Vec<_> = data["rows"].as_array().unwrap().iter().filter_map(Value::as_str).collect();
    let size = Size::new(rows.len() as u32, rows[0].len() as u32);
    Grid::from_cells(size, rows.concat().chars().collect()).unwrap()
}

fn damage(cell: char) -> i32 {
    [('^', 15), ('#', 25), ('@', 40), ('*', 60)].iter().find(|it| it.0 == cell).map_or(0, |it| it.1)
}

#[derive(Clone)]
struct Walker {
    at: Pos,
    life: i32,
    keys: i32,
    used: Vec<Pos>,
    route: String,
}

impl Walker {
    fn entering(map: &Grid<char>) -> Self {
        let at = map.size().bottom_right();
        Self { at, life: 100, keys: 0, used: Vec::new(), route: String::new() }
    }

    fn sees(&self, map: &Grid<char>, pos: Pos) -> char {
        if self.used.contains(&pos) { '_' } else { *map.get(pos).unwrap() }
    }

    /// `None` for a step that is blocked or deadly.
    fn step(mut self, map: &Grid<char>, key: char, at: Pos) -> Option<Self> {
        let cell = self.sees(map, at);
        self.life = (self.life - damage(cell) + if cell == '+' { 30 } else { 0 }).min(100);
        self.keys += i32::from(cell == 'k') - i32::from(cell == 'D');
        if "kD+".contains(cell) {
            self.used.push(at);
            self.used.sort();
        }
        self.at = at;
        self.route.push(key);
        (cell != 'x' && self.life > 0 && self.keys >= 0).then_some(self)
    }
}

fn bot(map: &Grid<char>) -> Option<String> {
    let (mut frontier, mut most_life) = (VecDeque::from([Walker::entering(map)]), HashMap::new());
    while let Some(from) = frontier.pop_front() {
        if from.at == Pos::TOP_LEFT {
            return Some(from.route);
        }
        let steps = map.size().neighbours(from.at).filter(|&(_, at)| map.get(at) != Some(&'x'));
        for next in steps.filter_map(|(way, at)| from.clone().step(map, way.key(), at)) {
            let most = most_life.entry((next.at, next.used.clone())).or_insert(0);
            if next.life > *most {
                *most = next.life;
                frontier.push_back(next);
            }
        }
    }
    None
}

/// Prices are in steps. It fetches the key or potion that is furthest under its price, and
/// otherwise heads for the treasure.
#[derive(Clone, Copy, Debug)]
struct Rule {
    ten_life: i32,
    door: i32,
    key: i32,
    potion: i32,
}

impl Rule {
    fn all() -> Vec<Self> {
        let mut rules = Vec::new();
        for ten_life in [1, 4, 20] {
            for door in [0, 2 * ten_life] {
                let prices = [0, 1, 2, 4, 7].map(|tens| tens * (ten_life + 3));
                for key in prices {
                    rules.extend(prices.map(|potion| Self { ten_life, door, key, potion }));
                }
            }
        }
        rules
    }

    /// The price of reaching each cell, in tenths of a step, and the cell before it.
    fn prices(self, map: &Grid<char>, walker: &Walker) -> Grid<(i32, Pos)> {
        let mut prices =
            Grid::from_fn(map.size(), |pos| (if pos == walker.at { 0 } else { i32::MAX }, pos));
        let mut frontier = VecDeque::from([walker.at]);
        while let Some(from) = frontier.pop_front() {
            for (_, at) in map.size().neighbours(from) {
                let toll = match walker.sees(map, at) {
                    'x' => continue,
                    'D' if walker.keys == 0 => continue,
                    'D' => 10 * self.door,
                    cell => self.ten_life * damage(cell),
                };
                let price = prices.get(from).unwrap().0 + 10 + toll;
                if price < prices.get(at).unwrap().0 {
                    prices.replace(at, (price, from));
                    frontier.push_back(at);
                }
            }
        }
        prices
    }

    /// The steps that it takes, if it survives. It thinks again whenever something is used up.
    fn play(self, map: &Grid<char>) -> Option<usize> {
        let mut walker = Walker::entering(map);
        while walker.at != Pos::TOP_LEFT {
            let prices = self.prices(map, &walker);
            let errands = prices.iter().filter(|(_, it)| it.0 < i32::MAX).filter_map(
                |(pos, it)| match walker.sees(map, pos) {
                    'T' => Some((0, pos)),
                    'k' => Some((it.0 - 10 * self.key, pos)),
                    '+' if walker.life < 100 => Some((it.0 - 10 * self.potion, pos)),
                    _ => None,
                },
            );
            let back = |&pos: &Pos| Some(prices.get(pos)?.1).filter(|&from| from != walker.at);
            let mut way = Vec::from_iter(std::iter::successors(Some(errands.min()?.1), back));
            let used = walker.used.len();
            while let Some(at) = way.pop().filter(|_| walker.used.len() == used) {
                walker = walker.step(map, '?', at)?;
            }
        }
        Some(walker.route.len())
    }
}

fn main() -> ExitCode {
    let mut is_on_target = true;
    println!("grade     par  bot at par  rule alive  rule at par  cost in `new`s");
    for grade in ["easy", "normal", "hard", "fiendish"] {
        let line = format!("puzzle {grade}");
        let starts = (0..SEEDS).map(|seed| run(seed, &[&line]));
        let puzzles: Vec<_> =
            starts.map(|it| (map_of(&it), it["par"].as_u64().unwrap() as usize)).collect();
        let bot_at_par = puzzles.iter().zip(0..).filter(|((map, par), seed)| {
            let end = run(*seed, &[&line, &format!("move {}", bot(map).unwrap())]);
            end["status"] == "won" && end["walked"] == *par
        });
        let bot_at_par = bot_at_par.count();
        // How many it survives, and how many at par.
        let tally = |rule: Rule, puzzles: &[(Grid<char>, usize)]| {
            let overs: Vec<_> =
                puzzles.iter().filter_map(|(map, par)| Some(rule.play(map)? - par)).collect();
            [overs.len(), overs.iter().filter(|&&over| over == 0).count()]
        };
        let trials: Vec<_> =
            Rule::all().into_iter().map(|it| (it, tally(it, &puzzles[..TRIAL_SEEDS]))).collect();
        let [alive, at_par] = [0, 1]
            .map(|aim| tally(trials.iter().max_by_key(|it| it.1[aim]).unwrap().0, &puzzles)[aim]);
        let mut costs = [(); 3].map(|()| seconds(&line) / seconds("new"));
        costs.sort_by(f64::total_cmp);
        let par = puzzles.iter().map(|it| it.1).sum::<usize>() / puzzles.len();
        let [bot, alive, rule] =
            [bot_at_par, alive, at_par].map(|it| 100.0 * it as f64 / SEEDS as f64);
        println!("{grade:9}{par:4}{bot:11.0}%{alive:11.0}%{rule:12.0}%{:16.0}", costs[1]);
        is_on_target &= bot == 100.0 && costs[1] < 100.0 && (grade == "easy" || rule <= 25.0);
    }
    if is_on_target { ExitCode::SUCCESS } else { ExitCode::FAILURE }
}
