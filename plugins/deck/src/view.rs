//! Replies as text.

use std::collections::BTreeMap;

use perim_api::{Arg, Cell, Tone, View, msg};

use crate::card::Kind;
use crate::choices::sample;
use crate::collection::{Collection, free_id};
use crate::fields::{Id, label as field};
use crate::reply::{DeckSummary, Face, Reply};

const CHART_WIDTH: u64 = 40;

pub fn reply(reply: &Reply, collection: &Collection, view: &mut View) {
    match *reply {
        Reply::CardAdded { id, kind, ref name, capacity, doubled } => {
            view.say(msg!("card-added", id, name, kind = kind.label()));
            if doubled {
                view.line(Tone::Dim, msg!("cards-doubled", capacity));
            }
        }
        Reply::CardRemoved { id, ref name, ref decks } => {
            view.say(msg!("card-removed", id, name, decks = decks.len()));
        }
        Reply::Card(ref face) => card(face, view),
        Reply::Cards { ref cards, capacity } => {
            view.line(Tone::Title, msg!("cards", count = cards.len(), capacity));
            card_table(cards.iter().map(|face| (face, None)), view);
            view.next(suggestion(collection, None));
        }
        Reply::DeckCreated { id, ref name, capacity, doubled } => {
            view.say(msg!("deck-created", id, name));
            if doubled {
                view.line(Tone::Dim, msg!("decks-doubled", capacity));
            }
            view.next(suggestion(collection, Some(id)));
        }
        Reply::DeckDeleted { id, ref name } => _ = view.say(msg!("deck-deleted", id, name)),
        Reply::DeckRenamed { id, ref name, .. } => _ = view.say(msg!("deck-renamed", id, name)),
        Reply::Copies { deck, card, copies, size } => {
            if let (Ok(deck), Ok(card)) = (collection.deck(deck), collection.card(card)) {
                view.say(msg!("copies", deck = &deck.name, card = &card.name, copies, size));
            }
        }
        Reply::Deck { id, ref name, ref cards } => {
            let size: u32 = cards.0.iter().map(|(_, count)| count).sum();
            view.line(Tone::Title, msg!("deck", id, name, size));
            card_table(cards.0.iter().map(|(face, count)| (face, Some(*count))), view);
            cost_chart(&cards.0, view);
            view.next(suggestion(collection, Some(id)));
        }
        Reply::Decks { ref decks, capacity } => {
            view.line(Tone::Title, msg!("decks", count = decks.len(), capacity));
            deck_table(decks, view);
            let show = decks.first().map(|deck| format!("dispd {}", deck.id));
            view.next(show.into_iter().chain(suggestion(collection, None)));
        }
        Reply::Cleared { cards, decks } => _ = view.say(msg!("cleared", cards, decks)),
        Reply::Stopped {} => _ = view.say(msg!("stopped")),
    }
}

/// The next step towards a deck with cards in it.
fn suggestion(collection: &Collection, deck: Option<Id>) -> [String; 1] {
    let deck = deck.or(collection.decks().keys().next().copied());
    [match (deck, collection.cards().keys().next()) {
        (_, None) => sample(Kind::Creature, free_id(collection.cards())),
        (None, Some(_)) => "create 1,Horda".into(),
        (Some(deck), Some(card)) => format!("addd {deck},{card}"),
    }]
}

fn card(face: &Face, view: &mut View) {
    view.line(Tone::Title, msg!("card", id = face.id, name = &face.name, kind = face.kind.label()));
    let numbers = [("cost", Some(i64::from(face.cost)))]
        .into_iter()
        .chain([("attack", face.attack), ("life", face.life)].map(|(n, v)| (n, v.map(i64::from))))
        .filter_map(|(name, value)| Some(msg!("labelled", label = field(name), value = value?)));
    view.say(Arg::list(numbers));
    for (name, text) in [("text", Some(&face.text)), ("ability", face.ability.as_ref())] {
        if let Some(value) = text.map(|text| text.as_str()).filter(|text| !text.is_empty()) {
            view.prose(Tone::Plain, msg!("labelled", label = field(name), value));
        }
    }
}

/// With a column of copies, where there are any.
fn card_table<'a>(cards: impl Iterator<Item = (&'a Face, Option<u32>)>, view: &mut View) {
    let mut cards = cards.peekable();
    let Some(&(_, counted)) = cards.peek() else { return };
    let headings = ["id", "name", "kind", "cost", "attack", "life"];
    let headings = headings.into_iter().chain(counted.map(|_| "copies")).map(field);
    let kinds = Kind::ALL.map(|kind| view.translate(kind.label()));
    let points = |points: Option<i32>| points.map_or(Cell::right("-"), Cell::right);
    let rows = cards.map(|(face, copies)| {
        let cells = [
            Cell::right(face.id),
            Cell::toned(Tone::Accent, &face.name),
            (&kinds[face.kind as usize]).into(),
            Cell::right(face.cost),
            points(face.attack),
            points(face.life),
        ];
        cells.into_iter().chain(copies.map(Cell::right))
    });
    view.headed_table(headings, rows);
}

fn deck_table(decks: &[DeckSummary], view: &mut View) {
    let rows = decks.iter().map(|deck| {
        [Cell::right(deck.id), Cell::toned(Tone::Accent, &deck.name), Cell::right(deck.size)]
    });
    if !decks.is_empty() {
        view.headed_table(["id", "name", "cards"].map(field), rows);
    }
}

/// One block a card, or fewer where that would not fit.
fn cost_chart(cards: &[(Face, u32)], view: &mut View) {
    let mut by_cost = BTreeMap::<u32, u64>::new();
    for (face, copies) in cards {
        *by_cost.entry(face.cost).or_default() += u64::from(*copies);
    }
    let Some(&tallest) = by_cost.values().max() else { return };
    let rows = by_cost.into_iter().map(|(cost, count)| {
        let blocks = (count * CHART_WIDTH).div_ceil(tallest.max(CHART_WIDTH));
        let bar = Cell::toned(Tone::Magic, "▆".repeat(blocks as usize));
        [Cell::right(cost), Cell::right(count), bar]
    });
    view.end_line().headed_table(["cost", "cards"].map(field), rows);
}
