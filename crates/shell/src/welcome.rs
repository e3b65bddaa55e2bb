//! The first screen of the prompt, and the prompt itself.

use perim_api::{Tone, msg};

use crate::shell::Shell;

const GAMES_TO_RESUME: usize = 2;

impl Shell {
    pub fn prompt(&self) -> String {
        self.engine.current().map_or("perim> ".to_owned(), |it| format!("perim {}> ", it.name()))
    }

    /// `loaded` is a file that stands in for the usual campaign.
    pub fn welcome(&mut self, loaded: Option<&str>) {
        let Self { engine, printer, .. } = self;
        let progress = engine.progress();
        let suggest = |command: String, key| (command, printer.translate(&msg!(key)));
        let in_use =
            progress.iter().flatten().filter_map(|(name, _)| engine.module(Some(name)).ok());
        let games = in_use.filter(|module| module.player().is_some()).take(GAMES_TO_RESUME);
        let mut suggestions = Vec::from_iter(
            games.map(|game| suggest(format!("play {}", game.name()), "try-resume")),
        );
        if loaded.is_some() {
            suggestions.push(suggest("menu".into(), "try-menu"));
        } else {
            suggestions.push(suggest("play".into(), "try-play"));
            let game = engine.compiled_modules().iter().find(|module| module.is_game());
            let challenge = game.map(|game| format!("challenge start {}", game.name()));
            suggestions.extend(challenge.map(|command| suggest(command, "try-challenge")));
            if engine.is_command("check") {
                suggestions.push(suggest("help check".into(), "try-check"));
            }
        }
        suggestions.push(suggest("help".into(), "try-help"));
        printer.page(|view| {
            view.line(Tone::Title, msg!("welcome", version = env!("CARGO_PKG_VERSION")));
            if let Some(progress) = progress.as_ref().ok().filter(|lines| !lines.is_empty()) {
                view.end_line().say(msg!("welcome-back")).glossary(progress.iter().cloned());
            }
            view.end_line().say(msg!("welcome-try")).glossary(suggestions);
            view.end_line().line(Tone::Dim, msg!("welcome-keys"));
            match loaded {
                _ if !engine.persists() => view.line(Tone::Dim, msg!("welcome-unsaved")),
                Some(path) => view.prose(Tone::Warning, msg!("welcome-loaded", path)),
                None => view.line(Tone::Dim, msg!("welcome-saved")),
            };
        });
        if let Err(error) = progress {
            printer.error("", &error, None);
        }
    }
}
