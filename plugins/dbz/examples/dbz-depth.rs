//! Prints the tournament's figures for the manual, and fails if one misses its target.
//!
//! A `Tournament` holds only what the screen shows, and no player here sees its dice.

// A benchmark that cannot go on should stop.
#![allow(clippy::unwrap_used)]

use std::collections::BTreeMap;
use std::process::ExitCode;

use perim_api::play::Status;
use perim_api::{Dice, Name};
use perim_dbz::tournament::bout::{Bout, Move};
use perim_dbz::tournament::ladder::Intent;
use perim_dbz::tournament::{Race, Technique, Tournament, Training};

const SEEDS: u64 = 1_000;
/// A fixed rule is searched for on these, from sensible and random starts, a change at a time.
const TRIAL_SEEDS: u64 = 100;
const STARTS: usize = 6;
const CHANGES: usize = 1_000;
/// How many times the bot imagines the rest of the ladder for each offer of training.
const DAYDREAMS: u64 = 6;

trait Player {
    fn choose(&self, tournament: &Tournament, turn: usize) -> Move;
    fn train(&self, tournament: &Tournament) -> Training;

    fn finish(&self, mut tournament: Tournament, dice: &mut Dice) -> Tournament {
        let mut turn = 0;
        while tournament.status() == Status::Playing {
            if tournament.offers.is_empty() {
                tournament.play(self.choose(&tournament, turn), dice).unwrap();
                turn += 1;
            } else {
                tournament.train(self.train(&tournament), dice);
                turn = 0;
            }
        }
        tournament
    }

    fn results(&self, race: Race, seeds: u64) -> impl Iterator<Item = Tournament> {
        (0..seeds).map(move |seed| {
            let mut dice = Dice::new(seed, "dbz");
            self.finish(Tournament::new(Name::fixed("Bot"), race, &mut dice), &mut dice)
        })
    }
}

fn legal<'a>(tournament: &'a Tournament, bout: &'a Bout) -> impl Iterator<Item = Move> {
    tournament.moves().filter(|it| it.cost() <= bout.ki)
}

/// Tries every line of play for a few turns. Two are announced, and it averages over the third.
struct Bot {
    turns: u32,
}

/// In points of life: what the rival has left will cost some, and ki in hand will save some.
fn outlook(bout: &Bout) -> f32 {
    let player = bout.player;
    let life = (player.life + u32::from(player.can_regenerate) * player.max_life / 4) as f32;
    let in_hand = (bout.ki * bout.power() + bout.drilling) as f32;
    let left = bout.rival_life as f32;
    let work =
        (left - in_hand).max(left / 4.0) * (4 + bout.fury) as f32 / (3 * bout.power()) as f32;
    match (player.life, bout.rival_life) {
        (0, _) => -1_000.0 - left,
        (_, 0) => life + 3.0,
        _ => life - work,
    }
}

fn value(tournament: &Tournament, mut bout: Bout, chosen: Move, turns: u32) -> f32 {
    bout.act(chosen);
    if turns == 1 || bout.is_over() {
        return outlook(&bout);
    }
    // What is announced now is played two turns on, so near the horizon any habit will do.
    let habits = bout.possible().take(if turns > 2 { usize::MAX } else { 1 });
    let values = habits.map(|habit| {
        let mut bout = bout;
        bout.announce(habit);
        legal(tournament, &bout)
            .map(|it| value(tournament, bout, it, turns - 1))
            .fold(f32::MIN, f32::max)
    });
    let (count, sum) = values.fold((0.0, 0.0), |(count, sum), it| (count + 1.0, sum + it));
    sum / count
}

impl Player for Bot {
    fn choose(&self, tournament: &Tournament, _: usize) -> Move {
        let moves = legal(tournament, &tournament.bout);
        let values = moves.map(|it| (value(tournament, tournament.bout, it, self.turns), it));
        values.max_by(|a, b| a.0.total_cmp(&b.0)).unwrap().1
    }

    fn train(&self, tournament: &Tournament) -> Training {
        let player = tournament.bout.player;
        if self.turns < 3 {
            return if 2 * player.life < player.max_life {
                Training::Senzu
            } else {
                tournament.offers[0]
            };
        }
        let prospects = |&training: &Training| {
            let dreams = (0..DAYDREAMS).map(|seed| {
                let (mut dream, mut dice) = (tournament.clone(), Dice::new(seed, "daydream"));
                dream.train(training, &mut dice);
                Bot { turns: 2 }.finish(dream, &mut dice).score()
            });
            dreams.sum::<u32>()
        };
        tournament.offers.iter().copied().max_by_key(prospects).unwrap()
    }
}

#[derive(Clone, Copy, PartialEq)]
enum Style {
    /// The same few moves, round and round.
    Order,
    /// For each kind of announcement, the first of a few moves that it can pay for; and any move
    /// that wins at once.
    Answers,
}

#[derive(Clone)]
struct Rule {
    style: Style,
    moves: [[Move; 3]; 8],
    length: usize,
    trainings: Vec<Training>,
    /// The percentage of life under which it eats the bean.
    hunger: u32,
}

impl Rule {
    fn change(&mut self, dice: &mut Dice) {
        let plain = [Move::Attack, Move::Guard, Move::Charge];
        let any = |dice: &mut Dice| match dice.chance(40) {
            true => plain[dice.below(3)],
            false => Move::Use(Technique::TAUGHT[dice.below(10)]),
        };
        match dice.below(10) {
            0 if self.style == Style::Order => self.length = 1 + dice.below(8),
            1 => self.hunger = dice.below(100) as u32,
            2 | 3 => {
                let count = self.trainings.len();
                let training = self.trainings.remove(dice.below(count));
                self.trainings.insert(dice.below(count), training);
            }
            _ => self.moves[dice.below(self.length)][dice.below(3)] = any(dice),
        }
    }

    /// What a person would try first: charge when it is safe, and spend ki on the slow moves.
    fn make_sensible(&mut self, race: Race) {
        let known =
            Tournament::new(Name::fixed("Bot"), race, &mut Dice::new(0, "search")).techniques;
        let [own, ryuken] = [known[0], Technique::Ryuken].map(Move::Use);
        let (spend, charge) = ([own, ryuken, Move::Charge], [Move::Charge; 3]);
        let (strike, blast) = ([Move::Attack; 3], [ryuken, own, Move::Guard]);
        self.moves = [strike, blast, strike, charge, charge, spend, spend, charge];
        self.trainings.retain(|&it| it != Training::Learn(Technique::Ryuken));
        self.trainings.insert(0, Training::Learn(Technique::Ryuken));
    }

    fn best(style: Style, race: Race) -> Self {
        let mut dice = Dice::new(0, "search");
        let merit = |rule: &Self| rule.results(race, TRIAL_SEEDS).map(|it| it.score()).sum::<u32>();
        let climbs = (0..STARTS).map(|start| {
            let trainings =
                Training::ATTRIBUTES.into_iter().chain(Technique::TAUGHT.map(Training::Learn));
            let mut rule = Self {
                style,
                moves: [[Move::Attack; 3]; 8],
                length: 8,
                trainings: trainings.collect(),
                hunger: 50,
            };
            match start {
                0..4 => rule.make_sensible(race),
                _ => (0..60).for_each(|_| rule.change(&mut dice)),
            }
            (0..CHANGES).fold((merit(&rule), rule), |best, _| {
                let mut rule = best.1.clone();
                (0..=dice.below(3)).for_each(|_| rule.change(&mut dice));
                Some((merit(&rule), rule)).filter(|it| it.0 >= best.0).unwrap_or(best)
            })
        });
        climbs.max_by_key(|it| it.0).unwrap().1
    }
}

impl Player for Rule {
    fn choose(&self, tournament: &Tournament, turn: usize) -> Move {
        let bout = &tournament.bout;
        let wins = |&it: &Move| bout.preview(it).is_some_and(|it| it.dealt >= bout.rival_life);
        if self.style == Style::Answers
            && let Some(blow) = legal(tournament, bout).find(wins)
        {
            return blow;
        }
        let row = match bout.intents()[0] {
            _ if self.style == Style::Order => turn % self.length,
            Intent::Strike(_) => 0,
            Intent::Blast(_) => 1,
            Intent::Grab(_) => 2,
            Intent::Counter(_) => 3,
            Intent::Block => 4,
            Intent::PowerUp(_) => 5,
            Intent::Mend(_) => 6,
            Intent::Taunt => 7,
        };
        let is_legal = |&wanted: &Move| legal(tournament, bout).any(|it| it == wanted);
        self.moves[row].into_iter().find(is_legal).unwrap_or(Move::Attack)
    }

    fn train(&self, tournament: &Tournament) -> Training {
        let player = tournament.bout.player;
        let liked = self.trainings.iter().copied().find(|it| tournament.offers.contains(it));
        liked
            .filter(|_| 100 * player.life >= self.hunger * player.max_life)
            .unwrap_or(Training::Senzu)
    }
}

/// The percentage of tournaments won, and the mean number of bouts.
fn standing(results: &[Tournament]) -> [f64; 2] {
    let won = results.iter().filter(|it| it.status() == Status::Won).count();
    [100 * won, results.iter().map(Tournament::wins).sum()].map(|it| it as f64 / SEEDS as f64)
}

fn main() -> ExitCode {
    let (mut is_on_target, mut learnt) = (true, BTreeMap::<_, u32>::new());
    println!("won (bouts)       bot    best order  best answers");
    for race in Race::ALL {
        let results = Vec::from_iter(Bot { turns: 3 }.results(race, SEEDS));
        for technique in results.iter().flat_map(|it| &it.techniques) {
            *learnt.entry(technique.name()).or_default() += 1;
        }
        let rule = |style| standing(&Vec::from_iter(Rule::best(style, race).results(race, SEEDS)));
        let [bot, order, answers] = [standing(&results), rule(Style::Order), rule(Style::Answers)];
        let cells = [bot, order, answers].map(|[won, bouts]| format!("{won:7.1}% ({bouts:.1})"));
        println!("{:7}{}", race.id(), cells.concat());
        is_on_target &= (60.0..=85.0).contains(&bot[0]) && order[0].max(answers[0]) <= 25.0;
    }
    println!("The bot's runs that ended with each technique: {learnt:?}");
    if is_on_target { ExitCode::SUCCESS } else { ExitCode::FAILURE }
}
