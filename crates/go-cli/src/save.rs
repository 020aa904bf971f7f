//! Writing a file whole or not at all.

use std::fs;
use std::io::{self, Write};
use std::path::Path;

use crate::output::{Diagnostic, Failure, Severity};

/// Refuses early what [`write()`] would refuse, so that no work is wasted.
pub(crate) fn require_free(path: &Path, overwrite: bool) -> Result<(), Failure> {
    match fs::metadata(path) {
        Ok(existing) if !existing.is_file() => {
            Err(Failure::io(format!("{} is not a regular file", path.display())))
        }
        Ok(_) if !overwrite => Err(exists(path)),
        _ => Ok(()),
    }
}

pub(crate) fn write(path: &Path, text: &str, overwrite: bool) -> Result<(), Failure> {
    require_free(path, overwrite)?;
    write_beside_and_rename(path, text, overwrite).map_err(|error| match error.kind() {
        io::ErrorKind::AlreadyExists => exists(path),
        // The error's own text would name the temporary file.
        kind => Failure::io(format!("cannot write {}: {kind}", path.display())),
    })
}

/// Saves a file's games again. Without some that could not be read, it may only make a new file.
pub(crate) fn write_games(
    path: &Path,
    sgf: &str,
    overwrite: bool,
    is_complete: bool,
) -> Result<(), Failure> {
    if overwrite && !is_complete && path.exists() {
        let message = format!(
            "{} was not replaced, as a game that could not be read would be lost",
            path.display()
        );
        return Err(Failure::io(message));
    }
    write(path, sgf, overwrite)
}

fn exists(path: &Path) -> Failure {
    let message = format!("{} exists already; --overwrite replaces it", path.display());
    Failure::new(Severity::WrongCallOrIo, Diagnostic::new("exists", message))
}

fn write_beside_and_rename(path: &Path, text: &str, overwrite: bool) -> io::Result<()> {
    // A link is followed, not replaced.
    let existing = if overwrite { fs::canonicalize(path).ok() } else { None };
    let target = existing.as_deref().unwrap_or(path);
    let folder =
        target.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."));

    let mut builder = tempfile::Builder::new();
    #[cfg(unix)]
    builder.permissions(std::os::unix::fs::PermissionsExt::from_mode(0o666));
    let mut file = builder.tempfile_in(folder)?;
    file.write_all(text.as_bytes())?;
    if existing.is_some() {
        file.as_file().set_permissions(fs::metadata(target)?.permissions())?;
        // The old file must not be given up for one that is not yet on the disk.
        file.as_file().sync_all()?;
    }
    if overwrite { file.persist(target) } else { file.persist_noclobber(target) }?;
    Ok(())
}
