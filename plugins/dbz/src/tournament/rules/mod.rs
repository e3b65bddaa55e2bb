//! The rules of the ladder. A tournament's state holds no secrets.

pub mod bout;

use perim_api::play::Status;
use perim_api::{Arg, Dice, Invalid, Message, Name, Refusal, ensure, fold, msg, refuse};
use serde::{Deserialize, Serialize};

use super::content::LADDER;
use crate::content::{Race, Technique};
use bout::{Bout, Contender, Exchange, Move};

const POWER: u32 = 4;
const SPIRIT: u32 = 3;
pub const STAMINA_LIFE: u32 = 15;
/// The life that comes back after any win.
pub const REST: u32 = 5;

/// Saved by position: only append.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Training {
    Attack,
    Spirit,
    Stamina,
    Senzu,
    Learn(Technique),
}

impl Training {
    pub const ATTRIBUTES: [Self; 3] = [Self::Attack, Self::Spirit, Self::Stamina];

    pub fn command(self) -> String {
        format!("train {}", self.id())
    }

    /// The word to type for it, in the player's language.
    pub fn label(self) -> Message {
        match self {
            Self::Learn(technique) => Message::verbatim(technique.name()),
            _ => msg!(format!("value-{}", self.id())),
        }
    }

    pub fn id(self) -> &'static str {
        match self {
            Self::Attack => "attack",
            Self::Spirit => "spirit",
            Self::Stamina => "stamina",
            Self::Senzu => "senzu",
            Self::Learn(technique) => technique.name(),
        }
    }
}

#[derive(Clone, Serialize, Deserialize)]
pub struct Tournament {
    pub name: Name,
    pub techniques: Vec<Technique>,
    /// Under way, or the last one.
    pub bout: Bout,
    /// Empty except between two bouts.
    pub offers: Vec<Training>,
}

fn starting_life(race: Race) -> u32 {
    if race == Race::Human { 60 } else { 50 }
}

impl Tournament {
    pub fn new(name: Name, race: Race, dice: &mut Dice) -> Self {
        let techniques = match race {
            Race::Human => vec![Technique::Kienzan, Technique::Taiyoken],
            Race::Saiyan => vec![Technique::Kamehameha],
            Race::Namek => vec![Technique::Makankosappo],
        };
        let (life, can_regenerate) = (starting_life(race), race == Race::Namek);
        let player =
            Contender { race, life, max_life: life, power: POWER, spirit: SPIRIT, can_regenerate };
        Self { name, techniques, bout: Bout::new(player, 0, dice), offers: Vec::new() }
    }

    pub fn status(&self) -> Status {
        match self.bout.player.life {
            0 => Status::Lost,
            _ if self.wins() == LADDER.len() => Status::Won,
            _ => Status::Playing,
        }
    }

    pub fn wins(&self) -> usize {
        usize::from(self.bout.rung) + usize::from(self.bout.rival_life == 0)
    }

    /// 100 for each rival, in step with the life taken from it; a champion adds the life left.
    pub fn score(&self) -> u32 {
        let (bout, whole) = (&self.bout, self.bout.rival().life);
        let life = if self.status() == Status::Won { bout.player.life } else { 0 };
        100 * u32::from(bout.rung) + 100 * (whole - bout.rival_life) / whole + life
    }

    /// Also those that lack ki now.
    pub fn moves(&self) -> impl Iterator<Item = Move> {
        let techniques = self.techniques.iter().copied().map(Move::Use);
        [Move::Attack, Move::Guard, Move::Charge].into_iter().chain(techniques)
    }

    pub fn play(&mut self, chosen: Move, dice: &mut Dice) -> Result<Exchange, Refusal> {
        if !self.offers.is_empty() {
            return Err(refuse!("train-first", options = self.offer_names()));
        }
        if let Move::Use(technique) = chosen
            && chosen.cost() > self.bout.ki
        {
            return Err(refuse!(
                "no-ki",
                technique = technique.label(),
                cost = chosen.cost(),
                ki = self.bout.ki
            ));
        }
        let exchange = self.bout.act(chosen);
        if !self.bout.is_over() {
            self.bout.draw(dice);
        } else if self.status() == Status::Playing {
            self.bout.player.heal(REST);
            self.offer(dice);
        }
        Ok(exchange)
    }

    /// Two attributes, a senzu bean, and two techniques while there is room for one.
    fn offer(&mut self, dice: &mut Dice) {
        let mut offers = Training::ATTRIBUTES.to_vec();
        offers.remove(dice.below(offers.len()));
        offers.push(Training::Senzu);
        if self.techniques.len() < self.bout.player.race.technique_slots() {
            let mut unknown = Vec::from_iter(
                Technique::TAUGHT.into_iter().filter(|it| !self.techniques.contains(it)),
            );
            dice.shuffle(&mut unknown);
            offers.extend(unknown.into_iter().take(2).map(Training::Learn));
        }
        self.offers = offers;
    }

    fn offer_names(&self) -> Arg {
        Arg::list(self.offers.iter().map(|it| it.label()))
    }

    /// The offer that goes by this word, in either language.
    pub fn offer_named(&self, typed: &str) -> Result<Training, Refusal> {
        if self.offers.is_empty() {
            return Err(refuse!("no-training"));
        }
        let folded = fold(typed);
        let id = match folded.as_str() {
            "ataque" => "attack",
            "espirito" => "spirit",
            "estamina" => "stamina",
            "semente" | "senzu bean" | "semente dos deuses" => "senzu",
            id => id,
        };
        let refusal =
            || refuse!("not-offered", name = Arg::excerpt(typed), options = self.offer_names());
        self.offers.iter().copied().find(|it| it.id() == id).ok_or_else(refusal)
    }

    pub fn resign(&mut self) {
        self.bout.player.life = 0;
        self.offers.clear();
    }

    /// Takes one of the offers, and begins the next bout.
    pub fn train(&mut self, training: Training, dice: &mut Dice) {
        let mut player = self.bout.player;
        match training {
            Training::Attack => player.power += 1,
            Training::Spirit => player.spirit += 1,
            Training::Stamina => {
                player.max_life += STAMINA_LIFE;
                player.life += STAMINA_LIFE;
            }
            Training::Senzu => player.life = player.max_life,
            Training::Learn(technique) => self.techniques.push(technique),
        }
        self.offers.clear();
        self.bout = Bout::new(player, self.bout.rung + 1, dice);
    }

    pub fn validate(&self) -> Result<(), Invalid> {
        self.bout.validate()?;
        let Contender { race, max_life, power, spirit, .. } = self.bout.player;
        let wins = u32::from(self.bout.rung);
        let is_earned = power <= POWER + wins
            && spirit <= SPIRIT + wins
            && max_life <= starting_life(race) + STAMINA_LIFE * wins;
        ensure(is_earned, "more strength than training gives")?;
        let is_resting = self.bout.rival_life == 0 && self.status() == Status::Playing;
        ensure(
            is_resting != self.offers.is_empty() && self.offers.len() <= 5,
            "training out of turn",
        )?;
        let offered = Vec::from_iter(self.offers.iter().filter_map(|it| match it {
            Training::Learn(technique) => Some(technique),
            _ => None,
        }));
        let fits = self.techniques.len() + offered.len().min(1) <= race.technique_slots();
        let is_taught =
            self.techniques.iter().chain(offered).all(|it| Technique::TAUGHT.contains(it));
        ensure(fits && is_taught, "wrong techniques")
    }
}
