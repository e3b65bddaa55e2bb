//! The rules of one bout. A turn has no dice: only the rival's next announcement is drawn.

use perim_api::{Dice, Invalid, ensure};
use serde::{Deserialize, Serialize, Serializer};

use crate::content::{Race, Technique};
use crate::tournament::content::{HABITS, Intent, LADDER, Rival};

pub const MAX_KI: u32 = 10;
/// What each attack in a row adds to the next, and how many of them count.
pub const COMBO_STEP: u32 = 2;
const MAX_COMBO: u32 = 3;
pub const GRABBED_KI: u32 = 2;
pub const SUPER_SAIYAN_POWER: u32 = 2;
pub const KAIOKEN_POWER: u32 = 2;
/// Added to a rival's blows each time that its habits run out, so that no bout lasts for ever.
const IMPATIENCE: u32 = 2;
const ALL_HABITS: u8 = (1 << HABITS) - 1;
/// Far above any number of a real bout, and far below an overflow.
const CEILING: u32 = 100_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Move {
    Attack,
    Guard,
    Charge,
    Use(Technique),
}

impl Move {
    pub fn id(self) -> &'static str {
        match self {
            Self::Attack => "attack",
            Self::Guard => "guard",
            Self::Charge => "charge",
            Self::Use(technique) => technique.name(),
        }
    }

    pub fn command(self) -> String {
        match self {
            Self::Use(technique) => format!("technique {}", technique.name()),
            _ => self.id().into(),
        }
    }

    /// The ki that it needs.
    pub fn cost(self) -> u32 {
        use Technique as T;
        match self {
            Self::Attack | Self::Guard | Self::Charge => 0,
            Self::Use(T::Masenko) => 1,
            Self::Use(T::Kaioken) => 2,
            Self::Use(T::Kienzan | T::Zanzoken | T::Makankosappo | T::Taiyoken) => 3,
            Self::Use(T::Genkidama) => 6,
            Self::Use(_) => 4,
        }
    }
}

impl Serialize for Move {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(self.id())
    }
}

/// What the player takes from bout to bout.
#[derive(Clone, Copy, Serialize, Deserialize)]
pub struct Contender {
    pub race: Race,
    pub life: u32,
    pub max_life: u32,
    pub power: u32,
    /// The ki that a charge gives, and that a bout begins with.
    pub spirit: u32,
    pub can_regenerate: bool,
}

impl Contender {
    /// Returns the life gained.
    pub fn heal(&mut self, amount: u32) -> u32 {
        let gained = amount.min(self.max_life - self.life);
        self.life += gained;
        gained
    }

    pub fn is_super_saiyan(&self) -> bool {
        self.race == Race::Saiyan && 2 * self.life <= self.max_life
    }
}

#[derive(Clone, Copy, Serialize, Deserialize)]
pub struct Bout {
    pub player: Contender,
    pub ki: u32,
    boost: u32,
    pub combo: u32,
    /// The damage of a Makankosappo that lands this turn.
    pub drilling: u32,
    /// From 0.
    pub rung: u8,
    pub rival_life: u32,
    /// What power-ups have added to the rival's blows.
    pub fury: u32,
    /// What spent rounds of habits add to the blows announced from now on.
    impatience: u32,
    /// This turn's habit and the next one's: its index, and the impatience when it was announced.
    announced: [(u8, u32); 2],
    /// A bit for each habit that is still to be announced in this round.
    unused: u8,
}

/// What one turn did.
#[derive(Clone, Copy, Serialize)]
pub struct Exchange {
    #[serde(rename = "move")]
    pub chosen: Move,
    pub intent: Intent,
    pub dealt: u32,
    pub taken: u32,
    pub healed: u32,
    pub mended: u32,
    pub outcome: RivalOutcome,
    pub regenerated: bool,
}

/// What became of the rival's move.
#[derive(Clone, Copy, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum RivalOutcome {
    Made,
    Broken,
    Dodged,
    /// A counter with nothing to answer.
    Wasted,
    KnockedOut,
}

impl Bout {
    pub fn new(player: Contender, rung: u8, dice: &mut Dice) -> Self {
        let mut bout = Self {
            player,
            ki: player.spirit.min(MAX_KI),
            boost: 0,
            combo: 0,
            drilling: 0,
            rung,
            rival_life: LADDER[usize::from(rung)].life,
            fury: 0,
            impatience: 0,
            announced: [(0, 0); 2],
            unused: ALL_HABITS,
        };
        bout.draw(dice);
        bout.draw(dice);
        bout
    }

    pub fn rival(&self) -> &'static Rival {
        &LADDER[usize::from(self.rung)]
    }

    pub fn is_over(&self) -> bool {
        self.player.life == 0 || self.rival_life == 0
    }

    fn intent(&self, (index, impatience): (u8, u32)) -> Intent {
        self.rival().habits[usize::from(index)].with_fury(self.fury + impatience)
    }

    /// A habit as it would be announced now.
    pub fn habit(&self, index: u8) -> Intent {
        self.intent((index, self.impatience))
    }

    /// This turn's and the next one's.
    pub fn intents(&self) -> [Intent; 2] {
        self.announced.map(|it| self.intent(it))
    }

    /// The habits that may be announced next, each as likely as the others.
    pub fn possible(&self) -> impl Iterator<Item = u8> + use<> {
        let unused = self.unused;
        (0..HABITS as u8).filter(move |index| unused >> index & 1 == 1)
    }

    /// Announces the next habit.
    pub fn draw(&mut self, dice: &mut Dice) {
        let index = self.possible().nth(dice.below(self.possible().count())).unwrap_or(0);
        self.announced = [self.announced[1], (index, self.impatience)];
        self.unused &= !(1 << index);
        if self.unused == 0 {
            self.unused = ALL_HABITS;
            self.impatience = CEILING.min(self.impatience + IMPATIENCE);
        }
    }

    pub fn power(&self) -> u32 {
        self.player.power
            + self.boost
            + SUPER_SAIYAN_POWER * u32::from(self.player.is_super_saiyan())
    }

    /// What a move would deal now, before any block.
    fn force(&self, chosen: Move, intent: Intent) -> u32 {
        use Technique as T;
        let power = self.power();
        match chosen {
            Move::Attack | Move::Use(T::Zanzoken) => power + COMBO_STEP * self.combo,
            Move::Use(T::Kamehameha) => 5 * power,
            Move::Use(T::Kienzan) => 4 * power,
            Move::Use(T::Masenko) => 3 * power + COMBO_STEP * self.combo,
            Move::Use(T::Kyushu) => 2 * power,
            Move::Use(T::Kaioken) => power,
            Move::Use(T::Ryuken) => power + intent.damage(),
            Move::Use(T::Genkidama) => 3 * power * self.ki / 2,
            _ => 0,
        }
    }

    /// What a move would do, if the player can pay for it.
    pub fn preview(mut self, chosen: Move) -> Option<Exchange> {
        (chosen.cost() <= self.ki).then(|| self.act(chosen))
    }

    /// Plays a move that the player can pay for, and then the rival's. It announces nothing new.
    pub fn act(&mut self, chosen: Move) -> Exchange {
        use Technique as T;
        let intent = self.intent(self.announced[0]);
        let cuts = chosen == Move::Use(T::Kienzan);
        let force = self.force(chosen, intent) + std::mem::take(&mut self.drilling);
        let dealt = if intent == Intent::Block && !cuts { force / 3 } else { force };
        self.rival_life = self.rival_life.saturating_sub(dealt);

        self.ki -= chosen.cost();
        let is_attack = matches!(chosen, Move::Attack | Move::Use(T::Zanzoken | T::Masenko));
        self.combo = if is_attack { MAX_COMBO.min(self.combo + 1) } else { 0 };
        let mut healed = 0;
        match chosen {
            Move::Charge => self.ki = MAX_KI.min(self.ki + self.player.spirit),
            Move::Use(T::Genkidama) => self.ki = 0,
            Move::Use(T::Kyushu) => healed = self.player.heal(dealt),
            Move::Use(T::Kaioken) => self.boost = CEILING.min(self.boost + KAIOKEN_POWER),
            Move::Use(T::Makankosappo) => self.drilling = CEILING.min(5 * self.power()),
            _ => {}
        }

        let outcome = match intent {
            _ if self.rival_life == 0 => RivalOutcome::KnockedOut,
            _ if chosen == Move::Use(T::Taiyoken) => RivalOutcome::Broken,
            _ if intent.is_slow() && dealt >= self.rival().poise => RivalOutcome::Broken,
            Intent::Counter(_) if dealt == 0 || cuts => RivalOutcome::Wasted,
            _ if intent.damage() > 0 && chosen == Move::Use(T::Zanzoken) => RivalOutcome::Dodged,
            _ => RivalOutcome::Made,
        };
        let mut exchange = Exchange {
            chosen,
            intent,
            dealt,
            taken: 0,
            healed,
            mended: 0,
            outcome,
            regenerated: false,
        };
        if outcome == RivalOutcome::Made {
            self.suffer(&mut exchange);
        }
        exchange
    }

    fn suffer(&mut self, exchange: &mut Exchange) {
        match exchange.intent {
            Intent::Grab(_) => self.ki = self.ki.saturating_sub(GRABBED_KI),
            Intent::PowerUp(more) => self.fury = CEILING.min(self.fury + more),
            Intent::Mend(life) => exchange.mended = life.min(self.rival().life - self.rival_life),
            _ => {}
        }
        self.rival_life += exchange.mended;
        let damage = exchange.intent.damage();
        exchange.taken = match (exchange.chosen, exchange.intent) {
            (Move::Charge, _) => damage * 3 / 2,
            (Move::Guard, Intent::Grab(_)) => damage,
            (Move::Guard, _) => damage / 3,
            _ => damage,
        };
        let player = &mut self.player;
        player.life = player.life.saturating_sub(exchange.taken);
        if player.life == 0 && std::mem::take(&mut player.can_regenerate) {
            (player.life, exchange.regenerated) = (player.max_life.div_ceil(4), true);
        }
    }

    pub fn validate(&self) -> Result<(), Invalid> {
        let Contender { life, max_life, power, spirit, .. } = self.player;
        ensure(usize::from(self.rung) < LADDER.len(), "a rung above the ladder")?;
        ensure(self.rival_life <= self.rival().life && life <= max_life, "too much life")?;
        let numbers = [self.boost, self.drilling, self.fury, self.impatience];
        let is_sane =
            max_life.max(power).max(spirit) <= CEILING && numbers.iter().all(|&it| it <= CEILING);
        ensure(is_sane && self.ki <= MAX_KI && self.combo <= MAX_COMBO, "an impossible fighter")?;
        let is_habit = |&(index, more): &(u8, u32)| usize::from(index) < HABITS && more <= CEILING;
        ensure(
            self.announced.iter().all(is_habit) && (1..=ALL_HABITS).contains(&self.unused),
            "unknown habits",
        )
    }
}
