//! The names that Windows does not let a file have.

use crate::system::System;

const DEVICES: [&str; 6] = ["CON", "PRN", "AUX", "NUL", "CONIN$", "CONOUT$"];

/// Whether it would open a device, whatever its extension.
pub fn is_device(name: &str) -> bool {
    let stem = name.split('.').next().unwrap_or_default().trim_end().to_ascii_uppercase();
    let port = stem.strip_prefix("COM").or(stem.strip_prefix("LPT"));
    port.is_some_and(|number| number.chars().count() == 1 && number.starts_with(char::is_numeric))
        || DEVICES.contains(&&*stem)
}

pub fn is_reserved(sign: char) -> bool {
    r#"<>:"/\|?*"#.contains(sign)
}

/// Whether a stranger's relative path, parted by `/`, names on this system just the file that it
/// seems to. On Windows, `C:x` is outside any folder, and a final dot or space is dropped.
pub fn is_usable(path: &str) -> bool {
    let is_sound =
        |name: &str| !is_device(name) && !name.contains(is_reserved) && !name.ends_with(['.', ' ']);
    System::HERE != System::Windows || path.split('/').all(is_sound)
}
