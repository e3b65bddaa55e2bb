//! `plugin list`, `info` and `log`.

use perim_api::{Arg, Cell, Message, Tone, msg, refuse};
use perim_engine::{CommandError, Engine, ModuleSource, Reply, Result};
use perim_os::shown;
use serde_json::{Value, json};

use crate::consent::Approval;
use crate::installed::{Installed, InstalledPlugins};
use crate::manifest::Manifest;

/// As much of a plug-in as can be read.
struct Listed {
    name: String,
    installed: Option<Installed>,
    manifest: Option<Manifest>,
    error: Option<CommandError>,
}

impl Listed {
    fn of(name: String, engine: &Engine, plugins: &InstalledPlugins) -> Self {
        let installed = plugins.current(&name).ok().flatten();
        let manifest = installed.as_ref().and_then(|it| Manifest::read(&it.folder).ok());
        let error = match (engine.module(Some(&name)), plugins.find(&name)) {
            (Ok(reached), Ok(Some(own))) if std::ptr::addr_eq(reached, own) => None,
            // A later release has brought a module of the same name.
            (Ok(_), _) => Some(refuse!("name-taken", name = &name).into()),
            (Err(error), _) => Some(error),
        };
        Self { name, installed, manifest, error }
    }

    fn path(&self) -> String {
        self.installed.as_ref().map(|it| shown(&it.folder)).unwrap_or_default()
    }

    fn approval(&self) -> &Approval {
        self.installed.as_ref().map_or(&Approval::Unrecorded, |it| &it.release.approval)
    }

    fn source(&self) -> Option<String> {
        self.installed.as_ref()?.release.source.text()
    }

    fn version(&self) -> Option<&str> {
        self.manifest.as_ref()?.version()
    }

    fn authors(&self) -> &[String] {
        self.manifest.as_ref().map_or(&[], |it| &it.schema.authors)
    }

    fn homepage(&self) -> Option<&str> {
        self.manifest.as_ref()?.schema.homepage.as_deref()
    }

    fn data(&self) -> Value {
        json!({
            "name": self.name, "path": self.path(),
            "linked": self.installed.as_ref().is_some_and(|it| it.release.is_linked()),
            "allowed": self.approval().permissions(),
            "unconfined": *self.approval() == Approval::Unconfined,
            "error": self.error.as_ref().map(CommandError::code),
            "version": self.version(), "authors": self.authors(), "homepage": self.homepage(),
            "source": self.source(),
        })
    }
}

pub fn list(engine: &Engine, plugins: &InstalledPlugins) -> Reply {
    let listed: Vec<_> =
        plugins.names().into_iter().map(|it| Listed::of(it, engine, plugins)).collect();
    engine.reply(
        json!({ "plugins": listed.iter().map(Listed::data).collect::<Vec<_>>() }),
        |view| {
            if listed.is_empty() {
                view.say(msg!("no-plugins"));
            }
            for plugin in &listed {
                let title = plugin.manifest.as_ref().map_or(plugin.name.clone(), Manifest::title);
                view.put(Tone::Accent, title).put(Tone::Plain, format!("  {}", plugin.path()));
                let reach = plugin.approval().summary();
                view.line(
                    Tone::Warning,
                    if reach.is_empty() { reach } else { format!("  {reach}") },
                );
                let credits: Vec<_> =
                    plugin.authors().iter().map(String::as_str).chain(plugin.homepage()).collect();
                if !credits.is_empty() {
                    view.put(Tone::Plain, "  ").line(Tone::Dim, Arg::list(credits));
                }
            }
            for error in listed.iter().filter_map(|plugin| plugin.error.as_ref()) {
                view.line(Tone::Bad, engine.host().cause(error));
            }
        },
    )
}

pub fn info(engine: &Engine, plugins: &InstalledPlugins, name: &str) -> Result<Reply> {
    plugins.require(name)?;
    let plugin = Listed::of(name.to_owned(), engine, plugins);
    let manifest = plugin.manifest.as_ref();
    let previous = plugins.previous(name)?.and_then(|it| Manifest::read(&it.folder).ok());
    let mut data = plugin.data();
    data["state_version"] = json!(manifest.map(Manifest::state_version));
    data["needs"] = json!(manifest.map(|it| &it.schema.needs));
    data["previous"] = json!(previous.as_ref().map(|it| json!({ "version": it.version() })));
    Ok(engine.reply(data, |view| {
        view.line(Tone::Title, manifest.map_or(name.to_owned(), Manifest::title));
        if let Some(manifest) = manifest {
            view.prose(Tone::Plain, manifest.schema.summary.text(engine.lang()));
        }
        let authors = Some(plugin.authors().join(", ")).filter(|it| !it.is_empty());
        let rows: [(Message, Option<String>); 6] = [
            (msg!("info-authors"), authors),
            (msg!("info-homepage"), plugin.homepage().map(str::to_owned)),
            (msg!("info-source"), plugin.source()),
            (msg!("info-folder"), Some(plugin.path())),
            (msg!("info-state-version"), manifest.map(|it| it.state_version().to_string())),
            (msg!("info-previous"), previous.as_ref().map(Manifest::title)),
        ];
        view.table(
            rows.into_iter()
                .filter_map(|(label, value)| Some([Cell::toned(Tone::Dim, label), value?.into()])),
        );
        view.prose(Tone::Plain, plugin.approval().reach());
        if let Some(error) = &plugin.error {
            view.line(Tone::Bad, engine.host().cause(error));
        }
    }))
}

pub fn log(engine: &Engine, plugins: &InstalledPlugins, name: &str) -> Result<Reply> {
    plugins.require(name)?;
    let text = plugins.notes(name).logged();
    let lines: Vec<_> = text.lines().collect();
    Ok(engine.reply(json!({ "name": name, "lines": lines }), |view| {
        if lines.is_empty() {
            view.say(msg!("plugin-log-empty", name));
        }
        for line in &lines {
            view.say(line.replace('\t', "    "));
        }
    }))
}
