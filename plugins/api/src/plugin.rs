//! The trait that a module's author implements.

use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::classic::Classic;
use crate::classic::referee::Referee;
use crate::menu::{Ask, Menu};
use crate::play::{Game, Observation};
use crate::{Attempts, Dice, Invalid, Locale, Message, Refusal, View};

/// One module. Command lines given to or by a plug-in never include its name.
///
/// Items added to this trait always come with a default, so an existing plug-in keeps compiling.
pub trait Plugin: 'static {
    /// The command word, and the key of the module's section in a save.
    const NAME: &'static str;

    /// Fluent sources. A later one overrides an earlier one's messages and terms.
    const LOCALES: &'static [Locale];

    /// Raise it whenever the encoding of [`Self::State`] changes, and extend [`Self::migrate`].
    const STATE_VERSION: u32 = 1;

    /// Saved with bincode, which is positional: no `tag`, `flatten` or `skip_serializing_if`.
    /// Equal states must encode to equal bytes, so no `HashMap` either.
    type State: Default + Serialize + DeserializeOwned;

    /// Usually an enum of subcommands. There are no short flags, so `-5` is always a value.
    type Command: clap::Parser;

    /// The `data` object of the JSON reply, the same in every language.
    type Reply: Serialize;

    /// Checks, then changes: a refusal must leave `state` as it was.
    fn run(
        state: &mut Self::State,
        command: Self::Command,
        dice: &mut Dice,
    ) -> Result<Outcome<Self::Reply>, Refusal>;

    /// Writes a reply for people. `state` is the state after the command.
    fn view(reply: &Self::Reply, state: &Self::State, view: &mut View);

    /// Command lines that would each succeed now. Never empty, and short however large the state.
    fn choices(state: &Self::State) -> Vec<String>;

    /// Rejects a loaded state that no commands could have produced.
    fn validate(_state: &Self::State) -> Result<(), Invalid> {
        Ok(())
    }

    /// Reads a section of an earlier [`Self::STATE_VERSION`], usually through [`crate::decode`].
    fn migrate(_version: u32, _bytes: &[u8]) -> Result<Self::State, Invalid> {
        Err(Invalid("unknown section version"))
    }

    /// Reads an earlier [`Self::STATE_VERSION`] as `export` wrote it: the old state, in JSON.
    fn migrate_export(_version: u32, _json: &str) -> Result<Self::State, Invalid> {
        Err(Invalid("unknown section version"))
    }

    /// Live values that Tab offers for the argument whose field is named `argument`.
    fn complete(_state: &Self::State, _argument: &str) -> Vec<String> {
        Vec::new()
    }

    /// A few words on how far things have come, for `saves` and the heading of `menu`.
    fn progress(_state: &Self::State) -> Option<Message> {
        None
    }

    /// The numbered menu. Without one, the host lists the commands and asks for their arguments.
    fn menu(_state: &Self::State) -> Option<Menu> {
        None
    }

    /// Questions to put to a person first, at the prompt or in `play`. The answers are appended.
    fn interview(_state: &Self::State, _command: &Self::Command) -> Vec<Ask> {
        Vec::new()
    }

    /// Full-screen play.
    fn game() -> Option<Box<dyn Game<Self::State>>> {
        None
    }

    /// A game's standing and legal moves, for `observe` and `challenge`. Always or never `None`.
    fn observe(_state: &Self::State) -> Option<Observation> {
        None
    }

    /// Whether a challenge allows this command. A hint, an autopilot or a restart is not fair.
    fn is_fair(_command: &Self::Command) -> bool {
        true
    }

    /// For a game that keeps records. Always or never `None`.
    fn attempts(_state: &Self::State) -> Option<&Attempts> {
        None
    }

    /// Undo takes no record back: this copies them into the state that it has restored, and calls
    /// [`Attempts::note_undo`].
    fn keep_records(_undone: &Self::State, _restored: &mut Self::State) {}

    /// The exercise's own input format, for `perim batch` and `perim check`.
    fn classic() -> Option<&'static dyn Classic> {
        None
    }

    /// For `perim check`, where the student's program draws its own map and so no case has one answer.
    fn referee() -> Option<Referee> {
        None
    }

    /// Recognises a command that scripts repeat by the million, without clap's cost.
    /// It must return what clap would have parsed, which `testing::conform` checks.
    fn shortcut(_words: &[&str]) -> Option<Self::Command> {
        None
    }
}

/// A reply, and whether producing it changed the state or rolled the dice.
#[derive(Debug)]
pub struct Outcome<R> {
    pub(crate) reply: R,
    pub(crate) changed: bool,
    pub(crate) leaves: bool,
}

impl<R> Outcome<R> {
    /// For a command that may turn out to do nothing, such as sorting what is already sorted.
    pub fn new(reply: R, changed: bool) -> Self {
        Self { reply, changed, leaves: false }
    }

    /// The host saves the campaign and records a step for `undo`.
    pub fn changed(reply: R) -> Self {
        Self::new(reply, true)
    }

    /// Nothing changed, so nothing is saved.
    pub fn shown(reply: R) -> Self {
        Self::new(reply, false)
    }

    /// Also ends `use` or `menu` for this module.
    #[must_use]
    pub fn and_leave(self) -> Self {
        Self { leaves: true, ..self }
    }

    /// Wraps the reply, for a module that is built on another's rules.
    pub fn map<T>(self, wrap: impl FnOnce(R) -> T) -> Outcome<T> {
        Outcome { reply: wrap(self.reply), changed: self.changed, leaves: self.leaves }
    }

    pub fn into_reply(self) -> R {
        self.reply
    }
}
