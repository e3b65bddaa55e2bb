//! The modules of one program.

use perim_api::Plugin;
use perim_api::host::{self, Module};

/// The modules of one program, in the order in which they are listed.
pub struct Registry(Vec<Box<dyn Module>>);

impl Registry {
    pub fn empty() -> Self {
        Self(Vec::new())
    }

    /// Adds a module, in place of any other with its name.
    #[must_use]
    pub fn with<P: Plugin>(mut self) -> Self {
        self.0.retain(|module| !module.name().eq_ignore_ascii_case(P::NAME));
        self.0.push(host::module::<P>());
        self
    }

    #[doc(hidden)]
    pub fn modules(&self) -> impl Iterator<Item = &dyn Module> + Clone {
        self.0.iter().map(|module| &**module)
    }

    #[doc(hidden)]
    pub fn into_modules(self) -> Vec<Box<dyn Module>> {
        self.0
    }
}
