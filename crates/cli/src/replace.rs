//! Replaces a file only once its successor is whole.

use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};

use tempfile::{NamedTempFile, TempPath};

/// Linux gives up on a chain of symbolic links at the same length.
const MOST_LINKS: usize = 40;

/// A file being written. Until [`finish`](Self::finish), what was at its path stays as it was.
pub struct Replacement {
    pub file: File,
    /// Where the file is and where it belongs, unless it is written in place.
    paths: Option<(TempPath, PathBuf)>,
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
        let (file, draft) = create_beside(&target)?.into_parts();
        if let Some(old) = old {
            file.set_permissions(old.permissions())?;
        }
        Ok(Self { file, paths: Some((draft, target)) })
    }

    pub fn finish(self) -> io::Result<()> {
        if let Some((draft, target)) = self.paths {
            draft.persist(target)?;
        }
        Ok(())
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
fn create_beside(target: &Path) -> io::Result<NamedTempFile> {
    let folder = target.parent().ok_or(io::ErrorKind::NotFound)?;
    // The library's own files are private, and this one is to have the usual permissions.
    let create = |draft: &Path| File::create_new(draft);
    tempfile::Builder::new().prefix("popomino-").suffix(".part").make_in(folder, create)
}
