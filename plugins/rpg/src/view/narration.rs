//! Events as sentences.

use perim_api::{Arg, Message, Tone, View, msg};
use perim_inv::view::stats;
use perim_inv::{Details, Stat};

use super::{name, story};
use crate::content::Foe;
use crate::rules::band::Band;
use crate::rules::event::{Blow, Event, FoeName};
use crate::rules::hero::Class;
use crate::state::State;

pub fn tell(events: &[Event], state: &State, view: &mut View) {
    if let Some(band) = &state.band {
        for event in events {
            Narrator { state, band, view }.tell(event);
        }
    }
}

struct Narrator<'a, 'v> {
    state: &'a State,
    band: &'a Band,
    view: &'a mut View<'v>,
}

impl Narrator<'_, '_> {
    fn tell(&mut self, event: &Event) {
        let band = self.band;
        let by = |key: &str, hero: Class| msg!(key.to_owned(), hero = name(&band[hero]));
        let (tone, sentence) = match *event {
            Event::Formed => return story::passage(msg!("story-formed"), band, self.view),
            Event::Started => {
                story::passage(msg!("story-welcome"), band, self.view.figure(story::banner));
                return;
            }
            Event::Entered { phase } => return story::opening(phase, band, self.view.end_line()),
            Event::Cleared { phase } => {
                return story::passage(phase.closing(), band, self.view.end_line());
            }
            Event::Ended => {
                story::passage(msg!("story-ending"), band, self.view.end_line());
                self.view.figure(|view| story::record(self.state, view.end_line()));
                return;
            }
            Event::Appeared { enemy: FoeName(foe) } => {
                self.speak(foe, foe.greeting(self.state.battles));
                if self.state.battles > 1 {
                    return;
                }
                (Tone::Accent, msg!("first-battle"))
            }

            Event::Hit { hero, with, damage, critical } => {
                let hit = by(&format!("{}.told", with.key()), hero).with("damage", damage);
                if critical {
                    (Tone::Good, msg!("event-critical", hit))
                } else {
                    (Tone::Plain, hit)
                }
            }
            Event::Healed { hero, target, hp } => {
                let key =
                    if hero == target { "move-ballad.told-alone" } else { "move-ballad.told" };
                (Tone::Good, by(key, hero).with("target", name(&band[target])).with("hp", hp))
            }
            Event::Rallied { hero, hp } => {
                (Tone::Good, by("move-anthem.told", hero).with("hp", hp))
            }
            Event::Guarded { hero } => (Tone::Plain, by("move-wall.told", hero)),
            Event::Struck { enemy, tactic, ref blows } => {
                let blow = |blow: &Blow| by("event-blow", blow.hero).with("damage", blow.damage);
                let blows = Arg::list(blows.iter().map(blow));
                (Tone::Bad, about(&format!("{}.told", tactic.key()), enemy).with("blows", blows))
            }
            Event::Mended { enemy, hp } => {
                (Tone::Warning, about("tactic-mend.told", enemy).with("hp", hp))
            }
            Event::Bled { hero, damage } => {
                (Tone::Bad, by("event-bled", hero).with("damage", damage))
            }
            Event::Fell { hero } => (Tone::Bad, by("event-fell", hero)),

            Event::Won { enemy, xp } => {
                if let Some(words) = enemy.0.last_words() {
                    self.speak(enemy.0, words);
                }
                (Tone::Good, about("event-won", enemy).with("xp", xp))
            }
            Event::Lost { enemy } => {
                (Tone::Bad, about("event-lost", enemy).with("take", self.state.defeats % 3))
            }
            Event::Levelled { level } => (Tone::Good, msg!("event-levelled", level)),

            Event::Found { ref item, waits } => {
                let key = if waits { "event-found-waits" } else { "event-found" };
                (Tone::Magic, with_item(msg!(key), item))
            }
            Event::Stowed { ref item } => (Tone::Magic, with_item(msg!("event-stowed"), item)),
            Event::Abandoned { count } => (Tone::Plain, msg!("event-abandoned", count)),
            Event::Equipped { hero, ref item } => {
                (Tone::Good, with_item(by("event-equipped", hero), item))
            }
            Event::Unequipped { hero, ref item } => {
                (Tone::Plain, with_item(by("event-unequipped", hero), item))
            }
            Event::Upgraded { hero, ref item } => {
                (Tone::Good, with_item(by("event-upgraded", hero), item))
            }
            Event::Drank { hero, ref item, hp, mp } => {
                let gains = [(Stat::Hp, hp), (Stat::Mp, mp)].into_iter();
                let gains =
                    gains.filter(|&(stat, _)| item.0.stats[stat] > 0).map(|(stat, gain)| {
                        msg!("stat-value", stat = stat.short(), value = format!("+{gain}"))
                    });
                (
                    Tone::Good,
                    with_item(by("event-drank", hero), item).with("gains", Arg::list(gains)),
                )
            }
        };
        self.view.prose(tone, sentence);
    }

    fn speak(&mut self, foe: Foe, words: Message) {
        self.view.prose(Tone::Warning, msg!("speech", enemy = foe.title(), words));
    }
}

fn about(key: &str, FoeName(foe): FoeName) -> Message {
    msg!(key.to_owned(), enemy = foe.title())
}

fn with_item(sentence: Message, Details(item): &Details) -> Message {
    (sentence.with("item", item.title()).with("kind", item.kind.title()))
        .with("level", item.level)
        .with("stats", stats(item))
}
