//! Weighs deals: a piece's worth alone, plus what it adds to the band's other pieces.

use super::fight::wound_cost;
use crate::content::{Card, Deal, Gain, Price, Relic, Song, Style};
use crate::rules::band::Band;
use crate::rules::offer::{Offer, Source};
use crate::rules::{Move, Run};

pub fn choose(run: &Run, offer: &Offer) -> Move {
    let scorer = DealScorer { band: &run.band, is_last_stage: run.stage.next().is_none() };
    // Once asked for a song it names one, or it would come back to the same deal for ever.
    let floor = if offer.asking.is_some() { i32::MIN } else { 0 };
    let options = offer.options(&run.band).into_iter().enumerate();
    options
        .filter(|(_, deal)| deal.check(&run.band, run.road.spare).is_ok())
        .map(|(option, deal)| (scorer.worth(deal, offer.source), option))
        .filter(|&(worth, _)| worth > floor)
        .max()
        .map_or(Move::Skip, |(_, option)| Move::Pick(option))
}

struct DealScorer<'a> {
    band: &'a Band,

    is_last_stage: bool,
}

impl DealScorer<'_> {
    fn worth(&self, deal: Deal, source: Source) -> i32 {
        if deal.asks() {
            return deal.answers(self.band).map(|it| self.worth(it, source)).max().unwrap_or(0);
        }
        let is_last_chance = self.is_last_stage && source == Source::Merchant;
        let price = match deal.price {
            Price::Free => 0,
            Price::Cash(cash) => i32::from(cash) / if is_last_chance { 20 } else { 3 },
            Price::Life(life) => -self.relief(-i32::from(life)),
            Price::Minutes(minutes) => i32::from(minutes) / 2,
            Price::Jingle => 30,
        };
        let gain = match deal.gain {
            Gain::Song(card) | Gain::Duplicate(Some(card)) => {
                self.song(card) - self.band.setlist.len() as i32
            }
            Gain::Relic(relic) => 20 + relic_worth(relic) + self.fit(relic.row().style),
            Gain::Cash(cash) => i32::from(cash) / if self.is_last_stage { 8 } else { 3 },
            Gain::Heal(life) => self.relief(life.into()),
            Gain::Vigour(life) => 8 * i32::from(life),
            Gain::Minutes(minutes) => i32::from(minutes) / 2,
            Gain::Rehearse(Some(card)) => 16 + self.song(card) / 5,
            Gain::Cut(Some(card)) => 20 - self.song(card),
            Gain::Rehearse(None) | Gain::Cut(None) | Gain::Duplicate(None) => 0,
        };
        gain - price
    }

    /// What a change to every hero's life is worth.
    fn relief(&self, life: i32) -> i32 {
        let eased = self.band.health.into_iter().map(|before| {
            let mut after = before;
            after.change(life);
            wound_cost(before) - wound_cost(after)
        });
        eased.sum::<i32>() / 24
    }

    fn song(&self, card: Card) -> i32 {
        let copies = self.band.setlist.iter().filter(|other| other.song == card.song).count();
        let style = card.song.row().style;
        song_worth(card.song)
            + 12 * i32::from(card.rehearsed)
            + style.map_or(0, |style| self.fit(style) - 4 * copies as i32)
    }

    fn fit(&self, style: Style) -> i32 {
        if style == Style::Pop { 4 } else { 3 * self.band.pieces(style).min(6) as i32 }
    }
}

/// In step with the life that each saves in a fight, as is `relic_worth`.
fn song_worth(song: Song) -> i32 {
    use Song::*;
    match song {
        Boo | Toolbar | Jingle => -25,
        Riff | Shout => 0,
        GuitarSolo | Harmony | Backbeat | Crash => 8,
        InThePocket | Cowbell | LongNote | CrowdSurf | Smash | Stomp | Gong | Headbang => 36,
        PowerChord | BassDrum | MoshPit | Choir | BlastBeat | FaceMelter | Eleven | Tinnitus => 31,
        DrumRoll | Dirge | Lighters | Lullaby | Squeal | Crescendo | MainsHum | Oi | Pyro => 27,
        _ => 23,
    }
}

fn relic_worth(relic: Relic) -> i32 {
    use Relic::*;
    match relic {
        LoopPedal | FuzzPedal | DoubleNeck | EnergyDrink => 8,
        Tambourine | BandPhoto | Generator | Trousers | FanClub | TipJar | Studs => 22,
        _ => 32,
    }
}
