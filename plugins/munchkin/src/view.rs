//! Replies as text.

use perim_api::play::Status;
use perim_api::{Arg, Cell, Message, Tone, View, msg};

use crate::choices;
use crate::content::items::{self, Item, Slot};
use crate::content::monsters::Spares;
use crate::content::titles::Title;
use crate::reply::{Focus, Reply};
use crate::rules::event::Event;
use crate::rules::hero::Hero;
use crate::rules::{Encounter, Prompt, Run};
use crate::state::State;

pub fn reply(reply: &Reply, state: &State, view: &mut View) {
    let Some(run) = &state.run else { return };
    match reply.focus {
        Focus::Welcome => _ = view.prose(Tone::Plain, msg!("welcome", name = &run.name)),
        Focus::Story => {
            for (tone, text) in reply.events.iter().map(|&event| narration(event)) {
                view.prose(tone, text);
            }
        }
        Focus::Hero => sheet(run, view),
        Focus::Gear => gear(&run.hero, view),
        Focus::Bag => bag(&run.hero, view),
    }
    let suggested = choices::suggested(run);
    // Numbers in a suggestion mean nothing without the list that they refer to.
    let numbered = suggested.iter().any(|action| !action.items().is_empty());
    if numbered && !matches!(reply.focus, Focus::Bag | Focus::Hero) {
        view.aside(|view| bag(&run.hero, view));
    }
    view.figure(|view| question(run, reply.focus, view));
    let others: &[_] = match run.prompt() {
        Prompt::Over => &["new"],
        Prompt::Door if suggested.len() == 1 && reply.focus != Focus::Hero => &["show"],
        _ => &[],
    };
    view.next(
        suggested.iter().map(ToString::to_string).chain(others.iter().map(ToString::to_string)),
    );
}

fn narration(event: Event) -> (Tone, Message) {
    let about = |key, item: Item| msg!(key, item = item.label());
    match event {
        Event::Monster { monster } => {
            let (level, entrance) = (monster.facts().level, monster.entrance());
            (Tone::Title, msg!("monster", monster = monster.label(), level, entrance))
        }
        Event::Ignored { monster } => match monster.facts().spares {
            Some(Spares::UpToLevel(level)) => (Tone::Plain, msg!("ignored-level", level)),
            _ => (Tone::Plain, msg!("ignored-title")),
        },
        Event::Curse { harm } => (Tone::Magic, msg!("curse", harm = harm.label())),
        Event::Victory { monster } => (Tone::Good, msg!("victory", monster = monster.label())),
        Event::Ability { ability } => (Tone::Magic, msg!(format!("ability-{}.used", ability.id()))),
        Event::Flight { roll, bonus, escaped: true } => (Tone::Good, msg!("escaped", roll, bonus)),
        Event::Flight { roll, bonus, .. } => (Tone::Bad, msg!("caught", roll, bonus)),
        Event::BadStuff { harm } => (Tone::Bad, msg!("bad-stuff", harm = harm.label())),
        Event::Unharmed => (Tone::Plain, msg!("unharmed")),
        Event::Died => (Tone::Bad, msg!("died")),
        Event::Resurrected => (Tone::Magic, msg!("resurrected")),
        Event::LevelUp { level } => (Tone::Good, msg!("level-up", level)),
        Event::LevelDown { level } => (Tone::Bad, msg!("level-down", level)),
        Event::ItemFound { item } => (Tone::Plain, msg!("treasure", what = item.described())),
        Event::ItemLost { item } => (Tone::Bad, about("item-lost", item)),
        Event::Discarded { item } => (Tone::Plain, about("discarded", item)),
        Event::Equipped { item } => (Tone::Good, about("equipped", item)),
        Event::Unequipped { item } => (Tone::Plain, about("unequipped", item)),
        Event::Sold { gold, doubled: None } => (Tone::Plain, msg!("sold", gold)),
        Event::Sold { gold, doubled: Some(item) } => {
            (Tone::Plain, about("haggled", item).with("gold", gold))
        }
        Event::TitleFound { title: title @ Title::Race(_) } => {
            (Tone::Plain, msg!("race-found", title = title.label()))
        }
        Event::TitleFound { title } => (Tone::Plain, msg!("class-found", title = title.label())),
        Event::TitleTaken { title } => {
            (Tone::Good, msg!("title-taken", title = title.label(), abilities = title.abilities()))
        }
        Event::TitleLost { title } => (Tone::Bad, msg!("title-lost", title = title.label())),
        Event::TitleDeclined { .. } => (Tone::Plain, msg!("title-declined")),
    }
}

pub fn question(run: &Run, focus: Focus, view: &mut View) {
    match run.prompt() {
        Prompt::Door if focus == Focus::Story => {
            _ = view.aside(|view| _ = view.line(Tone::Dim, standing(run)))
        }
        Prompt::Door => {}
        Prompt::Monster(encounter) => odds(run, encounter, view),
        Prompt::Retry(encounter) => {
            view.prose(
                Tone::Warning,
                msg!("ask-retry", harm = encounter.monster.facts().bad_stuff.label()),
            );
        }
        Prompt::Tax => _ = view.prose(Tone::Warning, msg!("ask-tax")),
        Prompt::Offer { held, found } => {
            view.line(Tone::Warning, msg!("ask-offer", held = held.label(), found = found.label()));
            view.glossary([held, found].map(|title| (title.label(), title.abilities())));
        }
        Prompt::Overflow => {
            _ = view.line(Tone::Warning, msg!("ask-overflow", excess = run.hero.excess()))
        }
        Prompt::Over if run.status() == Status::Won => {
            _ = view.prose(Tone::Good, msg!("won", name = &run.name))
        }
        Prompt::Over => {
            _ = view.prose(Tone::Bad, msg!("lost", name = &run.name, level = run.hero.level))
        }
    }
}

fn odds(run: &Run, encounter: Encounter, view: &mut View) {
    let (facts, missing) = (encounter.monster.facts(), run.shortfall(encounter));
    let monster = encounter.monster.label();
    let level = facts.level;
    let strength = run.strength();
    let tone = if missing == 0 { Tone::Good } else { Tone::Warning };
    view.prose(tone, msg!("odds", monster, level, strength, missing));
    if missing > 0 {
        let roll = run.roll_needed(encounter);
        let harm = facts.bad_stuff.label();
        view.prose(Tone::Plain, msg!("odds-fleeing", roll, harm));
        view.aside(|view| {
            for ability in choices::usable(run) {
                view.prose(Tone::Dim, msg!(format!("ability-{}.rule", ability.id())));
            }
        });
    }
}

pub fn titles(hero: &Hero) -> impl Iterator<Item = Title> {
    [Title::Race(hero.race)].into_iter().chain(hero.class.map(Title::Class))
}

fn standing(run: &Run) -> Message {
    let titles = Arg::list(titles(&run.hero).map(Title::label));
    msg!("standing", name = &run.name, titles, level = run.hero.level, strength = run.strength())
}

fn sheet(run: &Run, view: &mut View) {
    view.line(Tone::Title, standing(run));
    view.glossary(titles(&run.hero).map(|title| (title.label(), title.abilities())));
    if run.resurrected {
        view.line(Tone::Dim, msg!("resurrection-spent"));
    }
    gear(&run.hero, view);
    bag(&run.hero, view);
}

fn gear(hero: &Hero, view: &mut View) {
    view.line(Tone::Title, msg!("gear", bonus = hero.bonus()));
    let places = Slot::ALL.into_iter().flat_map(|slot| {
        (0..hero.places(slot)).map(move |place| (slot.label().into(), hero.worn(slot).nth(place)))
    });
    item_table(places, false, view);
}

/// Empty places are listed too, as in the exercise.
fn bag(hero: &Hero, view: &mut View) {
    let (count, capacity) = (hero.bag.len(), hero.capacity());
    view.line(Tone::Title, msg!("bag", count, capacity, gold = items::worth(&hero.bag)));
    let places =
        (0..count.max(capacity)).map(|at| (Cell::right(at + 1), hero.bag.get(at).copied()));
    item_table(places, true, view);
}

fn item_table(places: impl Iterator<Item = (Cell, Option<Item>)>, typed: bool, view: &mut View) {
    view.table(places.map(|(place, item)| {
        let Some(item) = item else { return vec!["".into(), place, Cell::toned(Tone::Dim, "-")] };
        let facts = item.facts();
        let mut row = vec!["".into(), place, Cell::toned(Tone::Accent, item.label())];
        if typed {
            row.push(facts.slot.label().into());
        }
        row.extend([
            format!("+{}", facts.bonus).into(),
            Cell::right(msg!("gold", gold = facts.price)),
        ]);
        row
    }));
}

pub fn progress(state: &State) -> Option<Message> {
    let Run { name, hero, .. } = state.run.as_ref()?;
    let (level, strength) = (hero.level, hero.strength());
    Some(msg!("progress", name, level, strength, wins = state.wins, losses = state.losses))
}
