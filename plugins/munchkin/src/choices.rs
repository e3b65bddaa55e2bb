//! The moves that are legal now, and among them the ones worth suggesting.

use crate::content::items::{self, Item, Slot, TAX};
use crate::content::titles::Ability;
use crate::rules::packing::LEVEL_PRICE;
use crate::rules::turn::Move;
use crate::rules::{Encounter, Prompt, Run};
use crate::state::State;

pub fn all(state: &State) -> Vec<String> {
    let mut all = match state.playing() {
        Some(run) => legal(run).iter().map(ToString::to_string).collect(),
        None => vec!["new".into()],
    };
    if state.run.is_some() {
        all.extend(["show", "gear", "bag"].map(String::from));
    }
    all
}

/// Never empty while the game goes on. The first is a sound thing to do.
pub fn suggested(run: &Run) -> Vec<Move> {
    let hero = &run.hero;
    let upgrade = (hero.numbered().filter(|&(_, item)| hero.is_upgrade(item)))
        .max_by_key(|(_, item)| item.facts().bonus)
        .map(|(item, _)| Move::Equip { item });
    let tidying = || upgrade.clone().into_iter().chain(sale(run));
    match run.prompt() {
        Prompt::Door => tidying().chain([Move::Door]).collect(),
        Prompt::Overflow => {
            tidying().chain([Move::Discard { items: cheapest(run, hero.excess()) }]).collect()
        }
        Prompt::Monster(encounter) => facing(run, encounter),
        Prompt::Retry(_) => vec![paying(run, Ability::Retry, 1), Move::Keep],
        Prompt::Tax => {
            let items = cheapest_lot(run, |lot| items::worth(lot) >= TAX);
            Vec::from_iter(items.map(|items| Move::Discard { items }))
        }
        Prompt::Offer { .. } => vec![Move::Keep, Move::Swap],
        Prompt::Over => Vec::new(),
    }
}

/// The suggested moves, and one of each other kind for each item.
fn legal(run: &Run) -> Vec<Move> {
    let (mut moves, prompt) = (suggested(run), run.prompt());
    let mut others = Vec::new();
    for (number, _) in run.hero.numbered() {
        if matches!(prompt, Prompt::Door | Prompt::Overflow) {
            others.extend([Move::Equip { item: number }, Move::Discard { items: vec![number] }]);
        }
        others.extend(usable(run).map(|ability| {
            let items = if ability == Ability::Charm { Vec::new() } else { vec![number] };
            Move::Ability { ability, items }
        }));
    }
    match prompt {
        Prompt::Door => others.extend(worn_slots(run).map(|slot| Move::Unequip { slot })),
        Prompt::Monster(_) => others.push(Move::Flee),
        _ => {}
    }
    for other in others {
        if !moves.contains(&other) {
            moves.push(other);
        }
    }
    moves
}

/// [`legal`] without what would change nothing, and with every lot that buys a level or pays the tax.
pub fn every(run: &Run) -> Vec<Move> {
    let twin = |(number, item)| (run.hero.displaced_by(item) == Some(item)).then_some(number);
    let twins: Vec<_> = run.hero.numbered().filter_map(twin).collect();
    let mut known = legal(run);
    known.retain(|it| !matches!(it, Move::Equip { item } if twins.contains(item)));
    let lots = lots(run).filter_map(|(items, lot)| match run.prompt() {
        Prompt::Tax if items::worth(&lot) >= TAX => Some(Move::Discard { items }),
        Prompt::Door | Prompt::Overflow if buys_a_level(run, &lot) => Some(Move::Sell { items }),
        _ => None,
    });
    known.iter().cloned().chain(lots.filter(|it| !known.contains(it))).collect()
}

pub fn usable(run: &Run) -> impl Iterator<Item = Ability> {
    Ability::ALL.into_iter().filter(|&ability| run.allowance(ability) > 0)
}

pub fn worn_slots(run: &Run) -> impl Iterator<Item = Slot> {
    Slot::ALL.into_iter().filter(|&slot| run.hero.weakest(slot).is_some())
}

pub fn sale(run: &Run) -> Option<Move> {
    cheapest_lot(run, |lot| buys_a_level(run, lot)).map(|items| Move::Sell { items })
}

fn buys_a_level(run: &Run, lot: &[Item]) -> bool {
    run.levels_for_sale() > 0 && run.appraise(lot).0 >= LEVEL_PRICE
}

fn facing(run: &Run, encounter: Encounter) -> Vec<Move> {
    let missing = run.shortfall(encounter) as usize;
    if missing == 0 {
        return vec![Move::Fight];
    }
    let helpful = usable(run).filter_map(|ability| match (ability, run.allowance(ability)) {
        (Ability::Turn, _) => (missing <= 2).then(|| paying(run, ability, 1)),
        (Ability::Rage, most) => (missing <= most).then(|| paying(run, ability, missing)),
        (Ability::Charm, _) => Some(paying(run, ability, 0)),
        (_, most) => Some(paying(run, ability, most)),
    });
    let mut moves: Vec<_> = helpful.collect();
    moves.reverse();
    moves.push(Move::Flee);
    moves
}

fn paying(run: &Run, ability: Ability, count: usize) -> Move {
    Move::Ability { ability, items: cheapest(run, count) }
}

fn cheapest(run: &Run, count: usize) -> Vec<i64> {
    let mut items: Vec<_> = run.hero.numbered().collect();
    items.sort_by_key(|(_, item)| item.facts().price);
    items.truncate(count);
    items.sort_by_key(|&(number, _)| number);
    items.into_iter().map(|(number, _)| number).collect()
}

/// The numbers of the least valuable set of items that is `enough`.
fn cheapest_lot(run: &Run, enough: impl Fn(&[Item]) -> bool) -> Option<Vec<i64>> {
    let best = lots(run).filter(|(_, lot)| enough(lot)).min_by_key(|(_, lot)| items::worth(lot));
    best.map(|(numbers, _)| numbers)
}

/// Each set of the backpack's items, with their numbers. A backpack has few subsets.
fn lots(run: &Run) -> impl Iterator<Item = (Vec<i64>, Vec<Item>)> {
    (1..1u32 << run.hero.bag.len())
        .map(|set| run.hero.numbered().filter(|(number, _)| set >> (number - 1) & 1 == 1).unzip())
}
