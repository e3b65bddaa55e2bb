//! `plugin new`: a folder that already works.

use std::fs;
use std::io::ErrorKind;
use std::path::Path;

use perim_api::refuse;
use perim_engine::Result;
use perim_os::shown;

use crate::error::unwritable;
use crate::schema::FILE;

#[derive(clap::ValueEnum, Clone, Copy)]
pub enum Language {
    Python,
    #[value(alias = "js", alias = "node")]
    Javascript,
    Java,
    Rust,
}

macro_rules! template {
    ($path:literal) => {
        include_str!(concat!("../scaffolds/", $path))
    };
}

/// Writes the folder `name` here, and returns its files, the one with the rules first.
pub fn scaffold(name: &str, language: Language) -> Result<Vec<String>> {
    let (run, files): (_, &[_]) = match language {
        Language::Python => (
            r#"["python3", "main.py"]"#.to_owned(),
            &[("main.py", template!("main.py")), ("wire.py", template!("wire.py"))],
        ),
        Language::Javascript => (
            r#"["node", "main.mjs"]"#.to_owned(),
            &[("main.mjs", template!("main.mjs")), ("wire.mjs", template!("wire.mjs"))],
        ),
        Language::Java => (
            r#"["java", "-XX:TieredStopAtLevel=1", "-Dfile.encoding=UTF-8", "Main.java"]"#
                .to_owned()
                + "\ntimeout = 30                   # the first reply waits for the compiler",
            &[("Main.java", template!("Main.java"))],
        ),
        Language::Rust => (
            r#"["cargo", "run", "--quiet", "--release"]"#.to_owned()
                + "\ntimeout = 60                   # the first reply waits for the compiler",
            &[
                ("src/main.rs", template!("main.rs")),
                ("src/wire.rs", template!("wire.rs")),
                ("Cargo.toml", template!("package.toml")),
                ("Cargo.lock", template!("package.lock")),
                (".gitignore", "/target\n"),
            ],
        ),
    };
    let (folder, manifest) = (Path::new(name), template!("plugin.toml").replace("$RUN", &run));
    fs::create_dir(folder).map_err(|error| match error.kind() {
        ErrorKind::AlreadyExists => refuse!("folder-exists", path = name).into(),
        _ => unwritable(folder, &error),
    })?;
    let written = files.iter().copied().chain([(FILE, &*manifest)]).map(|(file, text)| {
        let path = folder.join(file);
        let written = path.parent().map_or(Ok(()), fs::create_dir_all);
        let written = written.and_then(|()| fs::write(&path, text.replace("$NAME", name)));
        written.map(|()| shown(&path)).map_err(|error| unwritable(&path, &error))
    });
    written.collect()
}
