//! What a file's name says about it.

use crate::source::{extension, is_source};

/// What Moodle puts in the name of every entry of its zip.
pub const MOODLE_INFIX: &str = "_assignsubmission_";
/// The file that makes its folder a virtual environment of Python's.
pub const ENVIRONMENT_MARKER: &str = "pyvenv.cfg";

/// What editors and systems leave in a folder. Hidden names are, unless they are plainly work.
pub fn is_clutter(name: &str) -> bool {
    let is_work = is_source(name) || is_zip(name) || name.contains(MOODLE_INFIX);
    let is_shadow = ["._", ".#", ".~lock.", "~$"].iter().any(|start| name.starts_with(start));
    is_shadow
        || name.starts_with('.') && !is_work
        || matches!(
            &*name.to_ascii_lowercase(),
            "__macosx"
                | "thumbs.db"
                | "ehthumbs.db"
                | "desktop.ini"
                | "$recycle.bin"
                | "cmakefiles"
                | "site-packages"
                | "__pycache__"
                | "node_modules"
                | ENVIRONMENT_MARKER
        )
}

/// A folder that is the environment's if it lies beside the marker. The project's own files may
/// lie there too.
pub fn is_environment_folder(name: &str) -> bool {
    matches!(
        &*name.to_ascii_lowercase(),
        "bin" | "scripts" | "lib" | "lib64" | "include" | "share" | "etc"
    )
}

/// What a compiler or an IDE made from the sources.
pub fn is_build_output(path: &str) -> bool {
    matches!(
        &*extension(path),
        "exe"
            | "o"
            | "obj"
            | "class"
            | "pyc"
            | "dll"
            | "so"
            | "pdb"
            | "ilk"
            | "gch"
            | "cbp"
            | "depend"
            | "layout"
            | "iml"
            | "dev"
            | "win"
    ) || path.rsplit('/').next() == Some("a.out")
}

pub fn is_zip(path: &str) -> bool {
    extension(path) == "zip"
}

/// An archive that perim does not open.
pub fn is_other_archive(path: &str) -> bool {
    matches!(&*extension(path), "rar" | "7z" | "tar" | "gz" | "tgz" | "bz2" | "xz")
}
