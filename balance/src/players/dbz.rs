//! Players who look ahead, by trying moves on imagined copies of the game.

use serde::Deserialize;

use crate::game::Game;

#[derive(Deserialize)]
struct Duel {
    player: Vitals,
    opponent: Vitals,
}

#[derive(Deserialize)]
struct Vitals {
    life: i64,
    ki: i64,
    damage: i64,
}

/// Makes the move that does best on average over a few imagined exchanges.
pub fn duellist(game: &mut Game) {
    let worth = |action: &&String| {
        let exchanges = (0..8).map(|seed| game.imagine(seed).play_and_see(action));
        let worth = |Duel { player, opponent }| match (player.life, opponent.life) {
            (_, 0) => 5_000,
            (0, left) => -2_000 - left,
            (life, left) => life / 2 - left + player.ki / 4 + player.damage,
        };
        exchanges.map(worth).sum::<i64>()
    };
    let actions = game.observe().actions;
    let best = actions.iter().max_by_key(worth).unwrap().clone();
    game.play(&best);
}

#[derive(Deserialize)]
struct Bout {
    player: Contender,
    opponent: Rival,
    previews: Vec<Preview>,
    offers: Vec<String>,
}

#[derive(Deserialize)]
struct Contender {
    life: f32,
    max_life: f32,
    power: f32,
    ki: f32,
    drilling: f32,
    can_regenerate: bool,
}

#[derive(Deserialize)]
struct Rival {
    life: f32,
    fury: f32,
}

#[derive(Deserialize)]
struct Preview {
    #[serde(rename = "move")]
    name: String,
}

impl Bout {
    fn moves(&self) -> impl Iterator<Item = String> {
        self.previews.iter().map(|Preview { name }| match name.as_str() {
            "attack" | "guard" | "charge" => name.clone(),
            _ => format!("technique {name}"),
        })
    }

    /// In points of life: what the rival has left will cost some, and ki in hand will save some.
    fn outlook(&self) -> f32 {
        let Self { player, opponent, .. } = self;
        if player.life == 0.0 {
            return -1_000.0 - opponent.life;
        }
        let spare_life = if player.can_regenerate { player.max_life / 4.0 } else { 0.0 };
        let in_hand = player.ki * player.power + player.drilling;
        let work = (opponent.life - in_hand).max(opponent.life / 4.0);
        player.life + spare_life - work * (4.0 + opponent.fury) / (3.0 * player.power)
    }
}

/// The best of every line of play that is `turns` long, and its first move.
fn best_line(game: &Game, bout: &Bout, turns: u32) -> Option<(f32, String)> {
    let lines = bout.moves().map(|first| {
        let mut trial = game.imagine(turns.into());
        let after: Bout = trial.play_and_see(&first);
        let onward = if turns > 1 { best_line(&trial, &after, turns - 1) } else { None };
        (onward.map_or(after.outlook(), |(worth, _)| worth), first)
    });
    lines.max_by(|a, b| a.0.total_cmp(&b.0))
}

/// Plays a tournament, looking so many turns ahead. Between bouts it heals when it is hurt, and
/// otherwise trains by a fixed order of liking.
pub fn contender<const TURNS: u32>(game: &mut Game) {
    let bout: Bout = game.state();
    if let Some((_, first)) = best_line(game, &bout, TURNS) {
        return game.play(&first);
    }
    let liked = ["ryuken", "kyushu", "zanzoken", "attack", "spirit"];
    let liked = liked.into_iter().find(|it| bout.offers.iter().any(|offer| offer == it));
    let is_hurt = 2.0 * bout.player.life < bout.player.max_life;
    game.play(&format!("train {}", liked.filter(|_| !is_hurt).unwrap_or("senzu")));
}
