use go_core::Score;

use crate::values::StatedRules;

/// How to replay a record. By default its own rules and komi hold, and an illegal move is refused.
///
/// ```
/// use go_notation::{Provenance, Record, Replay, ReplayOptions, RuleSet};
///
/// let record: Record = "(;RU[Japanese])".parse()?;
/// let replay = Replay::new(&record, &ReplayOptions::new().with_rules(RuleSet::Chinese));
/// assert_eq!(replay.game().komi().to_string(), "7.5");
/// assert_eq!(replay.komi_provenance(), Provenance::Assumed);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct ReplayOptions {
    pub(super) rules: Option<StatedRules>,
    pub(super) komi: Option<Score>,
    pub(super) force: bool,
}

impl ReplayOptions {
    /// The defaults.
    pub fn new() -> Self {
        Self::default()
    }

    /// Plays under these rules, or this [`RuleSet`](crate::RuleSet), whatever the record says.
    #[must_use]
    pub fn with_rules(self, rules: impl Into<StatedRules>) -> Self {
        Self { rules: Some(rules.into()), ..self }
    }

    /// Takes this komi, whatever the record says.
    #[must_use]
    pub fn with_komi(self, komi: Score) -> Self {
        Self { komi: Some(komi), ..self }
    }

    /// Whether to play illegal moves as [`Game::force`](go_core::Game::force) does, and list them
    /// in [`Replay::forced_moves`](crate::Replay::forced_moves).
    #[must_use]
    pub fn with_force(self, force: bool) -> Self {
        Self { force, ..self }
    }
}

/// Where a replay got its rules, or its komi.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Provenance {
    /// From the [`ReplayOptions`].
    Overridden,
    /// From the record.
    Stated,
    /// From neither: the classic rules, or the rules' usual komi. No komi is assumed where the
    /// recorded margin is a whole number, or the game is older than komi.
    Assumed,
}

impl Provenance {
    pub(super) fn choose<T>(
        overridden: Option<T>,
        stated: Option<T>,
        assume: impl FnOnce() -> T,
    ) -> (T, Self) {
        match (overridden, stated) {
            (Some(value), _) => (value, Self::Overridden),
            (None, Some(value)) => (value, Self::Stated),
            (None, None) => (assume(), Self::Assumed),
        }
    }
}
