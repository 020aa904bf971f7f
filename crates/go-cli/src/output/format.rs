//! The values of `--format`.

use std::path::Path;

use clap::ValueEnum;
use go_notation::draw::{Figure, Handout};

use super::style::{Stream, Style};

#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
pub(crate) enum Format {
    /// ASCII, or colour on a terminal
    Text,
    /// Sensei's Library markup, for forums
    Sensei,
    /// A self-contained image
    Svg,
    /// A self-contained page, for a phone or for paper
    Html,
}

impl Format {
    /// The picture or page that a file's ending names.
    pub(crate) fn of_file(path: &Path) -> Option<Self> {
        match path.extension()?.to_ascii_lowercase().to_str()? {
            "html" | "htm" => Some(Self::Html),
            "svg" => Some(Self::Svg),
            _ => None,
        }
    }

    /// Whether a file's ending names a picture that no format writes.
    pub(crate) fn is_unwritable(path: &Path) -> bool {
        let ending = path.extension().unwrap_or_default().to_ascii_lowercase();
        matches!(ending.to_str(), Some("png" | "jpg" | "jpeg" | "gif" | "webp" | "pdf"))
    }

    pub(crate) fn draw(self, figure: &Figure, style: Style) -> String {
        self.draw_all(&Handout::from_iter([figure.clone()]), style)
    }

    pub(crate) fn draw_all(self, handout: &Handout, style: Style) -> String {
        match self {
            Self::Text if style.is_colored(Stream::Out) => handout.to_ansi(),
            Self::Text => handout.to_text(),
            Self::Sensei => handout.to_sensei(),
            Self::Svg => handout.to_svg(),
            Self::Html => handout.to_html(),
        }
    }
}
