//! From what someone typed to champions, attacks and items.

use perim_api::{Arg, Message, Refusal, fold, msg, number, refuse, suggestion};

use crate::content::{Attack, CHAMPIONS, Champion, ITEMS, Item};

const MAX_ITEMS: usize = 6;
const MAX_ATTACKS: usize = 1_000;

pub struct Carried {
    pub item: &'static Item,
    pub stacks: i64,
}

/// A name without case, accents, spaces, punctuation or a leading "the".
fn bare(name: &str) -> String {
    let letters: String = fold(name).chars().filter(|c| c.is_alphanumeric()).collect();
    letters.strip_prefix("the").unwrap_or(&letters).to_owned()
}

/// Finds an entry by its id or its name, or else refuses with `code`.
fn find<T>(
    typed: &str,
    table: &'static [T],
    names: fn(&T) -> [&'static str; 2],
    code: &'static str,
    otherwise: impl FnOnce(Arg) -> Message,
) -> Result<&'static T, Refusal> {
    let wanted = bare(typed);
    table.iter().find(|entry| names(entry).map(bare).contains(&wanted)).ok_or_else(|| {
        let ids = || table.iter().map(|entry| names(entry)[0]);
        let advice = suggestion(typed, ids(), otherwise(Arg::list(ids())));
        refuse!(code, name = Arg::excerpt(typed.trim()), advice)
    })
}

fn one_of(options: Arg) -> Message {
    msg!("one-of", options)
}

/// The entries of some comma-separated lists.
fn entries(lists: &[String]) -> impl Iterator<Item = &str> {
    lists.iter().flat_map(|list| list.split(',')).filter(|entry| !entry.trim().is_empty())
}

/// The attacker, and then the defender.
pub fn sides(attacker: &str) -> Result<[&'static Champion; 2], Refusal> {
    let attacker = if bare(attacker) == "kha" { "khazix" } else { attacker };
    let attacker = find(attacker, &CHAMPIONS, |it| [it.id, it.name], "unknown-champion", one_of)?;
    let [first, second] = &CHAMPIONS;
    Ok([attacker, if attacker.id == first.id { second } else { first }])
}

pub fn attacks(
    lists: &[String],
    champion: &'static Champion,
) -> Result<Vec<&'static Attack>, Refusal> {
    if !(1..=MAX_ATTACKS).contains(&entries(lists).count()) {
        return Err(refuse!("attack-count", limit = MAX_ATTACKS));
    }
    let attack = |typed| {
        let typed = if bare(typed) == "basicattack" { "basic" } else { typed };
        find(typed, &champion.attacks, |it| [it.id, it.name], "unknown-attack", one_of)
            .map_err(|refusal| refusal.with("champion", champion.name))
    };
    entries(lists).map(attack).collect()
}

/// `usual_stacks` gives the count for a stacking item that is written without one.
pub fn items(
    lists: &[String],
    champion: &Champion,
    usual_stacks: impl Fn(&Item) -> i64,
) -> Result<Vec<Carried>, Refusal> {
    let given = entries(lists).count();
    if given > MAX_ITEMS {
        return Err(refuse!("too-many-items", champion = champion.name, limit = MAX_ITEMS, given));
    }
    let carried = |entry: &str| {
        let (name, stacks) = entry.split_once(':').map_or((entry, None), |(n, s)| (n, Some(s)));
        let see_items = |_| msg!("see-help", command = "lol items");
        let item = find(name, &ITEMS, |it| [it.id, it.name], "unknown-item", see_items)?;
        let stacks = match (item.max_stacks(), stacks) {
            (None, None) => 0,
            (None, Some(_)) => return Err(refuse!("no-stacks", item = item.name)),
            (Some(max), stacks) => {
                let stacks = stacks.map_or(Ok(usual_stacks(item)), number::integer)?;
                number::within(stacks, 0..=max, msg!("stacks-of", item = item.name))?
            }
        };
        Ok(Carried { item, stacks })
    };
    entries(lists).map(carried).collect()
}
