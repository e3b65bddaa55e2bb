//! The tables of races, techniques and opponents.

mod build;

use perim_api::{Arg, Message, Refusal, fold, msg, refuse, suggestion};
use serde::{Deserialize, Serialize};

pub use build::{Build, LAST_FORM, MAX_ATTRIBUTE, POINTS, Power, Race};

/// Saved by position: only append.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Technique {
    Kamehameha,
    Masenko,
    Kienzan,
    Taiyoken,
    Zanzoken,
    Kyushu,
    Kaioken,
    Genkidama,
    Ryuken,
    Makankosappo,
    DeathBeam,
    DeathSaucer,
    Supernova,
    Absorption,
    PerfectBarrier,
    SolarKamehameha,
    CandyBeam,
    Reassembly,
    VanishingBall,
}

#[derive(Clone, Copy, PartialEq, Eq, Serialize)]
#[serde(tag = "kind", content = "value", rename_all = "kebab-case")]
pub enum Condition {
    NotBoosted,
    FromTurn(u32),
    /// The user has at most this percentage of life.
    UserBelow(u32),
    /// The target has at most this percentage of life.
    TargetBelow(u32),
}

#[derive(Clone, Copy, PartialEq, Eq, Serialize)]
#[serde(tag = "kind", content = "value", rename_all = "kebab-case")]
pub enum Effect {
    /// The target loses a turn.
    Stun,
    /// The next blow to reach the user is cut by this percentage.
    Guard(u32),
    /// The user heals this percentage of the damage dealt.
    Drain(u32),
    /// The user heals this percentage of maximum life.
    Heal(u32),
    /// The user's damage rises by this percentage for the rest of the fight.
    Boost(u32),
    /// The blow adds this percentage of the target's maximum life.
    Rend(u32),
}

impl Condition {
    pub fn label(self) -> Message {
        match self {
            Self::NotBoosted => msg!("condition-once"),
            Self::FromTurn(turn) => msg!("condition-turn", turn),
            Self::UserBelow(percent) => msg!("condition-user", percent),
            Self::TargetBelow(percent) => msg!("condition-target", percent),
        }
    }
}

impl Effect {
    pub fn label(self) -> Message {
        match self {
            Self::Stun => msg!("effect-stun"),
            Self::Guard(percent) => msg!("effect-guard", percent),
            Self::Drain(percent) => msg!("effect-drain", percent),
            Self::Heal(percent) => msg!("effect-heal", percent),
            Self::Boost(percent) => msg!("effect-boost", percent),
            Self::Rend(percent) => msg!("effect-rend", percent),
        }
    }
}

#[derive(Clone, Copy, Serialize)]
pub struct TechniqueRow {
    pub name: &'static str,
    pub cost: u32,
    /// As a percentage of the user's damage.
    pub power: u32,
    pub accuracy: u32,
    pub effect: Option<Effect>,
    pub condition: Option<Condition>,
}

impl TechniqueRow {
    pub const NORMAL_ATTACK: Self = Self::new("attack", 0, 50, 100);

    const fn new(name: &'static str, cost: u32, power: u32, accuracy: u32) -> Self {
        Self { name, cost, power, accuracy, effect: None, condition: None }
    }

    const fn with(self, effect: Effect) -> Self {
        Self { effect: Some(effect), ..self }
    }

    const fn when(self, condition: Condition) -> Self {
        Self { condition: Some(condition), ..self }
    }
}

impl Technique {
    /// Those that a player may learn.
    pub const TAUGHT: [Self; 10] = [
        Self::Kamehameha,
        Self::Masenko,
        Self::Kienzan,
        Self::Taiyoken,
        Self::Zanzoken,
        Self::Kyushu,
        Self::Kaioken,
        Self::Genkidama,
        Self::Ryuken,
        Self::Makankosappo,
    ];

    pub fn facts(self) -> TechniqueRow {
        use Condition::{FromTurn, NotBoosted, TargetBelow, UserBelow};
        use Effect::{Boost, Drain, Guard, Heal, Rend, Stun};
        // Name, ki, power and accuracy.
        let row = TechniqueRow::new;
        match self {
            Self::Kamehameha => row("kamehameha", 450, 95, 90),
            Self::Masenko => row("masenko", 150, 60, 100),
            Self::Kienzan => row("kienzan", 250, 145, 55),
            Self::Taiyoken => row("taiyoken", 250, 25, 80).with(Stun),
            Self::Zanzoken => row("zanzoken", 150, 35, 100).with(Guard(50)),
            Self::Kyushu => row("kyushu", 300, 55, 100).with(Drain(40)),
            Self::Kaioken => row("kaioken", 300, 40, 100).with(Boost(30)).when(NotBoosted),
            Self::Genkidama => row("genkidama", 450, 140, 90).when(FromTurn(4)),
            Self::Ryuken => row("ryuken", 200, 120, 75).when(UserBelow(35)),
            Self::Makankosappo => row("makankosappo", 350, 110, 85).when(TargetBelow(50)),
            Self::DeathBeam => row("death-beam", 250, 85, 100),
            Self::DeathSaucer => row("death-saucer", 300, 20, 85).with(Rend(60)),
            Self::Supernova => row("supernova", 800, 190, 85),
            Self::Absorption => row("absorption", 400, 95, 100).with(Drain(85)),
            Self::PerfectBarrier => row("perfect-barrier", 250, 80, 100).with(Guard(55)),
            Self::SolarKamehameha => row("solar-kamehameha", 450, 40, 85).with(Rend(30)),
            Self::CandyBeam => row("candy-beam", 250, 55, 85).with(Stun),
            Self::Reassembly => row("reassembly", 200, 0, 100).with(Heal(60)),
            Self::VanishingBall => row("vanishing-ball", 200, 90, 80).with(Rend(30)),
        }
    }

    pub fn name(self) -> &'static str {
        self.facts().name
    }

    pub fn label(self) -> Message {
        msg!(format!("technique-{}", self.name()))
    }
}

/// Saved by position: only append.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, clap::ValueEnum,
)]
#[serde(rename_all = "lowercase")]
pub enum Opponent {
    #[value(alias = "frieza")]
    Freeza,
    Cell,
    #[value(aliases = ["boo", "majin-buu", "majin-boo", "evil-buu", "buu-mau", "super-buu", "kid-buu"])]
    Buu,
}

impl Opponent {
    pub const ALL: [Self; 3] = [Self::Freeza, Self::Cell, Self::Buu];

    pub fn id(self) -> &'static str {
        match self {
            Self::Freeza => "freeza",
            Self::Cell => "cell",
            Self::Buu => "buu",
        }
    }

    pub fn techniques(self) -> [Technique; 3] {
        use Technique as T;
        match self {
            Self::Freeza => [T::DeathBeam, T::DeathSaucer, T::Supernova],
            Self::Cell => [T::Absorption, T::PerfectBarrier, T::SolarKamehameha],
            Self::Buu => [T::CandyBeam, T::Reassembly, T::VanishingBall],
        }
    }

    pub fn label(self) -> Message {
        msg!(self.id())
    }

    /// One of the opponent's own lines, such as `intro`.
    pub fn line(self, attribute: &str) -> Message {
        msg!(format!("{}.{attribute}", self.id()))
    }
}

/// A sound build for each race. Its techniques are the ones given when none are asked for.
pub fn suggested(race: Race) -> (Build, &'static [Technique]) {
    use Technique as T;
    let (attack, spirit, stamina, techniques): (_, _, _, &[_]) = match race {
        Race::Human => (50, 25, 25, &[T::Kienzan, T::Zanzoken, T::Ryuken, T::Makankosappo]),
        Race::Saiyan => (50, 20, 30, &[T::Kamehameha, T::Masenko, T::Ryuken]),
        Race::Namek => (50, 20, 30, &[T::Kaioken, T::Genkidama, T::Makankosappo]),
    };
    (Build { race, attack, spirit, stamina }, techniques)
}

pub fn known_technique(typed: &str, known: &[Technique]) -> Result<Technique, Refusal> {
    find_technique(typed, known).map_err(|unknown| {
        match find_technique(typed, &Technique::TAUGHT) {
            Ok(other) => refuse!("not-learnt", technique = other.label(), known = names(known)),
            Err(_) => unknown,
        }
    })
}

fn names(techniques: &[Technique]) -> Arg {
    Arg::list(techniques.iter().map(|technique| technique.name()))
}

pub fn find_technique(typed: &str, among: &[Technique]) -> Result<Technique, Refusal> {
    let wanted = fold(typed);
    among.iter().copied().find(|technique| technique.name() == wanted).ok_or_else(|| {
        let known = among.iter().map(|technique| technique.name());
        let advice = suggestion(typed, known, msg!("one-of", options = names(among)));
        refuse!("unknown-technique", name = Arg::excerpt(typed), advice)
    })
}
