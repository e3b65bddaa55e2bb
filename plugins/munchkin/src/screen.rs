//! `play munchkin`: number keys mark items in the backpack, and letters act on them.

use perim_api::art::Sprite;
use perim_api::play::{Cover, Game, GiveUp, Key, Mode, Place, Screen, Shelf};
use perim_api::{Arg, Message, Tone, View, msg};

use crate::content::items::{self, Item, Slot};
use crate::content::monsters::Monster;
use crate::content::titles::{Ability, Title};
use crate::reply::Focus;
use crate::rules::hero::WINNING_LEVEL;
use crate::rules::turn::Move;
use crate::rules::{Encounter, Prompt, Run};
use crate::state::State;
use crate::{choices, view};

/// Items past the last number key come into view as others go.
const LISTED: usize = 9;
const NAME_WIDTH: usize = 25;
const DOOR: [&str; 4] = ["┌───────┐", "│ ┌───┐ │", "│ └───┘o│", "│       │"];

#[rustfmt::skip]
const COVER: Sprite = [
    ".w...w....GGGGGGG.......",
    ".wgggw..g.GNNNNNG..l..l.",
    "..sks...g.GNnnnNG..llll.",
    "..sss..gggGNnnnNG.lrllrl",
    ".rrrrrssn.GNnnyNG.llllll",
    "..rrr.....GNnnnNG.lwlwll",
    "..b.b.....GNnnnNG..llll.",
    ".NN.NN....GNNNNNG.ll..ll",
];

#[derive(Default)]
pub struct Controls {
    /// The numbers of the marked items, which hold only while the backpack is `marked_in`.
    marks: Vec<i64>,
    marked_in: Vec<Item>,
    /// Counts presses of Tab, which go round the gear and then back to none.
    tabs: usize,
}

/// A key that works now.
struct Binding {
    key: Key,
    label: Message,
    action: Move,
}

impl Controls {
    fn marks(&self, run: &Run) -> &[i64] {
        if self.marked_in == run.hero.bag { &self.marks } else { &[] }
    }

    fn toggle(&mut self, run: &Run, number: i64) {
        let was = self.marks(run);
        let numbers = run.hero.numbered().map(|(number, _)| number);
        self.marks = numbers.filter(|it| was.contains(it) != (*it == number)).collect();
        self.marked_in = run.hero.bag.clone();
    }

    fn chosen_slot(&self, run: &Run) -> Option<Slot> {
        let slots: Vec<_> =
            choices::worn_slots(run).filter(|_| run.prompt() == Prompt::Door).collect();
        slots.get((self.tabs % (slots.len() + 1)).checked_sub(1)?).copied()
    }

    /// With nothing marked, a key takes the items that the game would suggest.
    fn bindings(&self, run: &Run) -> Vec<Binding> {
        let (items, prompt) = (self.marks(run).to_vec(), run.prompt());
        let mut actions = Vec::new();
        if matches!(prompt, Prompt::Door | Prompt::Overflow | Prompt::Tax) && !items.is_empty() {
            if prompt != Prompt::Tax {
                if let [item] = items[..] {
                    actions.push(Move::Equip { item });
                }
                actions.push(Move::Sell { items: items.clone() });
            }
            actions.push(Move::Discard { items: items.clone() });
        }
        let suggested = choices::suggested(run);
        actions.extend(choices::usable(run).filter_map(|ability| {
            let items = if ability == Ability::Charm { Vec::new() } else { items.clone() };
            (ability == Ability::Charm || !items.is_empty())
                .then_some(Move::Ability { ability, items })
        }));
        actions
            .extend(suggested.into_iter().filter(|it| items.is_empty() || it.items().is_empty()));
        if let Prompt::Monster(_) = prompt {
            actions.push(Move::Flee);
        }
        actions.extend(self.chosen_slot(run).map(|slot| Move::Unequip { slot }));
        let mut bindings: Vec<_> = actions.into_iter().map(|it| bind(it, prompt)).collect();
        bindings.sort_by_key(|it| name_of(it.key));
        bindings.dedup_by_key(|it| it.key);
        bindings
    }

    fn draw_gear(&self, run: &Run, view: &mut View) {
        for slot in Slot::ALL {
            let chosen = run.hero.weakest(slot).filter(|_| self.chosen_slot(run) == Some(slot));
            for item in (0..run.hero.places(slot)).map(|place| run.hero.worn(slot).nth(place)) {
                view.put(Tone::Dim, format!("{:8}", view.translate(slot.label())));
                match item {
                    Some(item) => draw_item(item, chosen == Some(item), view).end_line(),
                    None => view.line(Tone::Dim, format!(" {:1$}", '-', NAME_WIDTH + 3)),
                };
            }
        }
    }

    fn draw_bag(&self, run: &Run, view: &mut View) {
        let hero = &run.hero;
        for at in 0..hero.bag.len().max(hero.capacity()).min(LISTED) {
            let Some(&item) = hero.bag.get(at) else {
                view.line(Tone::Dim, format!("{} -", at + 1));
                continue;
            };
            view.clickable_lines(Key::of_number(at + 1));
            view.put(Tone::Accent, at + 1);
            draw_item(item, self.marks(run).contains(&(at as i64 + 1)), view);
            view.put(Tone::Warning, format!(" {:>4}", format!("${}", item.facts().price)));
            view.line(Tone::Good, if hero.is_upgrade(item) { " ▲" } else { "" });
        }
    }

    fn draw_question(&self, run: &Run, view: &mut View) {
        match run.prompt() {
            Prompt::Door if self.marks(run).is_empty() => draw_door(run, view),
            Prompt::Door => {}
            Prompt::Monster(encounter) => draw_monster(run, encounter, view),
            Prompt::Offer { held, found } => {
                for (key, label, title) in [('k', "menu-keep", held), ('s', "menu-swap", found)] {
                    view.clickable_lines([Key::Char(key)]);
                    view.put(Tone::Accent, format!("[{key}] "))
                        .line(Tone::Warning, msg!(label, title = title.label()));
                    view.prose(Tone::Plain, title.abilities());
                }
            }
            _ => view::question(run, Focus::Hero, view),
        }
        let lot = run.hero.chosen(self.marks(run)).unwrap_or_default();
        match (run.prompt(), &lot[..]) {
            (_, []) | (Prompt::Monster(_), _) => {}
            (Prompt::Door, [item]) => _ = view.prose(Tone::Accent, item.described()),
            (Prompt::Door | Prompt::Overflow, _) => {
                view.prose(Tone::Accent, msg!("screen-sale", gold = run.appraise(&lot).0));
            }
            _ => _ = view.prose(Tone::Accent, msg!("screen-marked", gold = items::worth(&lot))),
        }
    }
}

impl Game<State> for Controls {
    fn press(&mut self, state: &State, key: Key) -> Option<String> {
        let run = state.playing()?;
        match key {
            _ if let Some(number) = key.pick(1..) => self.toggle(run, number),
            Key::Tab => self.tabs = self.tabs.wrapping_add(1),
            Key::Escape => *self = Self::default(),
            _ => {
                let key = if key == Key::Char(' ') { Key::Enter } else { key };
                let action = self.bindings(run).into_iter().find(|it| it.key == key)?.action;
                // Marks outlive a refused sale, and lapse by themselves once the items have gone.
                if action.items().is_empty() {
                    *self = Self::default();
                }
                return Some(action.to_string());
            }
        }
        None
    }

    fn draw(&self, state: &State, screen: &mut Screen) {
        let Some(run @ Run { hero, .. }) = &state.run else { return };
        let (count, capacity) = (hero.bag.len(), hero.capacity());
        screen.panel(Place::Main, msg!("gear", bonus = hero.bonus()), |view| {
            self.draw_gear(run, view)
        });
        screen.panel(Place::Main, msg!("panel-bag", count, capacity), |view| {
            self.draw_bag(run, view)
        });
        screen.panel(Place::Side, Message::verbatim(&run.name), |view| {
            view.put(Tone::Plain, Arg::list(view::titles(hero).map(Title::label)));
            view.line(Tone::Title, msg!("screen-strength", strength = run.strength()));
            view.bar(Tone::Good, hero.level.into(), WINNING_LEVEL.into(), WINNING_LEVEL.into());
            view.say(msg!("screen-level", level = hero.level));
        });
        let title = match run.prompt() {
            Prompt::Monster(it) | Prompt::Retry(it) => it.monster.label(),
            Prompt::Over => msg!("panel-over", wins = state.wins, losses = state.losses),
            prompt => msg!(format!("panel-{}", prompt.id())),
        };
        screen.panel(Place::Side, title, |view| self.draw_question(run, view));
        for Binding { key, label, .. } in self.bindings(run) {
            screen.key(&name_of(key), label);
        }
        let takes_items = match run.prompt() {
            Prompt::Door | Prompt::Overflow | Prompt::Tax => count > 0,
            _ => choices::usable(run).next().is_some(),
        };
        if takes_items {
            screen.digit_keys(count.min(LISTED), msg!("key-mark"));
        }
        if run.prompt() == Prompt::Door && !hero.gear.is_empty() {
            screen.key("Tab", msg!("key-gear"));
        }
    }

    fn covers(&self, state: &State) -> Vec<Cover> {
        let standing = view::progress(state);
        vec![Cover { shelf: Shelf::Classic, key: "cover", picture: COVER, standing }]
    }

    fn modes(&self, _: &State) -> Vec<Mode> {
        vec![Mode::new(Shelf::Classic, msg!("help-new"), "new")]
    }

    fn under_way(&self, state: &State) -> Option<Shelf> {
        state.playing().map(|_| Shelf::Classic)
    }

    fn giving_up(&self, state: &State) -> Option<GiveUp> {
        state.playing().map(|_| GiveUp::by_replacing())
    }
}

fn bind(action: Move, prompt: Prompt) -> Binding {
    let (key, label) = match action {
        Move::Door => (Key::Enter, "key-door"),
        Move::Fight => (Key::Enter, "key-fight"),
        Move::Flee => (Key::Char('f'), "key-flee"),
        Move::Ability { ability, .. } => (ability_key(ability), "key-ability"),
        Move::Equip { .. } => (Key::Char('e'), "key-equip"),
        Move::Unequip { .. } => (Key::Char('t'), "key-unequip"),
        Move::Sell { .. } => (Key::Char('s'), "key-sell"),
        Move::Discard { .. } => (Key::Char('x'), "key-discard"),
        Move::Keep if matches!(prompt, Prompt::Retry(_)) => (Key::Char('k'), "key-give-in"),
        Move::Keep => (Key::Char('k'), "key-keep"),
        Move::Swap => (Key::Char('s'), "key-swap"),
    };
    let mut label = msg!(label, items = Arg::list(action.items().iter().copied()));
    if let Move::Ability { ability, .. } = action {
        label = label.with("ability", ability.word()).with("count", action.items().len());
    }
    Binding { key, label, action }
}

fn ability_key(ability: Ability) -> Key {
    Key::Char(if ability == Ability::Charm { 'c' } else { 'a' })
}

fn name_of(key: Key) -> String {
    if let Key::Char(letter) = key { letter.into() } else { "Enter".into() }
}

/// A mark shows without colour too.
fn draw_item<'v, 'a>(item: Item, is_marked: bool, view: &'v mut View<'a>) -> &'v mut View<'a> {
    let (tone, mark) = if is_marked { (Tone::Selected, '*') } else { (Tone::Plain, ' ') };
    let name = view.translate(item.label());
    view.put(tone, format!("{mark}{name:NAME_WIDTH$.NAME_WIDTH$} +{}", item.facts().bonus))
}

fn draw_door(run: &Run, view: &mut View) {
    for line in DOOR {
        view.line(Tone::Warning, line);
    }
    let levels = Monster::levels_against(run.hero.level);
    view.prose(Tone::Plain, msg!("screen-door", least = *levels.start(), most = *levels.end()));
    match choices::suggested(run).first() {
        Some(Move::Equip { .. }) => _ = view.prose(Tone::Good, msg!("screen-upgrade")),
        Some(Move::Sell { .. }) => _ = view.prose(Tone::Good, msg!("screen-can-sell")),
        _ => {}
    }
}

fn draw_monster(run: &Run, encounter: Encounter, view: &mut View) {
    let (facts, missing) = (encounter.monster.facts(), run.shortfall(encounter));
    let most = run.strength().max(facts.level).into();
    view.bar(Tone::Good, run.strength().into(), most, 16);
    view.say(msg!("screen-you", strength = run.strength()));
    view.bar(Tone::Bad, facts.level.into(), most, 16).say(msg!("screen-foe", level = facts.level));
    let tone = if missing == 0 { Tone::Good } else { Tone::Warning };
    view.prose(tone, msg!("screen-odds", missing, treasures = facts.treasures));
    if missing > 0 {
        let roll = run.roll_needed(encounter);
        let harm = facts.bad_stuff.label();
        view.prose(Tone::Plain, msg!("odds-fleeing", roll, harm));
        for ability in choices::usable(run) {
            view.put(Tone::Accent, format!("[{}] ", name_of(ability_key(ability))));
            view.prose(Tone::Magic, msg!(format!("ability-{}", ability.id())));
        }
    }
}
