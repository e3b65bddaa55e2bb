//! Text in, text or JSON out, with no host.

use std::marker::PhantomData;

use serde_json::Value;

use super::assert_no_faults;
use crate::host::{self, Effect, Instance, Medium, Module, ModuleError, borrowed, split};
use crate::play::Observation;
use crate::{Dice, Lang, Plugin, Refusal, View, decode};

pub(super) struct Ran {
    pub data: Value,
    /// The page in each of [`Lang::ALL`].
    pub pages: Vec<String>,
    pub effect: Effect,
}

/// Runs a line and renders its reply, or its refusal, every way that the host can.
pub(super) fn run_rendered(
    module: &dyn Module,
    instance: &mut dyn Instance,
    dice: &mut Dice,
    line: &str,
) -> Result<Ran, Refusal> {
    let (mut json, mut pages) = (Vec::new(), Vec::new());
    let result = instance.run(&borrowed(&split(line)), dice, &mut |report| {
        report.json(&mut json).expect("a reply that serializes");
        for &lang in Lang::ALL {
            let mut view = View::new(module.catalog(lang), module.name(), Medium::Page);
            report.draw(&mut view);
            pages.push(view.finish().plain().to_owned());
        }
    });
    let result = result.map_err(|error| match error {
        ModuleError::Refused(refusal) => refusal,
        other => panic!("`{line}`: {other:?}"),
    });
    if let Err(refusal) = &result {
        render_refusal(module, refusal);
    }
    assert_no_faults(module, line);
    let effect = result?;
    let data: Value = serde_json::from_slice(&json).unwrap();
    assert!(data.is_object(), "`{line}`: data is not a JSON object");
    Ok(Ran { data, pages, effect })
}

pub(super) fn render_refusal(module: &dyn Module, refusal: &Refusal) {
    for &lang in Lang::ALL {
        module.catalog(lang).text(&refusal.cause());
        module.catalog(lang).text(&refusal.hint());
    }
}

/// One module's state and dice, driven by command lines without the module's name.
/// Every reply and refusal is also rendered in both languages, and must have all its messages.
pub struct Harness<P> {
    module: Box<dyn Module>,
    instance: Box<dyn Instance>,
    dice: Dice,
    plugin: PhantomData<P>,
}

impl<P: Plugin> Harness<P> {
    /// A blank state, with the dice of `perim --seed SEED`.
    pub fn new(seed: u64) -> Self {
        let module = host::module::<P>();
        let instance = module.blank();
        let dice = Dice::new(seed, P::NAME);
        Self { module, instance, dice, plugin: PhantomData }
    }

    /// Starts from a given state, which must be valid.
    pub fn with_state(seed: u64, state: &P::State) -> Self {
        let mut harness = Self::new(seed);
        let bytes = host::encode(state).unwrap();
        harness.instance = harness.module.open(P::STATE_VERSION, &bytes).expect("a valid state");
        harness
    }

    /// A copy of the current state.
    pub fn state(&self) -> P::State {
        decode(&self.instance.encode().unwrap()).unwrap()
    }

    pub fn choices(&self) -> Vec<String> {
        self.instance.choices().unwrap()
    }

    /// What `observe` would give.
    pub fn observe(&self) -> Option<Observation> {
        self.instance.observe().unwrap()
    }

    /// The reply's `data`, or the refusal.
    pub fn attempt(&mut self, line: &str) -> Result<Value, Refusal> {
        self.ran(line).map(|ran| ran.data)
    }

    /// The `data` of a command that must succeed.
    #[track_caller]
    pub fn run(&mut self, line: &str) -> Value {
        self.succeeded(line).data
    }

    /// The text of a command that must succeed.
    #[track_caller]
    pub fn text(&mut self, lang: Lang, line: &str) -> String {
        self.succeeded(line).pages.swap_remove(lang as usize)
    }

    /// The code of a command that must be refused, and must change nothing.
    #[track_caller]
    pub fn refused(&mut self, line: &str) -> &'static str {
        let before = self.instance.encode();
        let Err(refusal) = self.ran(line) else { panic!("`{line}` was not refused") };
        assert!(self.instance.encode() == before, "`{line}` was refused but changed the state");
        refusal.code()
    }

    #[track_caller]
    fn succeeded(&mut self, line: &str) -> Ran {
        match self.ran(line) {
            Ok(ran) => ran,
            Err(refusal) => panic!("`{line}` was refused: {refusal:?}"),
        }
    }

    fn ran(&mut self, line: &str) -> Result<Ran, Refusal> {
        let mut dice = self.dice.clone();
        let ran = run_rendered(&*self.module, &mut *self.instance, &mut dice, line)?;
        self.dice = dice;
        Ok(ran)
    }
}
