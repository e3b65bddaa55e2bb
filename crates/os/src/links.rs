//! Links and run bits, which not every system has.

use std::io;
use std::path::Path;

#[cfg(unix)]
pub fn make_link(target: &Path, link: &Path) -> io::Result<()> {
    std::os::unix::fs::symlink(target, link)
}

/// Windows lets few users make one, so a link to a file becomes a second name for it.
#[cfg(not(unix))]
pub fn make_link(target: &Path, link: &Path) -> io::Result<()> {
    std::fs::hard_link(link.with_file_name("").join(target), link)
}

#[cfg(unix)]
pub fn make_executable(path: &Path) -> io::Result<()> {
    use std::os::unix::fs::PermissionsExt;
    let mode = path.metadata()?.permissions().mode();
    // Whoever may read it may run it.
    std::fs::set_permissions(path, PermissionsExt::from_mode(mode | (mode & 0o444) >> 2))
}

#[cfg(not(unix))]
pub fn make_executable(_: &Path) -> io::Result<()> {
    Ok(())
}
