//! `play rpg`: keys and panels.

use perim_api::art::Sprite;
use perim_api::play::{Cover, Game, GiveUp, Key, Mode, Place, Screen, Shelf};
use perim_api::{Arg, Cell, Tone, View, command, msg};
use perim_inv::Cursor;
use perim_inv::view::{clip, widened};

use crate::bot;
use crate::content::Phase;
use crate::content::skill::Move;
use crate::rules::band::Band;
use crate::rules::battle::Battle;
use crate::rules::hero::Class;
use crate::state::gear::Use;
use crate::state::{Journey, Stage, State};
use crate::view::{self, band, battle, gear, story};

/// The columns of text in a side panel in a window of 80: beside the map, and beside the bag.
const BESIDE_MAP: usize = 53;
const BESIDE_BAG: usize = 38;

#[rustfmt::skip]
const COVER: Sprite = [
    "..rrr..............y..y.",
    ".rrrrr.r...........yyyy.",
    "rrwwrrrr.......gg..y..y.",
    "rrkknnnnnnnnnnnggg.y..y.",
    "rrwwrrrr.......gg.yy.yy.",
    ".rrrrr.r..........yy.yy.",
    "..rrr...................",
    "PPvPPvPPvPPvPPvPPvPPvPPv",
];

#[derive(Default)]
pub struct Controls {
    cursor: Cursor,
    bag_is_open: bool,
    /// Whom Tab has chosen for the ballad, instead of the neediest.
    patient: Option<Class>,
}

impl Game<State> for Controls {
    fn press(&mut self, state: &State, key: Key) -> Option<String> {
        let Some(band) = &state.band else {
            return (key == Key::Enter).then(|| command!["team", "add"]);
        };
        match (key, &state.stage) {
            (Key::Char('i'), _) => self.bag_is_open = !self.bag_is_open,
            (Key::Char('t'), _) => return Some(command!["team", "show"]),
            _ if self.bag_is_open => return self.press_in_bag(state, key),
            (_, Stage::Journey(Journey { battle: Some(battle), .. })) => {
                return self.press_in_battle(battle, band, key);
            }
            (Key::Char('e'), _) => return Some(command!["auto"]),
            (Key::Enter, Stage::Camp) => return Some(command!["start"]),
            (Key::Char('h'), Stage::Journey(_)) => return Some(command!["hint"]),
            (_, Stage::Journey(_)) => return Some(key.direction()?.command()),
            _ => {}
        }
        None
    }

    fn draw(&self, state: &State, screen: &mut Screen) {
        let Some(band) = &state.band else {
            title_panel(screen, |view| _ = view.prose(Tone::Plain, msg!("screen-no-team")));
            screen.key("Enter", msg!("key-form"));
            return;
        };
        match &state.stage {
            _ if self.bag_is_open => return self.draw_bag(state, screen),
            Stage::Journey(journey) => self.draw_journey(state, journey, band, screen),
            Stage::Camp => {
                title_panel(screen, |view| band::gauges(band, None, view));
                screen.key("Enter", msg!("key-start"));
            }
            Stage::Won => title_panel(screen, |view| story::record(state, view)),
        }
        screen.key("i", msg!("key-bag"));
        screen.key("t", msg!("key-team"));
    }

    fn covers(&self, state: &State) -> Vec<Cover> {
        let standing = view::progress(state);
        vec![Cover { shelf: Shelf::Classic, key: "cover", picture: COVER, standing }]
    }

    fn modes(&self, state: &State) -> Vec<Mode> {
        let again = || Mode::new(Shelf::Classic, msg!("help-new"), "new");
        Vec::from_iter((!state.in_camp()).then(again))
    }

    /// Even a band that has won has its bag and its record to look at.
    fn under_way(&self, _: &State) -> Option<Shelf> {
        Some(Shelf::Classic)
    }

    fn giving_up(&self, state: &State) -> Option<GiveUp> {
        state.journey().ok().map(|_| GiveUp::by_replacing())
    }
}

impl Controls {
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
                let chosen = key.pick(battle.up.moves())?;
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

    fn press_in_bag(&mut self, state: &State, key: Key) -> Option<String> {
        if let Some(offer) = key.pick(self.offers(state)) {
            // Back to the fight, where what was done can be seen.
            self.bag_is_open = state.battle().is_none();
            return Some(offer.command);
        }
        if key == Key::Char('g') {
            return Some(command!["abandon"]);
        }
        self.bag_is_open = key != Key::Escape;
        Some(format!("inv {}", self.cursor.press(&state.luggage.bag, key)?))
    }

    /// What the number keys do in the bag: give the item away, or on an empty slot take one off.
    fn offers(&self, state: &State) -> Vec<Offer> {
        let pos = self.cursor.pos();
        let give = |usage: Use| Offer {
            who: gear::recipient(state, usage),
            what: gear::preview(state, usage),
            command: usage.command(),
        };
        match state.luggage.bag.get(pos) {
            Some(item) => Use::suiting(pos, item).map(give).collect(),
            None => (state.worn())
                .map(|(hero, piece, item)| Offer {
                    who: view::short_name(hero).into(),
                    what: item.title().into(),
                    command: command!["unequip", hero.class.word(), piece.word()],
                })
                .collect(),
        }
    }

    fn draw_bag(&self, state: &State, screen: &mut Screen) {
        let (bag, offers) = (&state.luggage.bag, self.offers(state));
        self.cursor.draw(bag, screen);
        let title = gear::verb(bag.get(self.cursor.pos()));
        if !offers.is_empty() {
            screen.digit_keys(offers.len(), msg!("key-choose"));
            // A preview is short enough to wrap, but an item's name may have any length.
            let names_items = bag.get(self.cursor.pos()).is_none();
            let width = if names_items { widened(BESIDE_BAG, screen) - 2 } else { usize::MAX };
            screen.panel(Place::Side, title, |view| {
                for (key, Offer { who, what, .. }) in ('1'..).zip(offers) {
                    view.clickable_lines([Key::Char(key)]);
                    let line = view.translate(msg!("menu-use", who, what));
                    view.put(Tone::Accent, format!("{key} "));
                    view.say(clip(&line, width));
                }
            });
        }
        if let Some(first) = state.luggage.waiting().front() {
            let title = msg!("panel-waiting", count = state.luggage.waiting().len());
            screen.panel(Place::Main, title, |view| _ = view.line(Tone::Warning, first.title()));
            screen.key("g", msg!("key-abandon"));
        }
        screen.key("i", msg!("key-close"));
    }

    fn draw_journey(&self, state: &State, journey: &Journey, band: &Band, screen: &mut Screen) {
        let title =
            msg!("panel-map", phase = journey.phase.number(), phases = Phase::LAST.number());
        screen.panel(Place::Main, title, |view| perim_maze::view::map(&journey.maze, view));
        screen.panel(Place::Main, msg!("panel-level", level = band.level()), |view| {
            band::experience(band, view);
            if let Some(battle) = &journey.battle {
                battle::hype(battle, view);
            }
        });
        let Some(battle) = &journey.battle else {
            screen
                .panel(Place::Side, journey.phase.title(), |view| draw_goal(state, journey, view));
            screen.panel(Place::Side, msg!("panel-band"), |view| band::gauges(band, None, view));
            screen.key("wasd", msg!("key-walk"));
            screen.aid_key("h", msg!("key-hint"));
            screen.aid_key("e", msg!("key-gear"));
            return;
        };
        screen.panel(Place::Side, battle::title(battle), |view| battle::enemy(battle, band, view));
        screen.panel(Place::Side, msg!("panel-band"), |view| {
            band::gauges(band, Some(battle.up), view);
        });
        let width = widened(BESIDE_MAP, screen);
        screen.panel(Place::Side, battle::turn(battle, band), |view| {
            view.clickable_lines(('1'..='3').map(Key::Char));
            let keys = ('1'..).map(|key| Cell::toned(Tone::Accent, key));
            battle::moves(battle, band, self.patient(band), keys, width, view);
        });
        screen.key("1-3", msg!("key-act"));
        if battle.up == Class::Vocalist {
            screen.key("Tab", msg!("key-patient"));
        }
        screen.aid_key("b", msg!("key-auto"));
    }
}

struct Offer {
    who: Arg,
    what: Arg,
    command: String,
}

fn title_panel(screen: &mut Screen, below: impl FnOnce(&mut View)) {
    screen.panel(Place::Side, msg!("panel-title"), |view| {
        story::banner(view);
        below(view);
    });
}

fn draw_goal(state: &State, journey: &Journey, view: &mut View) {
    view::goal(journey, view);
    if bot::best_gear(state).is_some() {
        view.line(Tone::Good, msg!("road-better-gear"));
    }
    view::waiting(state, view);
}
