//! Where games come from: files, folders, standard input and `--moves`.

use std::fs::File;
use std::io::{self, Read};
use std::iter;
use std::num::NonZeroUsize;
use std::path::{Path, PathBuf};
use std::sync::OnceLock;

use go_notation::{MAX_INPUT_BYTES, Record};
use walkdir::WalkDir;

use crate::flags::Reading;
use crate::output::{Failure, Format};

/// In a folder, only files with these endings are taken for records.
pub(crate) const RECORD_EXTENSIONS: [&str; 6] = ["sgf", "sgfs", "gib", "ngf", "ugf", "ugi"];

/// What a command reads, and how.
#[derive(Clone, Copy)]
pub(crate) struct Input<'args> {
    /// With none, it is `--moves` or the lesson.
    pub(crate) paths: &'args [PathBuf],
    pub(crate) is_lesson: bool,
    pub(crate) reading: &'args Reading,
    pub(crate) game: Option<NonZeroUsize>,
    /// For output that can hold only one game. Any others are mentioned.
    pub(crate) takes_one_game: bool,
    /// Whether the games that are not chosen, or that fail, are saved as they are.
    pub(crate) keeps_other_games: bool,
    /// Reading stops once more games than this have been taken.
    pub(crate) most_games: usize,
    /// Whether only the first few like diagnostics of a file are shown.
    pub(crate) thins_out_diagnostics: bool,
}

impl<'args> Input<'args> {
    pub(crate) fn new(paths: &'args [PathBuf], reading: &'args Reading) -> Self {
        Self {
            paths,
            is_lesson: false,
            reading,
            game: reading.game,
            takes_one_game: false,
            keeps_other_games: false,
            most_games: usize::MAX,
            thins_out_diagnostics: false,
        }
    }

    pub(crate) fn of_one_game(self) -> Self {
        Self { takes_one_game: true, ..self }
    }

    /// Two images in one stream would make neither readable.
    pub(crate) fn for_format(self, format: Format) -> Result<Self, Failure> {
        match format {
            Format::Svg | Format::Html if self.is_several() => {
                let name = if format == Format::Svg { "svg" } else { "html" };
                Err(Failure::usage(format!("--format {name} draws one file at a time")))
            }
            Format::Svg | Format::Html => Ok(self.of_one_game()),
            _ => Ok(self),
        }
    }

    /// Whether it can stand for more than one file.
    pub(crate) fn is_several(self) -> bool {
        self.paths.len() > 1 || self.paths.iter().any(|path| path.is_dir())
    }

    /// The inputs in order, with each folder's records in the order of their names: 9 before 10.
    pub(crate) fn sources(self) -> impl Iterator<Item = Source> + Send {
        let expanded =
            self.paths.iter().flat_map(|path| -> Box<dyn Iterator<Item = Source> + Send> {
                match Source::single(Some(path)) {
                    Source::File { .. } if path.is_dir() => Box::new(walk(path)),
                    source => Box::new(iter::once(source)),
                }
            });
        let stand_in = if self.is_lesson { Source::Lesson } else { Source::Moves };
        expanded.chain(self.paths.is_empty().then_some(stand_in))
    }
}

pub(crate) enum Source {
    Moves,
    Lesson,
    NewGame(Box<Record>),
    StandardInput,
    /// `depth` is the number of its last components that lie inside a folder that was given.
    File {
        path: PathBuf,
        depth: usize,
    },
    Unreadable {
        path: PathBuf,
        cause: String,
    },
}

pub(crate) type Games<'bytes> = Box<dyn Iterator<Item = Result<Record, Failure>> + 'bytes>;

impl Source {
    /// For a command that takes one input. With none, it is `--moves`.
    pub(crate) fn single(path: Option<&Path>) -> Self {
        match path {
            None => Self::Moves,
            Some(path) if path == Path::new("-") => Self::StandardInput,
            Some(path) => Self::File { path: path.to_owned(), depth: 0 },
        }
    }

    pub(crate) fn path(&self) -> Option<&Path> {
        match self {
            Self::File { path, .. } | Self::Unreadable { path, .. } => Some(path),
            _ => None,
        }
    }

    pub(crate) fn name(&self) -> String {
        match self {
            Self::Moves => "--moves".to_owned(),
            Self::Lesson => "--lesson".to_owned(),
            Self::NewGame(_) => "new game".to_owned(),
            Self::StandardInput => "-".to_owned(),
            Self::File { path, .. } | Self::Unreadable { path, .. } => path.display().to_string(),
        }
    }

    /// Hands over its games, which are read one at a time.
    pub(crate) fn with_games<T>(
        &self,
        input: Input<'_>,
        take: impl FnOnce(Games<'_>) -> T,
    ) -> Result<T, Failure> {
        let options = input.reading.read_options();
        let bytes = match self {
            Self::Moves => {
                let moves = input.reading.moves.as_deref().unwrap_or_default();
                let record = Record::from_moves(moves, &options)?;
                return Ok(take(Box::new(iter::once(Ok(record)))));
            }
            Self::NewGame(record) => {
                return Ok(take(Box::new(iter::once(Ok(Record::clone(record))))));
            }
            Self::Lesson => include_bytes!("../lesson.sgf"),
            Self::StandardInput => standard_input()?,
            Self::File { path, .. } => &read_file(path)?,
            Self::Unreadable { cause, .. } => return Err(Failure::io(cause)),
        };
        let games = go_notation::read(bytes, &options)?;
        Ok(take(Box::new(games.map(|game| game.map_err(Failure::from)))))
    }
}

/// It is kept, since it can be read only once.
pub(crate) fn standard_input() -> Result<&'static [u8], Failure> {
    static BYTES: OnceLock<Result<Vec<u8>, Failure>> = OnceLock::new();
    let bytes = BYTES.get_or_init(|| read_within_limit(io::stdin().lock(), 0));
    bytes.as_deref().map_err(Failure::clone)
}

pub(crate) fn read_file(path: &Path) -> Result<Vec<u8>, Failure> {
    let file = File::open(path).map_err(cannot_read)?;
    let length = file.metadata().map_err(cannot_read)?.len();
    read_within_limit(file, length)
}

fn cannot_read(error: io::Error) -> Failure {
    Failure::io(format!("cannot read it: {error}"))
}

fn read_within_limit(reader: impl Read, expected_length: u64) -> Result<Vec<u8>, Failure> {
    let limit = MAX_INPUT_BYTES as u64;
    if expected_length > limit {
        let message = format!("the file is over the limit of {} MiB", limit >> 20);
        return Err(Failure::faulty("limit", message));
    }
    let mut bytes: Vec<u8> = Vec::with_capacity(expected_length as usize + 1);
    // One byte more than the limit is enough for the reader to refuse it.
    reader.take(limit + 1).read_to_end(&mut bytes).map_err(cannot_read)?;
    Ok(bytes)
}

fn walk(folder: &Path) -> impl Iterator<Item = Source> + Send {
    let entries = WalkDir::new(folder)
        .follow_links(true)
        .sort_by(|a, b| alphanumeric_sort::compare_os_str(a.file_name(), b.file_name()));
    let found = entries.into_iter().filter_map(|entry| match entry {
        Ok(entry) if entry.file_type().is_file() && is_record(entry.path()) => {
            Some(Source::File { depth: entry.depth(), path: entry.into_path() })
        }
        Ok(_) => None,
        Err(error) if error.path().is_some_and(is_stray_link) => None,
        // A link back to a folder that is being walked holds nothing new.
        Err(error) => error.io_error().map(|cause| Source::Unreadable {
            path: error.path().unwrap_or(folder).to_owned(),
            cause: format!("cannot read it: {cause}"),
        }),
    });
    let mut found = found.peekable();
    let nothing = found.peek().is_none().then(|| Source::Unreadable {
        path: folder.to_owned(),
        cause: format!("the folder has no file that ends in .{}", RECORD_EXTENSIONS.join(", .")),
    });
    found.chain(nothing)
}

/// Whether it leads nowhere, and is not named as a record is.
fn is_stray_link(path: &Path) -> bool {
    path.is_symlink() && !path.exists() && !is_record(path)
}

fn is_record(path: &Path) -> bool {
    // macOS keeps a file's attributes in a twin that is named like this, and Emacs its lock.
    let name = path.file_name().unwrap_or_default().as_encoded_bytes();
    let is_twin = matches!(name, [b'.', b'_' | b'#', ..]);
    let has_ending =
        |ending: &&str| path.extension().is_some_and(|own| own.eq_ignore_ascii_case(ending));
    !is_twin && RECORD_EXTENSIONS.iter().any(has_ending)
}
