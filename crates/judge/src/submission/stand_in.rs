//! Names for the files whose own cannot be written.

use std::hash::{DefaultHasher, Hash, Hasher};

use perim_os::file_name::is_reserved;

/// The longest name that file systems take, and how much of a longer one is kept at each end.
const MAX_NAME_BYTES: usize = 255;
const KEPT_BYTES: usize = 100;

/// The path with each name short enough to be written, and still unlike any other.
pub fn shortened(path: &str) -> String {
    let shorten = |name: &str| {
        if name.len() <= MAX_NAME_BYTES {
            return name.to_owned();
        }
        let start = &name[..name.floor_char_boundary(KEPT_BYTES)];
        format!("{start}~{}", stand_in(name))
    };
    path.split('/').map(shorten).collect::<Vec<_>>().join("/")
}

/// A name that any system takes, with the same extension, and unlike that of any other.
pub fn stand_in(name: &str) -> String {
    let mut hasher = DefaultHasher::new();
    name.hash(&mut hasher);
    let end = &name[name.ceil_char_boundary(name.len().saturating_sub(KEPT_BYTES))..];
    let end = end.trim_end_matches(['.', ' ']).replace(is_reserved, "_");
    format!("{:016x}~{end}", hasher.finish())
}
