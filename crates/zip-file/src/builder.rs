//! Writes a zip in memory. It has no dates, so the same files give the same bytes.

use std::io::{self, Cursor, Write};

use zip::ZipWriter;
use zip::write::SimpleFileOptions;

pub struct ZipBuilder(ZipWriter<Cursor<Vec<u8>>>);

impl Default for ZipBuilder {
    fn default() -> Self {
        Self(ZipWriter::new(Cursor::default()))
    }
}

/// Each path has `/` between its folders.
impl ZipBuilder {
    pub fn add_folder(&mut self, path: &str) -> io::Result<()> {
        Ok(self.0.add_directory(path, SimpleFileOptions::default())?)
    }

    pub fn add_file(&mut self, path: &str, content: &[u8], is_executable: bool) -> io::Result<()> {
        let mode = if is_executable { 0o755 } else { 0o644 };
        self.0.start_file(path, SimpleFileOptions::default().unix_permissions(mode))?;
        self.0.write_all(content)
    }

    pub fn add_link(&mut self, path: &str, target: &str) -> io::Result<()> {
        Ok(self.0.add_symlink(path, target, SimpleFileOptions::default())?)
    }

    pub fn finish(self) -> io::Result<Vec<u8>> {
        Ok(self.0.finish()?.into_inner())
    }
}
