//! The campaign as a whole: `status`, its snapshots, `export`, `import` and `recover`.

use std::collections::BTreeMap;
use std::path::Path;

use perim_api::{Arg, Cell, Lang, Message, Tone, View, command, msg, refuse};
use serde_json::json;

use super::commands::SavesCommand;
use super::{Engine, Glossary};
use crate::campaign::{Challenge, Saved, SectionError, module_of, open};
use crate::error::{CommandError, Result};
use crate::export;
use crate::modules::Modules;
use crate::reply::Reply;
use crate::store::{Snapshot, Summary, is_path};

fn summarize(saved: &Saved, modules: &Modules) -> Summary {
    let in_use = modules.with_state(saved).into_iter().filter_map(|module| {
        let section = saved.sections.get(module.name())?;
        Some((module, open(module, Some(section)).ok()?.progress()?))
    });
    let notes: Vec<_> = in_use.collect();
    let in_language = |&lang: &Lang| {
        let lines = notes
            .iter()
            .map(|(module, note)| (module.name().into(), module.catalog(lang).text(note)));
        (lang.tag().to_owned(), lines.collect())
    };
    Lang::ALL.iter().map(in_language).collect()
}

fn lines(summary: &Summary, lang: Lang) -> Glossary {
    summary.get(lang.tag()).cloned().unwrap_or_default()
}

fn draw_progress(view: &mut View, progress: Glossary) {
    view.table(
        progress
            .into_iter()
            .map(|(module, note)| [Cell::toned(Tone::Accent, format!("  {module}")), note.into()]),
    );
}

impl Engine {
    /// A few words on each module in use.
    pub fn progress(&mut self) -> Result<Glossary> {
        Ok(lines(&summarize(&self.saved()?, &self.modules), self.lang()))
    }

    /// Finds any impossible state in a campaign that came from elsewhere.
    pub fn validate(&self, saved: &Saved) -> Result<(), SectionError> {
        self.modules.validate(saved)
    }

    pub(super) fn status(&mut self) -> Result<Reply> {
        let saved = self.saved()?;
        let path = self.session.store.location()?;
        let summary = summarize(&saved, &self.modules);
        let challenge = Challenge::of(&saved).ok().flatten();
        let is_unknown =
            |name: &&String| !name.starts_with('@') && self.modules.get(module_of(name)).is_none();
        let unknown: Vec<_> = saved.sections.keys().filter(is_unknown).collect();
        let saving = self.persists();
        let modules = lines(&summary, Lang::En)
            .into_iter()
            .map(|(name, note)| json!({ "name": name, "progress": note }));
        let data = json!({
            "path": path, "saving": saving, "modules": modules.collect::<Vec<_>>(), "carried": unknown,
            "challenge": challenge.as_ref().map(|it| json!({ "game": it.game, "code": it.code })),
        });
        Ok(self.reply(data, |view| {
            if let Some(path) = &path {
                view.say(msg!("status-file", path));
            }
            if !saving {
                view.say(msg!("status-unsaved"));
            }
            match lines(&summary, self.lang()) {
                progress if progress.is_empty() => _ = view.say(msg!("status-blank")),
                progress => draw_progress(view, progress),
            }
            if !unknown.is_empty() {
                view.say(msg!("status-carried", names = Arg::list(unknown.iter().copied())));
            }
            if let Some(Challenge { game, code, .. }) = &challenge {
                view.say(msg!("status-challenge", game, code));
            }
        }))
    }

    pub(super) fn save(&mut self, word: &str) -> Result<Reply> {
        let saved = self.saved()?;
        let summary = summarize(&saved, &self.modules);
        let written =
            self.snapshots.write(word, &saved, summary, &|it| self.modules.validate(it))?;
        Ok(self.reply(&written, |view| {
            view.say(msg!("saved", name = word, command = command!["restore", word]));
            if let Some(path) = &written.previous {
                view.say(msg!("saved-over", command = command!["restore", path]));
            } else if written.replaced {
                view.say(msg!("saved-over-for-good"));
            }
        }))
    }

    pub(super) fn restore(&mut self, word: &str, line: &str) -> Result<Reply> {
        let (mut snapshot, path) = self.snapshots.read(word, &|it| self.modules.validate(it))?;
        // Going back into the middle of a challenge would be the undo that it forbids.
        Challenge::restore_own_game(&mut snapshot).map_err(|it| self.session.store.explain(it))?;
        self.adopt(&snapshot, &path, msg!("restored", name = word), line)
    }

    pub(super) fn export(&mut self, file: &Path) -> Result<Reply> {
        let json = export::to_json(&self.saved()?, &self.modules);
        let path = self.snapshots.write_export(file, &json)?;
        let typed = file.display().to_string();
        let done = msg!("exported", path = &typed, command = command!["import", typed]);
        Ok(self.say(json!({ "path": path }), done))
    }

    pub(super) fn import(&mut self, file: &Path, line: &str) -> Result<Reply> {
        let (json, path) = self.snapshots.read_export(file)?;
        let imported = export::from_json(&json, &path, &self.modules)?;
        drop(json);
        self.adopt(&imported, &path, msg!("imported", path = file.display().to_string()), line)
    }

    pub(super) fn saves(&mut self, command: Option<&SavesCommand>) -> Result<Reply> {
        let (path, done) = match command {
            None => return Ok(self.list_saves()),
            Some(SavesCommand::Delete { name }) => {
                (self.snapshots.delete(name)?, msg!("deleted", name = &name.0))
            }
            Some(SavesCommand::Rename { new, .. }) if is_path(new.as_str()) => {
                return Err(refuse!("name-like-file", name = new).into());
            }
            Some(SavesCommand::Rename { old, new }) => {
                (self.snapshots.rename(old, new)?, msg!("renamed", old = &old.0, new))
            }
        };
        Ok(self.say(json!({ "path": path }), done))
    }

    pub(super) fn recover(&mut self) -> Result<Reply> {
        let aside = self.session.recover()?;
        Ok(self.reply(json!({ "set_aside": aside }), |view| {
            view.say(msg!("recovered"));
            if let Some(path) = &aside {
                view.say(msg!("set-aside", path));
            }
        }))
    }

    fn adopt(&mut self, other: &Saved, path: &str, done: Message, line: &str) -> Result<Reply> {
        let progress = lines(&summarize(other, &self.modules), self.lang());
        let changed = self.session.with(|campaign| campaign.restore(other, line))?;
        let draw = |view: &mut View| draw_progress(view.say(done), progress);
        Ok(self.reply(json!({ "path": path }), draw).changed(changed))
    }

    fn list_saves(&mut self) -> Reply {
        let modules = &self.modules;
        let listed = self.snapshots.list(&|it| modules.validate(it), &|it| summarize(it, modules));
        let data = listed.iter().map(|Snapshot { name, date, summary }| {
            json!({
                "name": name,
                "date": date.map(|date| format!("{date:.0}")),
                "progress": summary.as_ref().ok().map(|it| BTreeMap::from_iter(lines(it, Lang::En))),
                "error": summary.as_ref().err().map(CommandError::code),
            })
        });
        self.reply(json!({ "saves": data.collect::<Vec<_>>() }), |view| {
            if listed.is_empty() {
                view.say(msg!("no-saves"));
            }
            for Snapshot { name, date, summary } in &listed {
                let date = date.map(|date| format!("  {}", self.host.local_time(date)));
                view.put(Tone::Accent, name).line(Tone::Dim, date.unwrap_or_default());
                match summary {
                    Ok(summary) => draw_progress(view, lines(summary, self.lang())),
                    Err(error) => _ = view.line(Tone::Bad, format!("  {}", self.host.cause(error))),
                }
            }
        })
    }

    fn saved(&mut self) -> Result<Saved> {
        self.session.with(|campaign| campaign.saved().cloned())
    }
}
