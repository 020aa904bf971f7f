/// A kind of input that [`read`](crate::read()) understands. It prints as a short name: `sgf`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, strum::Display)]
#[strum(serialize_all = "lowercase")]
#[non_exhaustive]
pub enum Format {
    /// The Smart Game Format, versions 1 to 4.
    Sgf,
    /// Tygem's records.
    Gib,
    /// WBaduk's and Cyberoro's records.
    Ngf,
    /// Pandanet's records, UGF and UGI.
    Ugf,
    /// Diagrams in the markup of Sensei's Library, whose lines start with `$$`.
    Sensei,
    /// Rows of `X`, `O` and `.`, bare or with coordinates as GNU Go prints them.
    Board,
    /// Points such as `Q16`, `pd` or `16の四`, `pass` and a closing `resign`, in any case, with or
    /// without commas, move numbers and colours.
    Moves,
}
