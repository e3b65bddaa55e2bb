//! `play rpg`: keys and panels.

use perim_api::play::{Game, Key, Place, Screen};
use perim_api::{Arg, Cell, Tone, View, command, msg};
use perim_inv::Cursor;
use perim_inv::view::{clip, widened};

use crate::band::Band;
use crate::battle::Battle;
use crate::bot;
use crate::campaign::{Campaign, Stage, Tour};
use crate::content::Phase;
use crate::gear::Use;
use crate::hero::Class;
use crate::skill::Move;
use crate::view::{self, band, battle, gear, story};

/// The columns of text in a side panel in a window of 80: beside the map, and beside the bag.
const BESIDE_MAP: usize = 53;
const BESIDE_BAG: usize = 38;

#[derive(Default)]
pub struct Roadie {
    cursor: Cursor,
    bag_is_open: bool,
    /// Whom Tab has chosen for the ballad, instead of the neediest.
    patient: Option<Class>,
}

impl Game<Campaign> for Roadie {
    fn press(&mut self, campaign: &Campaign, key: Key) -> Option<String> {
        let Some(band) = &campaign.band else {
            return (key == Key::Enter).then(|| command!["team", "add"]);
        };
        match (key, &campaign.stage) {
            (Key::Char('i'), _) => self.bag_is_open = !self.bag_is_open,
            (Key::Char('t'), _) => return Some(command!["team", "show"]),
            _ if self.bag_is_open => return self.press_in_bag(campaign, key),
            (_, Stage::Tour(Tour { battle: Some(battle), .. })) => {
                return self.press_in_battle(battle, band, key);
            }
            (Key::Char('e'), _) => return Some(command!["auto"]),
            (Key::Char('n'), Stage::Won) => return Some(command!["new"]),
            (Key::Enter, Stage::Camp) => return Some(command!["start"]),
            (Key::Char('h'), Stage::Tour(_)) => return Some(command!["hint"]),
            (_, Stage::Tour(_)) => return Some(command!["move", key.direction()?.key()]),
            _ => {}
        }
        None
    }

    fn draw(&self, campaign: &Campaign, screen: &mut Screen) {
        let Some(band) = &campaign.band else {
            poster(screen, |view| _ = view.prose(Tone::Plain, msg!("screen-no-team")));
            screen.key("Enter", msg!("key-form"));
            return;
        };
        match &campaign.stage {
            _ if self.bag_is_open => return self.draw_bag(campaign, screen),
            Stage::Tour(tour) => self.draw_tour(campaign, tour, band, screen),
            Stage::Camp => {
                poster(screen, |view| band::gauges(band, None, view));
                screen.key("Enter", msg!("key-start"));
            }
            Stage::Won => {
                poster(screen, |view| story::record(campaign, view));
                screen.key("n", msg!("key-new"));
            }
        }
        screen.key("i", msg!("key-bag"));
        screen.key("t", msg!("key-team"));
    }
}

impl Roadie {
    fn press_in_battle(&mut self, battle: &Battle, band: &Band, key: Key) -> Option<String> {
        match key {
            Key::Char('b') => Some(command!["auto"]),
            Key::Tab if battle.up == Class::Vocalist => {
                let now = self.patient(band);
                let classes = || band.standing().map(|hero| hero.class);
                self.patient = classes().find(|&class| Some(class) > now).or(classes().next());
                None
            }
            _ => {
                let chosen = numbered(key, battle.up.moves())?;
                let patient = self.patient(band).filter(|_| chosen == Move::Ballad);
                self.patient = None;
                let patient = patient.map(|class| format!(" {}", class.word()));
                Some(chosen.command() + &patient.unwrap_or_default())
            }
        }
    }

    fn patient(&self, band: &Band) -> Option<Class> {
        let chosen = self.patient.filter(|&class| band[class].is_standing());
        chosen.or(band.neediest().map(|hero| hero.class))
    }

    fn press_in_bag(&mut self, campaign: &Campaign, key: Key) -> Option<String> {
        if let Some(offer) = numbered(key, self.offers(campaign)) {
            // Back to the fight, where what was done can be seen.
            self.bag_is_open = campaign.battle().is_none();
            return Some(offer.command);
        }
        if key == Key::Char('g') {
            return Some(command!["abandon"]);
        }
        self.bag_is_open = key != Key::Escape;
        Some(format!("inv {}", self.cursor.press(&campaign.luggage.bag, key)?))
    }

    /// What the number keys do in the bag: give the item away, or on an empty slot take one off.
    fn offers(&self, campaign: &Campaign) -> Vec<Offer> {
        let pos = self.cursor.pos();
        let give = |usage: Use| Offer {
            who: gear::recipient(campaign, usage),
            what: gear::preview(campaign, usage),
            command: usage.command(),
        };
        match campaign.luggage.bag.get(pos) {
            Some(item) => Use::suiting(pos, item).map(give).collect(),
            None => (campaign.worn())
                .map(|(hero, piece, item)| Offer {
                    who: view::short_name(hero).into(),
                    what: item.title().into(),
                    command: command!["unequip", hero.class.word(), piece.word()],
                })
                .collect(),
        }
    }

    fn draw_bag(&self, campaign: &Campaign, screen: &mut Screen) {
        let (bag, offers) = (&campaign.luggage.bag, self.offers(campaign));
        self.cursor.draw(bag, screen);
        let title = gear::verb(bag.get(self.cursor.pos()));
        if !offers.is_empty() {
            screen.key(&format!("1-{}", offers.len()).replace("1-1", "1"), msg!("key-choose"));
            // A preview is short enough to wrap, but an item's name may have any length.
            let names_items = bag.get(self.cursor.pos()).is_none();
            let width = if names_items { widened(BESIDE_BAG, screen) - 2 } else { usize::MAX };
            screen.panel(Place::Side, title, |view| {
                for (key, Offer { who, what, .. }) in ('1'..).zip(offers) {
                    let line = view.translate(msg!("menu-use", who, what));
                    view.put(Tone::Accent, format!("{key} "));
                    view.say(clip(&line, width));
                }
            });
        }
        if let Some(first) = campaign.luggage.waiting().front() {
            let title = msg!("panel-waiting", count = campaign.luggage.waiting().len());
            screen.panel(Place::Main, title, |view| _ = view.line(Tone::Warning, first.title()));
            screen.key("g", msg!("key-abandon"));
        }
        screen.key("i", msg!("key-close"));
    }

    fn draw_tour(&self, campaign: &Campaign, tour: &Tour, band: &Band, screen: &mut Screen) {
        let title = msg!("panel-map", phase = tour.phase.number(), phases = Phase::LAST.number());
        screen.panel(Place::Main, title, |view| perim_maze::view::map(&tour.maze, view));
        screen.panel(Place::Main, msg!("panel-level", level = band.level()), |view| {
            band::experience(band, view);
            tour.battle.iter().for_each(|battle| battle::hype(battle, view));
        });
        let Some(battle) = &tour.battle else {
            screen.panel(Place::Side, tour.phase.title(), |view| road(campaign, tour, view));
            screen.panel(Place::Side, msg!("panel-band"), |view| band::gauges(band, None, view));
            screen.key("wasd", msg!("key-walk"));
            screen.key("h", msg!("key-hint"));
            screen.key("e", msg!("key-gear"));
            return;
        };
        screen.panel(Place::Side, battle::title(battle), |view| battle::enemy(battle, band, view));
        screen.panel(Place::Side, msg!("panel-band"), |view| {
            band::gauges(band, Some(battle.up), view);
        });
        let width = widened(BESIDE_MAP, screen);
        screen.panel(Place::Side, battle::turn(battle, band), |view| {
            let keys = ('1'..).map(|key| Cell::toned(Tone::Accent, key));
            battle::moves(battle, band, self.patient(band), keys, width, view);
        });
        screen.key("1-3", msg!("key-act"));
        if battle.up == Class::Vocalist {
            screen.key("Tab", msg!("key-patient"));
        }
        screen.key("b", msg!("key-auto"));
    }
}

struct Offer {
    who: Arg,
    what: Arg,
    command: String,
}

/// The option that a digit stands for, counting from 1.
fn numbered<T>(key: Key, options: impl IntoIterator<Item = T>) -> Option<T> {
    ('1'..='9').zip(options).find(|&(digit, _)| key == Key::Char(digit)).map(|(_, option)| option)
}

fn poster(screen: &mut Screen, below: impl FnOnce(&mut View)) {
    screen.panel(Place::Side, msg!("panel-title"), |view| {
        story::banner(view);
        below(view);
    });
}

fn road(campaign: &Campaign, tour: &Tour, view: &mut View) {
    view::goal(tour, view);
    if bot::best_gear(campaign).is_some() {
        view.line(Tone::Good, msg!("road-better-gear"));
    }
    view::waiting(campaign, view);
}
