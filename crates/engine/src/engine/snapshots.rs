//! The campaign as a whole: `status`, its snapshots, `export`, `import` and `recover`.

use std::collections::BTreeMap;
use std::path::Path;

use jiff::Timestamp;
use jiff::tz::TimeZone;
use perim_api::{Arg, Cell, Lang, Name, Tone, View, command, msg, refuse, suggestion};
use serde_json::json;

use super::commands::SavesCommand;
use super::{Engine, Glossary};
use crate::campaign::{Challenge, Saved, module_of, open};
use crate::export;
use crate::failure::{Failure, Result, shown};
use crate::reply::Reply;
use crate::store::{SaveFile, Snapshots, Summary, expand_home};

struct Listed {
    name: String,
    date: Option<Timestamp>,
    summary: Result<Summary>,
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
        let saved = self.saved()?;
        Ok(lines(&self.summary(&saved), self.lang()))
    }

    pub(super) fn status(&mut self) -> Result<Reply> {
        let (saved, path) = (self.saved()?, self.session.file()?.map(|file| shown(file.path())));
        let (summary, challenge) = (self.summary(&saved), Challenge::of(&saved).ok().flatten());
        let unknown = saved.sections.keys().filter(|name| {
            !name.starts_with('@') && !matches!(self.modules.find(module_of(name)), Ok(Some(_)))
        });
        let (unknown, saving): (Vec<_>, _) = (unknown.collect(), self.persists());
        let modules = lines(&summary, Lang::En)
            .into_iter()
            .map(|(name, note)| json!({ "name": name, "progress": note }));
        let data = json!({
            "path": path, "saving": saving, "modules": modules.collect::<Vec<_>>(), "carried": unknown,
            "challenge": challenge.as_ref().map(|it| json!({ "game": it.game, "code": it.code })),
        });
        Ok(self.reply(data, |view| {
            path.iter().for_each(|path| _ = view.say(msg!("status-file", path)));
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
        let (target, name) = self.snapshot(word)?;
        let saved = self.saved()?;
        let is_itself =
            self.persists() && self.session.file()?.is_some_and(|it| it.is_same_file(&target));
        let replaced = target.stamp()?.is_some() && !is_itself;
        let mut previous = None;
        if replaced {
            // Only a sound save may be written over.
            self.read_whole(&target)?;
            let kept = self.snapshots().and_then(|snapshots| snapshots.keep_replaced(&target));
            // A file of the user's can be saved even where there is no data folder to be had.
            previous = kept
                .map(|path| Some(shown(&path)))
                .or_else(|it| if name.is_some() { Err(it) } else { Ok(None) })?;
        }
        if name.is_some() {
            self.snapshots()?.create_folder()?;
        }
        if !is_itself {
            target.write_copy(&saved, &self.surroundings)?;
        }
        if let Some(name) = &name {
            let summary = self.summary(&saved);
            self.snapshots()?.remember(name, &target, summary);
        }
        let data =
            json!({ "path": shown(target.path()), "replaced": replaced, "previous": previous });
        Ok(self.reply(data, |view| {
            view.say(msg!("saved", name = word, command = command!["restore", word]));
            match &previous {
                Some(path) => view.say(msg!("saved-over", command = command!["restore", path])),
                None if replaced => view.say(msg!("saved-over-for-good")),
                None => view,
            };
        }))
    }

    pub(super) fn restore(&mut self, word: &str, line: &str) -> Result<Reply> {
        let source =
            if Snapshots::is_path(word) { self.snapshot(word)?.0 } else { self.named(word)? };
        let mut snapshot = self.read_whole(&source)?;
        // Going back into the middle of a challenge would be the undo that it forbids.
        Challenge::give_back(&mut snapshot).map_err(|fault| source.explain(fault))?;
        self.adopt(&snapshot, source.path(), msg!("restored", name = word), line)
    }

    pub(super) fn export(&mut self, file: &Path) -> Result<Reply> {
        let path = expand_home(file);
        export::write(&path, &self.saved()?, &self.modules)?;
        Ok(self.reply(json!({ "path": shown(&path) }), |view| {
            view.say(msg!(
                "exported",
                path = shown(file),
                command = command!["import", shown(file)]
            ));
        }))
    }

    pub(super) fn import(&mut self, file: &Path, line: &str) -> Result<Reply> {
        let path = expand_home(file);
        let imported = export::read(&path, &self.modules)?;
        self.adopt(&imported, &path, msg!("imported", path = shown(file)), line)
    }

    pub(super) fn saves(&mut self, command: Option<SavesCommand>) -> Result<Reply> {
        match command {
            None => Ok(self.list_saves()),
            Some(SavesCommand::Delete { name }) => {
                let file = self.named(&name.0)?;
                self.snapshots()?.delete(&file)?;
                Ok(self.reply(json!({ "path": shown(file.path()) }), |view| {
                    _ = view.say(msg!("deleted", name = name.0))
                }))
            }
            Some(SavesCommand::Rename { old, new }) => {
                if Snapshots::is_path(new.as_str()) {
                    return Err(refuse!("name-like-file", name = &new).into());
                }
                let file = self.named(&old.0)?;
                let path = shown(self.snapshots()?.rename(&file, &new)?.path());
                Ok(self.reply(json!({ "path": path }), |view| {
                    _ = view.say(msg!("renamed", old = old.0, new = &new))
                }))
            }
        }
    }

    pub(super) fn recover(&mut self) -> Result<Reply> {
        let aside = self.session.recover()?.map(|path| shown(&path));
        Ok(self.reply(json!({ "set_aside": aside }), |view| {
            view.say(msg!("recovered"));
            aside.iter().for_each(|path| _ = view.say(msg!("set-aside", path)));
        }))
    }

    pub(super) fn snapshots(&mut self) -> Result<&mut Snapshots> {
        let folder = self.session.folder.path("snapshots")?;
        Ok(self.snapshots.get_or_insert_with(|| Snapshots::new(folder)))
    }

    fn adopt(
        &mut self,
        other: &Saved,
        path: &Path,
        done: perim_api::Message,
        line: &str,
    ) -> Result<Reply> {
        let progress = lines(&self.summary(other), self.lang());
        let changed = self.session.transact(|campaign| campaign.restore(other, line))?;
        let reply = self
            .reply(json!({ "path": shown(path) }), |view| draw_progress(view.say(done), progress));
        Ok(reply.changed(changed))
    }

    fn list_saves(&mut self) -> Reply {
        let snapshots = self.snapshots().map(Snapshots::all).unwrap_or_default().into_iter();
        let listed: Vec<_> = snapshots.map(|(name, file)| self.inspect(name, &file)).collect();
        let data = listed.iter().map(|Listed { name, date, summary }| {
            json!({
                "name": name,
                "date": date.map(|date| format!("{date:.0}")),
                "progress": summary.as_ref().ok().map(|it| BTreeMap::from_iter(lines(it, Lang::En))),
                "error": summary.as_ref().err().map(Failure::code),
            })
        });
        let (format, zone) =
            (self.surroundings.translate(&msg!("date-format")), TimeZone::system());
        self.reply(json!({ "saves": data.collect::<Vec<_>>() }), |view| {
            if listed.is_empty() {
                view.say(msg!("no-saves"));
            }
            for Listed { name, date, summary } in &listed {
                let date = date.map(|date| {
                    format!("  {}", date.to_zoned_datetime(zone.clone()).strftime(&format))
                });
                view.put(Tone::Accent, name).line(Tone::Dim, date.unwrap_or_default());
                match summary {
                    Ok(summary) => draw_progress(view, lines(summary, self.lang())),
                    Err(failure) => {
                        _ = view.line(
                            Tone::Bad,
                            format!("  {}", failure.explain(self.surroundings.catalog()).0),
                        )
                    }
                }
            }
        })
    }

    fn inspect(&self, name: String, file: &SaveFile) -> Listed {
        let stamp = file.stamp().ok().flatten();
        let remembered =
            stamp.as_ref().and_then(|stamp| self.snapshots.as_ref()?.summary(file, stamp));
        let summary =
            remembered.map_or_else(|| self.read_whole(file).map(|saved| self.summary(&saved)), Ok);
        Listed { name, date: stamp.and_then(|stamp| stamp.modified?.try_into().ok()), summary }
    }

    fn summary(&self, saved: &Saved) -> Summary {
        let in_use = self.modules.names().into_iter().filter_map(|name| {
            let section = saved.sections.get(&name)?;
            let module = self.modules.find(&name).ok()??;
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

    fn saved(&mut self) -> Result<Saved> {
        self.session.with(|campaign| campaign.saved().cloned())
    }

    fn read_whole(&self, file: &SaveFile) -> Result<Saved> {
        file.read_whole(&|saved| self.modules.validate(saved))
    }

    /// The file that a word means, and its name if it is no path.
    fn snapshot(&mut self, word: &str) -> Result<(SaveFile, Option<Name>)> {
        if Snapshots::is_path(word) {
            return Ok((SaveFile::at(expand_home(word)), None));
        }
        let name = word.parse()?;
        Ok((self.snapshots()?.file(&name)?, Some(name)))
    }

    /// A named snapshot that exists.
    fn named(&mut self, word: &str) -> Result<SaveFile> {
        let snapshots = self.snapshots()?;
        let file = snapshots.file(&word.parse()?)?;
        if file.path().symlink_metadata().is_ok() {
            return Ok(file);
        }
        let names = snapshots.all().into_iter().map(|(name, _)| name);
        let advice = suggestion(word, names, msg!("see-help", command = "saves"));
        Err(Failure::file(refuse!("no-snapshot", name = Arg::excerpt(word), advice)))
    }
}
