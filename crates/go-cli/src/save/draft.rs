//! A file that appears whole or not at all.

use std::fs;
use std::io::{self, BufWriter, IntoInnerError, Write};
use std::path::{Path, PathBuf};

use tempfile::NamedTempFile;

use crate::interrupt::temporary_files;

/// Text in a temporary file, beside the file that it is to become.
pub(super) struct Draft {
    file: BufWriter<NamedTempFile>,
    _listing: Listing,
}

/// While it lasts, a signal removes the file.
struct Listing(PathBuf);

impl Drop for Listing {
    fn drop(&mut self) {
        temporary_files().retain(|path| *path != self.0);
    }
}

impl Draft {
    pub(super) fn beside(path: &Path) -> io::Result<Self> {
        let folder = path.parent().filter(|folder| !folder.as_os_str().is_empty());
        let mut builder = tempfile::Builder::new();
        #[cfg(unix)]
        if !path.exists() {
            // Otherwise it stays private until it takes on the old file's owner and mode.
            builder.permissions(std::os::unix::fs::PermissionsExt::from_mode(0o666));
        }
        let mut listed = temporary_files();
        let file = builder.tempfile_in(folder.unwrap_or(Path::new(".")))?;
        listed.push(file.path().to_owned());
        Ok(Self { _listing: Listing(file.path().to_owned()), file: BufWriter::new(file) })
    }

    pub(super) fn add(&mut self, text: &str) -> io::Result<()> {
        self.file.write_all(text.as_bytes())
    }

    pub(super) fn publish(self, path: &Path, may_replace: bool) -> io::Result<()> {
        let file = self.file.into_inner().map_err(IntoInnerError::into_error)?;
        if may_replace && let Ok(old) = fs::metadata(path) {
            inherit(file.as_file(), &old)?;
            // The old file must not be given up for one that is not yet on the disk.
            file.as_file().sync_all()?;
        }
        if may_replace { file.persist(path) } else { file.persist_noclobber(path) }?;
        Ok(())
    }
}

/// Fails rather than take a file from its owner.
#[cfg(unix)]
fn inherit(file: &fs::File, old: &fs::Metadata) -> io::Result<()> {
    use std::os::unix::fs::{MetadataExt, PermissionsExt, fchown};

    let new = file.metadata()?;
    if new.uid() != old.uid() {
        fchown(file, Some(old.uid()), None)?;
    }
    // What one group was allowed must not pass to another.
    let keeps_group = new.gid() == old.gid() || fchown(file, None, Some(old.gid())).is_ok();
    let mode = if keeps_group { old.mode() } else { old.mode() & !0o070 };
    file.set_permissions(fs::Permissions::from_mode(mode))
}

#[cfg(not(unix))]
fn inherit(file: &fs::File, old: &fs::Metadata) -> io::Result<()> {
    file.set_permissions(old.permissions())
}
