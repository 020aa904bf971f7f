//! The one way to write a file. A [`Plan`] decides, before anything is written, what each output
//! replaces:
//!
//! | The file | Is written |
//! |---|---|
//! | does not exist | if nothing takes its place meanwhile |
//! | is an earlier output of the run | never |
//! | is no input | with `--overwrite` |
//! | is the input that the output is made from | with `--overwrite`, if it loses nothing |
//! | is any other input | never |

mod draft;

use std::collections::HashSet;
use std::path::{Path, PathBuf};
use std::{fs, io};

use go_notation::{Inventory, ReadOptions, Record};

use crate::flags::Destination;
use crate::input::{Input, Source, read_file, standard_input};
use crate::output::{Console, Failure};
use draft::Draft;

/// A file, however its path is spelt and whatever links lead to it.
#[derive(PartialEq, Eq, Hash)]
enum Identity {
    #[cfg(unix)]
    Inode(u64, u64),
    Path(PathBuf),
}

impl Identity {
    fn of(path: &Path) -> Self {
        #[cfg(unix)]
        if let Ok(file) = fs::metadata(path) {
            use std::os::unix::fs::MetadataExt;
            return Self::Inode(file.dev(), file.ino());
        }
        let real = |path: &Path| fs::canonicalize(path).ok();
        let in_real_folder = || Some(real(path.parent()?)?.join(path.file_name()?));
        Self::Path(real(path).or_else(in_real_folder).unwrap_or_else(|| path.to_owned()))
    }
}

pub(crate) struct Plan {
    overwrite: bool,
    inputs: HashSet<Identity>,
    reads_standard_input: bool,
    outputs: HashSet<Identity>,
}

impl Plan {
    pub(crate) fn new(console: &Console, sources: &[Source], overwrite: bool) -> Self {
        console.finish_even_if_closed();
        let inputs = sources.iter().filter_map(Source::path).map(Identity::of).collect();
        let reads_standard_input =
            sources.iter().any(|source| matches!(source, Source::StandardInput));
        Self { overwrite, inputs, reads_standard_input, outputs: HashSet::new() }
    }

    /// Claims `path`. If it is to hold the records of one source, that is `origin`.
    pub(crate) fn claim(
        &mut self,
        path: &Path,
        origin: Option<&Source>,
    ) -> Result<Target, Failure> {
        let (identity, name) = (Identity::of(path), path.display());
        if self.outputs.contains(&identity) {
            return Err(Failure::usage(format!("an earlier input is also converted to {name}")));
        }
        let (old, replaces) = (fs::metadata(path).ok(), path.symlink_metadata().is_ok());
        if old.as_ref().is_some_and(|old| !old.is_file()) {
            return Err(Failure::io(format!("{name} is not a regular file")));
        }
        if replaces && !self.overwrite {
            return Err(exists(path));
        }
        // A pipe does not tell which file it comes from, but its bytes do.
        let is_piped = self.reads_standard_input
            && standard_input().is_ok_and(|piped| {
                old.is_some_and(|old| old.len() == piped.len() as u64)
                    && fs::read(path).is_ok_and(|bytes| bytes == piped)
            });
        let is_input = replaces && (is_piped || self.inputs.contains(&identity));
        let is_origin = match origin {
            Some(Source::StandardInput) => is_piped,
            _ => origin.and_then(Source::path).is_some_and(|own| Identity::of(own) == identity),
        };
        if is_input && !is_origin {
            return Err(would_lose(path, "its records"));
        }
        self.outputs.insert(identity);
        Ok(Target { path: path.to_owned(), replaces, is_input })
    }
}

impl Destination {
    /// The file that `-o` names, for the records of one source.
    pub(crate) fn for_records(
        &self,
        console: &Console,
        source: &Source,
    ) -> Result<Option<Target>, Failure> {
        let plan = || Plan::new(console, std::slice::from_ref(source), self.overwrite);
        self.output.as_ref().map(|path| plan().claim(path, Some(source))).transpose()
    }

    /// The file that `-o` names, for what holds none of the records: a picture, a page or a solution.
    pub(crate) fn for_new_file(
        &self,
        console: &Console,
        input: Input<'_>,
    ) -> Result<Option<Target>, Failure> {
        let plan = || Plan::new(console, &input.sources().collect::<Vec<Source>>(), self.overwrite);
        self.output.as_ref().map(|path| plan().claim(path, None)).transpose()
    }
}

/// A file that may be written.
pub(crate) struct Target {
    path: PathBuf,
    replaces: bool,
    is_input: bool,
}

impl Target {
    /// Writes a drawing, or saves a record again. An input is first replaced through [`Games`].
    pub(crate) fn write(&mut self, text: &str) -> Result<(), Failure> {
        if self.is_input {
            return Err(would_lose(&self.path, "its records"));
        }
        let mut draft = self.draft()?;
        draft.add(text).map_err(|error| self.failure(&error))?;
        self.publish(draft)
    }

    /// Starts a file of records. They go to the disk as they come, so there may be any number.
    pub(crate) fn games(&mut self) -> Games<'_> {
        Games { target: self, draft: None, inventory: Inventory::new() }
    }

    /// A link is followed, not replaced.
    fn real_path(&self) -> PathBuf {
        let real = self.replaces.then(|| fs::canonicalize(&self.path).ok());
        real.flatten().unwrap_or_else(|| self.path.clone())
    }

    fn draft(&self) -> Result<Draft, Failure> {
        Draft::beside(&self.real_path()).map_err(|error| self.failure(&error))
    }

    fn publish(&mut self, draft: Draft) -> Result<(), Failure> {
        draft.publish(&self.real_path(), self.replaces).map_err(|error| self.failure(&error))?;
        (self.replaces, self.is_input) = (true, false);
        Ok(())
    }

    fn failure(&self, error: &io::Error) -> Failure {
        match error.kind() {
            io::ErrorKind::AlreadyExists => exists(&self.path),
            // The error's own text would name the temporary file.
            kind => Failure::io(format!("cannot write {}: {kind}", self.path.display())),
        }
    }
}

/// The records of a file that is being written. Unless it is saved, nothing changes.
pub(crate) struct Games<'save> {
    target: &'save mut Target,
    draft: Option<Result<Draft, Failure>>,
    inventory: Inventory,
}

impl Games<'_> {
    pub(crate) fn add(&mut self, record: &Record) {
        self.inventory.add(record);
        if let Ok(draft) = self.draft.get_or_insert_with(|| self.target.draft())
            && let Err(error) = draft.add(&record.to_sgf())
        {
            self.draft = Some(Err(self.target.failure(&error)));
        }
    }

    pub(crate) fn path(&self) -> &Path {
        &self.target.path
    }

    /// With no games, no file is made. `options` are for reading an input that is to be replaced.
    pub(crate) fn save(self, options: &ReadOptions) -> Result<(), Failure> {
        let Some(draft) = self.draft.transpose()? else { return Ok(()) };
        if self.target.is_input {
            let path = &self.target.path;
            let old = read_file(path).map_err(|_| would_lose(path, "what cannot be read"))?;
            if let Some(loss) = self.inventory.lacks(&old, options) {
                return Err(would_lose(path, &loss));
            }
        }
        self.target.publish(draft)
    }
}

fn exists(path: &Path) -> Failure {
    Failure::fatal("exists", format!("{} exists already; --overwrite replaces it", path.display()))
}

fn would_lose(path: &Path, what: &str) -> Failure {
    let message = format!("{} is an input, and would lose {what}", path.display());
    Failure::fatal("would-lose", message + "; name another file")
}
