//! The file of lines typed at the prompt, in rustyline's format.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::Path;

pub const FILE: &str = "history.txt";
pub const MAX_LINES: usize = 10_000;
/// Lines are only appended, so that open prompts can share the file, until it has this many.
const MAX_FILE_LINES: usize = MAX_LINES + MAX_LINES / 10;
const HEADER: &str = "#V2";

/// The latest lines, oldest first. One that is not text is left out.
pub fn read(path: &Path) -> Vec<String> {
    let mut lines = written_lines(path);
    lines.drain(..lines.len().saturating_sub(MAX_LINES));
    let unescaped = |line: &String| {
        Vec::from_iter(line.split(r"\\").map(|part| part.replace(r"\n", "\n"))).join(r"\")
    };
    lines.iter().map(unescaped).collect()
}

/// Drops the oldest lines of a file that has grown too long, by replacing it whole.
pub fn trim(path: &Path) -> io::Result<()> {
    match written_lines(path) {
        lines if lines.len() > MAX_FILE_LINES => {
            let kept = lines[lines.len() - MAX_LINES..].join("\n");
            perim_os::file::replace(path, format!("{HEADER}\n{kept}\n").as_bytes())
        }
        _ => Ok(()),
    }
}

/// At once, so that the line survives a kill.
pub fn append(path: &Path, line: &str) -> io::Result<()> {
    path.parent().map(fs::create_dir_all).transpose()?;
    let mut options = File::options();
    #[cfg(unix)]
    std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
    let mut file = options.create(true).append(true).open(path)?;
    let header = if file.metadata()?.len() == 0 { format!("{HEADER}\n") } else { String::new() };
    file.write_all(format!("{header}{}\n", line.replace('\\', r"\\")).as_bytes())
}

fn written_lines(path: &Path) -> Vec<String> {
    let bytes = fs::read(path).unwrap_or_default();
    let lines = bytes.split(|&byte| byte == b'\n').filter_map(|line| str::from_utf8(line).ok());
    let lines = lines.map(|line| line.trim_start_matches('\u{feff}').trim_end_matches('\r'));
    lines.filter(|line| !line.is_empty() && *line != HEADER).map(str::to_owned).collect()
}
