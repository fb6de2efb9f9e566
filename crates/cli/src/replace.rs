//! Replaces a file only once its successor is whole.

use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};

/// Linux gives up on a chain of symbolic links at the same length.
const MOST_LINKS: usize = 40;

/// A file being written. Until [`finish`](Self::finish), what was at its path stays as it was.
pub struct Replacement {
    pub file: File,
    /// Where the file is and where it belongs, unless it is written in place.
    paths: Option<(PathBuf, PathBuf)>,
}

impl Replacement {
    /// A device or a pipe has no contents to lose, and is written in place.
    pub fn create(path: &Path) -> io::Result<Self> {
        let old = fs::metadata(path).ok();
        let is_regular = old.as_ref().is_none_or(fs::Metadata::is_file);
        let Some(target) = behind_links(path).filter(|_| is_regular) else {
            return Ok(Self { file: File::create(path)?, paths: None });
        };
        if old.is_some() {
            // Renaming would get round a file's being read-only.
            File::options().write(true).open(&target)?;
        }
        let (file, draft) = create_beside(&target)?;
        let replacement = Self { file, paths: Some((draft, target)) };
        if let Some(old) = old {
            replacement.file.set_permissions(old.permissions())?;
        }
        Ok(replacement)
    }

    pub fn finish(mut self) -> io::Result<()> {
        if let Some((draft, target)) = &self.paths {
            fs::rename(draft, target)?;
        }
        self.paths = None;
        Ok(())
    }
}

impl Drop for Replacement {
    fn drop(&mut self) {
        if let Some((draft, _)) = &self.paths {
            let _ = fs::remove_file(draft);
        }
    }
}

/// The file that `path` leads to, which need not exist. There is none for a name such as
/// `/dev/stdout`, which stands for a file that is already open.
fn behind_links(path: &Path) -> Option<PathBuf> {
    let mut path = path.to_owned();
    for _ in 0..MOST_LINKS {
        if path.starts_with("/dev/fd") || path.starts_with("/proc") {
            return None;
        }
        match fs::read_link(&path) {
            Ok(next) => path = path.parent()?.join(next),
            Err(_) => return Some(path),
        }
    }
    None
}

/// A rename is atomic only within one file system, so the draft lies in the same folder.
fn create_beside(target: &Path) -> io::Result<(File, PathBuf)> {
    let mut number = std::process::id();
    loop {
        let draft = target.with_file_name(format!("popomino-{number}.part"));
        match File::create_new(&draft) {
            Err(error) if error.kind() == io::ErrorKind::AlreadyExists => number += 1,
            file => return Ok((file?, draft)),
        }
    }
}
