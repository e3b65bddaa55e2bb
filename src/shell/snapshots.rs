//! `save`, `restore`, `saves` and `recover`.

use std::collections::BTreeMap;

use jiff::Timestamp;
use jiff::tz::TimeZone;
use perim_api::host::Module;
use perim_api::{Arg, Cell, Lang, Message, Tone, closest, command, msg, refuse};
use serde_json::json;

use super::Shell;
use crate::campaign::Saved;
use crate::failure::{Failure, Result, shown};
use crate::store::{DataFolder, SaveFile};

/// How far each module in use has come.
pub struct Progress<'r>(Vec<(&'r dyn Module, Message)>);

impl<'r> Progress<'r> {
    pub fn of(saved: &Saved, registry: &'r crate::Registry) -> Self {
        let opened = saved.instances(registry).flatten();
        Self(opened.filter_map(|(module, instance)| Some((module, instance.progress()?))).collect())
    }

    pub fn lines(&self, lang: Lang) -> Vec<(&'static str, String)> {
        self.0
            .iter()
            .map(|(module, note)| (module.name(), module.catalog(lang).text(note)))
            .collect()
    }
}

struct Listed<'r> {
    name: String,
    date: Option<Timestamp>,
    progress: Result<Progress<'r>>,
}

impl<'r> Shell<'r> {
    pub(super) fn save(&mut self, line: &str, word: &str) -> Result<()> {
        let target = self.session.folder.snapshot(word)?;
        if !DataFolder::is_path(word) {
            self.session.folder.create_snapshot_folder()?;
        }
        self.session.write_snapshot(&target)?;
        let path = shown(target.path());
        self.printer.reply(line, json!({ "path": path }), |view| {
            view.say(msg!("saved", name = word, command = command!["restore", word]));
        });
        Ok(())
    }

    pub(super) fn restore(&mut self, line: &str, word: &str) -> Result<()> {
        let source = self.session.folder.snapshot(word)?;
        if !DataFolder::is_path(word) && !source.path().exists() {
            let names = self.session.folder.snapshots().into_iter().map(|(name, _)| name);
            let advice = closest(word, names)
                .map_or(msg!("see-help", command = "saves"), |word| msg!("did-you-mean", word));
            return Err(Failure::file(refuse!("no-snapshot", name = Arg::excerpt(word), advice)));
        }
        let snapshot = source.read_whole(self.registry)?;
        self.session.transact(|campaign| campaign.restore(&snapshot, line))?;
        let progress = Progress::of(&snapshot, self.registry).lines(self.printer.lang);
        self.printer.reply(line, json!({ "path": shown(source.path()) }), |view| {
            view.say(msg!("restored", name = word));
            view.table(progress.into_iter().map(|(module, note)| {
                [Cell::toned(Tone::Accent, format!("  {module}")), note.into()]
            }));
        });
        Ok(())
    }

    pub(super) fn list_saves(&mut self, line: &str) {
        let snapshots = self.session.folder.snapshots().into_iter();
        let listed: Vec<_> = snapshots.map(|(name, file)| self.inspect(name, &file)).collect();
        let data = listed.iter().map(|Listed { name, date, progress }| {
            let english = |progress: &Progress| BTreeMap::from_iter(progress.lines(Lang::En));
            json!({
                "name": name,
                "date": date.map(|date| format!("{date:.0}")),
                "progress": progress.as_ref().ok().map(english),
                "error": progress.as_ref().err().map(|failure| failure.refusal.code()),
            })
        });
        let (lang, zone) = (self.printer.lang, TimeZone::system());
        let date_format = self.printer.translate(&msg!("date-format"));
        self.printer.reply(line, json!({ "saves": data.collect::<Vec<_>>() }), |view| {
            if listed.is_empty() {
                view.say(msg!("no-saves"));
            }
            for Listed { name, date, progress } in &listed {
                let date =
                    date.map(|date| date.to_zoned_datetime(zone.clone()).strftime(&date_format));
                let date = date.map(|date| format!("  {date}")).unwrap_or_default();
                view.put(Tone::Accent, name).line(Tone::Dim, date);
                match progress {
                    Ok(progress) => view.table(
                        (progress.lines(lang).into_iter())
                            .map(|(module, note)| [format!("  {module}"), note]),
                    ),
                    Err(failure) => {
                        view.put(Tone::Plain, "  ").line(Tone::Bad, failure.refusal.cause())
                    }
                };
            }
        });
    }

    pub(super) fn recover(&mut self, line: &str) -> Result<()> {
        let aside = self.session.recover()?.map(|path| shown(&path));
        self.printer.reply(line, json!({ "set_aside": aside }), |view| {
            view.say(msg!("recovered"));
            if let Some(path) = &aside {
                view.say(msg!("set-aside", path));
            }
        });
        Ok(())
    }

    fn inspect(&self, name: String, file: &SaveFile) -> Listed<'r> {
        let modified = file.stamp().ok().flatten().and_then(|stamp| stamp.modified);
        let saved = file.read_whole(self.registry);
        let progress = saved.map(|saved| Progress::of(&saved, self.registry));
        Listed { name, date: modified.and_then(|time| time.try_into().ok()), progress }
    }
}
