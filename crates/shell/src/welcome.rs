//! The first screen of the prompt, and the prompt itself.

use perim_api::host::Module;
use perim_api::{Tone, msg};

use crate::shell::Shell;

impl Shell {
    pub fn prompt(&self) -> String {
        self.engine.current().map_or("perim> ".to_owned(), |it| format!("perim {}> ", it.name()))
    }

    pub fn welcome(&mut self) {
        let Self { engine, printer, .. } = self;
        let progress = engine.progress();
        let modules = engine.compiled_modules();
        let game = modules.iter().find(|module| module.player().is_some());
        let calculator = modules.iter().copied().find(|module| module.classic().is_some());
        let example = |module: &dyn Module| {
            let (root, catalog) = (module.grammar().root(), module.catalog(engine.lang()));
            Some((
                root.leaves().first()?.examples(catalog).into_iter().next()?,
                catalog.text(&root.summary()),
            ))
        };
        let text = |key| printer.translate(&msg!(key));
        let suggestions = [
            game.map(|game| (format!("play {}", game.name()), text("try-play"))),
            Some(("menu".to_owned(), text("try-menu"))),
            calculator.and_then(example),
            Some(("help".to_owned(), text("try-help"))),
        ];
        printer.page(|view| {
            view.line(Tone::Title, msg!("welcome", version = env!("CARGO_PKG_VERSION")));
            if let Some(progress) = progress.as_ref().ok().filter(|lines| !lines.is_empty()) {
                view.end_line().say(msg!("welcome-back")).glossary(progress.iter().cloned());
            }
            view.end_line().say(msg!("welcome-try")).glossary(suggestions.into_iter().flatten());
            let saving = if engine.persists() { "welcome-saved" } else { "welcome-unsaved" };
            view.end_line().line(Tone::Dim, msg!("welcome-keys")).line(Tone::Dim, msg!(saving));
        });
        if let Err(error) = progress {
            printer.error("", &error, None);
        }
    }
}
