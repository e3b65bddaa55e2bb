//! The exercise's commands as typed lines, and cases for the judge. How a card is laid out is the
//! student's choice, so the answer to a listing is its names, in order.

use std::iter::repeat_n;

use perim_api::classic::{Answer, BadLine, Case, Classic, Draws, Flow, Reader, drawn, samples};
use perim_api::{Arg, Dice, Name, Refusal, refuse};

use crate::card::Kind;
use crate::collection::Collection;
use crate::fields;
use crate::reply::Reply;

const CARD_NAMES: [&str; 14] = [
    "Grifo", "Adaga", "Zumbi", "Elmo", "Troll", "Bruxa", "Nevasca", "Kraken", "Hidra", "Ogro",
    "Quimera", "Fagulha", "Lobo", "Medusa",
];
const DECK_NAMES: [&str; 14] = [
    "Horda", "Aurora", "Vendaval", "Cinzas", "Brasa", "Tundra", "Eclipse", "Oceano", "Geada",
    "Pantano", "Ravina", "Selva", "Ilha", "Duna",
];

pub struct Exercise;

impl Classic for Exercise {
    fn reader(&self) -> Box<dyn Reader> {
        Box::<InputReader>::default()
    }

    fn fixed_cases(&self) -> Vec<Case> {
        let kinds = Kind::ALL.into_iter().rev().zip(CARD_NAMES).zip(1..);
        let each_kind: String = kinds.map(|((kind, name), id)| card(kind, id, name, id)).collect();
        // More than the capacities that a collection starts with.
        let cards = (1..).zip(CARD_NAMES).map(|(id, name)| card(Kind::Creature, id, name, id % 3));
        let decks = (1..).zip(DECK_NAMES).map(|(id, name)| format!("create {id},{name}\n"));
        let sessions = [
            each_kind.clone() + "dispallc\ndispc 2\n",
            each_kind + "create 1,Horda\naddd 1,2\naddd 1,4\naddd 1,5\ndispd 1\nrem 4\ndispd 1\n",
            cards.collect::<String>() + "dispallc\n",
            decks.collect::<String>() + "dispalld\n",
        ];
        samples(sessions.map(|session| session + "stop\n"))
    }

    fn random_case(&self, dice: &mut Dice) -> Case {
        drawn(dice, session)
    }
}

fn card(kind: Kind, id: usize, name: &str, cost: usize) -> String {
    let powers = match kind {
        Kind::Equipment | Kind::Creature => ",2,5",
        Kind::SpecialCreature => ",2,5,voa",
        Kind::AttackSpell => ",2",
        Kind::EffectSpell => "",
    };
    format!("{} {id},{name},{},texto{powers}\n", kind.command(), cost + 1)
}

/// Every command succeeds, and no deck has two copies of a card, since they can be shown in many ways.
fn session(draws: &mut Draws) -> Option<String> {
    let (mut card_names, mut deck_names) = (CARD_NAMES.to_vec(), DECK_NAMES.to_vec());
    let (mut cards, mut decks, mut copies) = (Vec::new(), Vec::new(), Vec::new());
    let mut input = String::new();
    for id in 1..=2 + draws.below(18) {
        let [action, first, second] = [12, 14, 15].map(|bound| draws.below(bound));
        let pick = |ids: &[usize], at: usize| ids.get(at % ids.len().max(1)).copied();
        let take = |names: &mut Vec<&'static str>| {
            (!names.is_empty()).then(|| names.remove(first % names.len()))
        };
        input += &match (action, pick(&cards, first), pick(&decks, second)) {
            (4, ..) | (5..=7, _, None) => {
                decks.push(id);
                format!("create {id},{}\n", take(&mut deck_names)?)
            }
            (5..=7, Some(card), Some(deck)) if !copies.contains(&(deck, card)) => {
                copies.push((deck, card));
                format!("addd {deck},{card}\n")
            }
            (8, Some(card), _) => {
                cards.retain(|&other| other != card);
                copies.retain(|&(_, other)| other != card);
                format!("rem {card}\n")
            }
            (9, ..) if !copies.is_empty() => {
                let (deck, card) = copies.remove(first % copies.len());
                format!("remd {deck},{card}\n")
            }
            (10, _, Some(deck)) if first % 2 == 0 => {
                format!("rename {deck},{}\n", take(&mut deck_names)?)
            }
            (10, _, Some(deck)) => {
                decks.retain(|&other| other != deck);
                copies.retain(|&(other, _)| other != deck);
                format!("del {deck}\n")
            }
            (11, Some(card), _) if second > 3 => format!("dispc {card}\n"),
            (11, Some(_), _) => {
                (cards, decks, copies) = Default::default();
                "clearall\n".to_owned()
            }
            _ => {
                cards.push(id);
                card(Kind::ALL[second % 5], id, take(&mut card_names)?, second / 5)
            }
        };
    }
    let listings = decks.iter().map(|deck| format!("dispd {deck}\n"));
    let listings = listings.chain(["dispallc\n", "dispalld\n"].map(str::to_owned));
    let listings: String = listings.filter(|_| draws.chance(80)).collect();
    (!listings.is_empty()).then(|| input + &listings + "stop\n")
}

#[derive(Default)]
struct InputReader(Collection);

impl InputReader {
    fn run(&mut self, command: &str, rest: &str) -> Result<Option<Reply>, Refusal> {
        let (collection, words) = (&mut self.0, &[rest.to_owned()]);
        match command {
            "dispc" => return Reply::card(collection, rest.parse()?).map(Some),
            "dispallc" => return Ok(Some(Reply::cards(collection))),
            "dispd" => return Reply::deck(collection, rest.parse()?).map(Some),
            "dispalld" => return Ok(Some(Reply::decks(collection))),
            "rem" => _ = collection.remove_card(rest.parse()?)?,
            "del" => _ = collection.delete_deck(rest.parse()?)?,
            "create" => {
                _ = fields::deck_and_name(words)
                    .and_then(|(id, name)| collection.create_deck(id, name))?
            }
            "rename" => {
                _ = fields::deck_and_name(words)
                    .and_then(|(id, name)| collection.rename_deck(id, name))?
            }
            "addd" => fields::deck_and_card(words)
                .and_then(|(deck, card)| collection.add_copy(deck, card))?,
            "remd" => fields::deck_and_card(words)
                .and_then(|(deck, card)| collection.remove_copy(deck, card))?,
            "clearall" => *collection = Collection::default(),
            _ => {
                let kind = Kind::ALL.into_iter().find(|kind| kind.command() == command);
                let kind = kind.ok_or_else(|| {
                    refuse!("bad-command", word = Arg::excerpt(command)).not_understood()
                })?;
                let (id, card) = fields::card(kind, words)?;
                collection.add_card(id, card)?;
            }
        }
        Ok(None)
    }
}

impl Reader for InputReader {
    fn line(&mut self, line: &str, answers: &mut Vec<Answer>) -> Result<Flow, BadLine> {
        let (command, rest) = line.split_once(char::is_whitespace).unwrap_or((line, ""));
        if command.eq_ignore_ascii_case("stop") {
            return Ok(Flow::Quit);
        }
        let reply = self.run(&command.to_ascii_lowercase(), rest.trim())?;
        let (listing, names): (_, Vec<&Name>) = match &reply {
            Some(Reply::Card(face)) => ("card", vec![&face.name]),
            Some(Reply::Cards { cards, .. }) => {
                ("cards", cards.iter().map(|face| &face.name).collect())
            }
            Some(Reply::Deck { cards, .. }) => (
                "deck",
                cards
                    .0
                    .iter()
                    .flat_map(|(face, count)| repeat_n(&face.name, *count as usize))
                    .collect(),
            ),
            Some(Reply::Decks { decks, .. }) => {
                ("decks", decks.iter().map(|deck| &deck.name).collect())
            }
            _ => return Ok(Flow::More),
        };
        answers.push(Answer::Names {
            listing,
            names: names.iter().map(ToString::to_string).collect(),
        });
        Ok(Flow::More)
    }
}
