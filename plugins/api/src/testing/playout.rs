//! Seeded random play, with the contract's invariants checked at every step.

use super::extras::{check_menu, check_screen, random_key};
use super::harness::run_rendered;
use crate::host::{
    DicePosition, Instance, MAX_OPENING_ACTIONS, Module, borrowed, commands, next_words, split,
};
use crate::play::Status;
use crate::{Dice, Lang, fold, join};

/// Turns good command lines into nearly good ones, which reach deeper than noise does.
pub struct Mutator {
    vocabulary: Vec<String>,
}

impl Mutator {
    pub fn new(module: &dyn Module) -> Self {
        let awkward = "0 1 2 3 7 -1 61 256 1000001 4294967296 9223372036854775807 \
            -9223372036854775808 99999999999999999999 1.5 1,000 0x0 2x2 99999x99999 , a,b x é 日本 \
            -x -- \"\" \"Big Joe\" \"'a;#\" \x1b[2J w wasd";
        let mut vocabulary: Vec<_> = split(awkward).into_iter().map(String::from).collect();
        for topic in module.grammar().root().leaves() {
            vocabulary.extend(topic.path.iter().map(ToString::to_string));
            vocabulary.extend(topic.flags().map(|(flag, _)| flag));
        }
        Self { vocabulary }
    }

    pub fn mutate(&self, line: &str, dice: &mut Dice) -> String {
        let mut words: Vec<_> = split(line).into_iter().map(String::from).collect();
        let word = dice.pick(&self.vocabulary).unwrap().clone();
        let at = dice.below(words.len() + 1);
        match (dice.below(5), words.get_mut(at)) {
            (0, Some(_)) => drop(words.remove(at)),
            (1 | 2, Some(old)) => *old = word,
            (3, Some(old)) => {
                let mut fields: Vec<_> = old.split(',').collect();
                let field = dice.below(fields.len());
                fields[field] = &word;
                *old = fields.join(",");
            }
            _ => words.insert(at, word),
        }
        join(words)
    }
}

fn copy(module: &dyn Module, bytes: &[u8], context: &str) -> Box<dyn Instance> {
    (module.open(module.state_version(), bytes))
        .unwrap_or_else(|why| panic!("{context}: the state does not load: {why:?}"))
}

/// Runs a line on the live state and on a saved and reloaded one. Returns whether it succeeded.
fn step(
    module: &dyn Module,
    live: &mut dyn Instance,
    position: &mut DicePosition,
    line: &str,
    context: &str,
) -> bool {
    let before = live.encode().unwrap();
    let mut reloaded = copy(module, &before, context);
    reloaded.forgo_shortcut();
    let mut dice = position.resume(module.name());
    let again = run_rendered(module, &mut *reloaded, &mut dice.clone(), line);
    let result = run_rendered(module, live, &mut dice, line);
    let after = live.encode().unwrap();
    let agree = reloaded.encode().unwrap() == after && again.is_ok() == result.is_ok();
    assert!(agree, "{context}: a reloaded state, parsed without `shortcut`, goes another way");
    let Ok(ran) = result else {
        assert!(after == before, "{context}: refused, but the state changed");
        return false;
    };
    let same = again.is_ok_and(|again| again.data == ran.data && again.pages == ran.pages);
    assert!(same, "{context}: a reloaded state replies differently");
    assert!(ran.pages.iter().all(|page| !page.trim().is_empty()), "{context}: a blank reply");
    let changed = after != before || DicePosition::of(&dice) != *position;
    assert_eq!(ran.effect.changed, changed, "{context}: `Outcome` is wrong about a change");
    *position = DicePosition::of(&dice);
    true
}

/// Tab offers each word of the line, unless it holds a number or any other word would do as well.
fn check_tab_reaches(
    module: &dyn Module,
    bytes: &[u8],
    position: DicePosition,
    line: &str,
    context: &str,
) {
    let instance = copy(module, bytes, context);
    let words = split(line);
    let words = borrowed(&words);
    for (at, word) in words.iter().enumerate() {
        let (grammar, catalog) = (module.grammar(), module.catalog(Lang::En));
        let offered =
            next_words(grammar, catalog, Some(&*instance), &words[..at], word.starts_with('-'));
        let is_offered = |part: &str| offered.iter().any(|known| fold(known) == fold(part));
        let is_free = |part: &&str| {
            [1, part.chars().count()].into_iter().any(|length| {
                let mut trial = words.clone();
                let made_up = word.replacen(part, &"z".repeat(length), 1);
                trial[at] = &made_up;
                let mut dice = position.resume(module.name());
                copy(module, bytes, context).run(&trial, &mut dice, &mut |_| ()).is_ok()
            })
        };
        let parts = word.split(',').filter(|part| !is_offered(word) && !is_offered(part));
        let mut parts = parts.filter(|part| !part.contains(|c: char| c.is_ascii_digit()));
        let unreached = parts.find(|part| !is_free(part));
        assert!(unreached.is_none(), "{context}: Tab does not offer {unreached:?}; see `complete`");
    }
}

/// Each action succeeds; while playing it is also fair, and changes the game.
fn check_observation(module: &dyn Module, bytes: &[u8], position: DicePosition, place: &str) {
    let Some(seen) = copy(module, bytes, place).observe().unwrap() else { return };
    assert!(!seen.actions.is_empty(), "{place}: `observe` offers no action");
    let is_playing = seen.status == Some(Status::Playing);
    for line in &seen.actions {
        let (context, words) = (format!("{place}, action `{line}`"), split(line));
        let (mut trial, mut dice) = (copy(module, bytes, &context), position.resume(module.name()));
        assert!(!is_playing || trial.is_fair(&borrowed(&words)), "{context}: not fair");
        let effect = trial.run(&borrowed(&words), &mut dice, &mut |_| ());
        let effect = effect.unwrap_or_else(|refusal| panic!("{context}: {refusal:?}"));
        assert!(effect.changed, "{context}: nothing changed");
        check_tab_reaches(module, bytes, position, line, &context);
    }
}

/// Plays by `observe` alone: the first actions lead to a game, and each move keeps the contract.
pub(super) fn play_observed(module: &dyn Module, seed: u64, steps: usize) {
    let mut live = module.blank();
    let mut position = DicePosition::start(seed);
    let mut chooser = Dice::new(seed, "observer");
    let mut openings = 0;
    for turn in 0..steps {
        let Some(seen) = live.observe().unwrap() else { return };
        let place = format!("{}, seed {seed}, observed step {turn}", module.name());
        assert!(turn > 0 || seen.status.is_none(), "{place}: a blank game is not idle");
        if turn % 5 == 0 {
            check_observation(module, &live.encode().unwrap(), position, &place);
        }
        let is_playing = seen.status == Some(Status::Playing);
        openings = if is_playing { 0 } else { openings + 1 };
        assert!(openings <= MAX_OPENING_ACTIONS, "{place}: the first action leads to no game");
        let line = if is_playing { chooser.pick(&seen.actions) } else { seen.actions.first() };
        let line = line.unwrap_or_else(|| panic!("{place}: `observe` offers no action"));
        let context = format!("{place}, `{line}`");
        assert!(step(module, &mut *live, &mut position, line, &context), "{context}: refused");
    }
}

fn runs(module: &dyn Module, bytes: &[u8], position: DicePosition, example: &str) -> bool {
    let mut instance = copy(module, bytes, example);
    let mut dice = position.resume(module.name());
    example.lines().flat_map(commands).all(|command| {
        let (name, words) = command.words.split_first().unwrap();
        assert_eq!(name, module.name(), "`{example}`: each command starts with the module's name");
        instance.run(&borrowed(words), &mut dice, &mut |_| ()).is_ok()
    })
}

/// Plays from a blank state, and crosses off each of `examples` that runs on the way.
pub fn play_out(module: &dyn Module, seed: u64, steps: usize, examples: &mut Vec<String>) {
    let mut live = module.blank();
    let mut position = DicePosition::start(seed);
    let mutator = Mutator::new(module);
    let mut chooser = Dice::new(seed, "playout");
    let mut player = module.player();
    let mut earlier = live.encode().unwrap();
    for turn in 0..steps {
        let place = format!("{}, seed {seed}, step {turn}", module.name());
        let bytes = live.encode().unwrap();
        examples.retain(|example| !runs(module, &bytes, position, example));

        let choices = live.choices().unwrap();
        let choice = chooser.pick(&choices).unwrap_or_else(|| panic!("{place}: no choices"));
        if turn % 10 == 0 {
            for line in &choices {
                let context = format!("{place}, choice `{line}`");
                let mut trial = copy(module, &bytes, &context);
                let succeeded = step(module, &mut *trial, &mut position.clone(), line, &context);
                assert!(succeeded, "{context}: refused");
                check_tab_reaches(module, &bytes, position, line, &context);
            }
            check_menu(module, &*live, &place);
            check_observation(module, &bytes, position, &place);
        }

        let (line, must_succeed) = match (chooser.below(4), &mut player) {
            (0, _) => (Some(mutator.mutate(choice, &mut chooser)), false),
            (1, Some(player)) => {
                let line = (player.press(&*live, random_key(&mut chooser)))
                    .or_else(|| player.pace(&*live).and_then(|_| player.tick(&*live)));
                check_screen(module, &**player, [&*copy(module, &earlier, &place), &*live], &place);
                (line, false)
            }
            _ => (Some(choice.clone()), true),
        };
        let Some(line) = line else { continue };
        earlier = bytes;
        let context = format!("{place}, `{line}`");
        let succeeded = step(module, &mut *live, &mut position, &line, &context);
        assert!(succeeded || !must_succeed, "{context}: a choice was refused");
    }
}
