use crate::{Color, Outcome, Score, WinBy};

/// Which earlier boards a stone may not bring back.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "snake_case"))]
pub enum KoRule {
    /// Only the board as it stood before the opponent's last move. Longer cycles are legal.
    Simple,
    /// Any earlier board.
    Positional,
    /// Any earlier board that had the same player to move.
    Situational,
}

/// What a player's total is made of, besides the empty points that they surround.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "snake_case"))]
pub enum Counting {
    /// Their prisoners.
    Territory,
    /// Their living stones.
    Area,
}

/// The points that White gets back for Black's handicap stones when counting by area.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "snake_case"))]
pub enum HandicapCompensation {
    /// Nothing.
    None,
    /// A point for each stone.
    EveryStone,
    /// A point for each stone after the first.
    AllButFirst,
}

/// A rule set, as independent choices. Start from a preset and change what differs.
///
/// Two rule sets are equal when all their choices are, whatever their names.
///
/// ```
/// use go_core::{KoRule, Rules};
///
/// let tournament = Rules::CHINESE.with_ko_rule(KoRule::Simple);
/// assert_eq!(tournament.usual_komi(0).to_string(), "7.5");
/// assert_eq!(tournament.usual_komi(4).to_string(), "0.5");
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Rules {
    ko_rule: KoRule,
    suicide: bool,
    counting: Counting,
    seki_eyes: bool,
    group_tax: bool,
    black_wins_ties: bool,
    button: bool,
    pass_stones: bool,
    white_passes_last: bool,
    dead_stone_removal: bool,
    handicap_compensation: HandicapCompensation,
    usual_komi: Score,
}

impl Rules {
    /// The Japanese rules as a beginner learns them, and the default: simple ko, no suicide,
    /// territory and prisoners, nothing for eyes in seki, komi 6.5.
    pub const CLASSIC: Self = Self {
        ko_rule: KoRule::Simple,
        suicide: false,
        counting: Counting::Territory,
        seki_eyes: false,
        group_tax: false,
        black_wins_ties: false,
        button: false,
        pass_stones: false,
        white_passes_last: false,
        dead_stone_removal: true,
        handicap_compensation: HandicapCompensation::None,
        usual_komi: Score::from_halves(13),
    };

    /// The same choices as [`Rules::CLASSIC`]. A long cycle is legal, and it is for the caller to
    /// void the game: see [`Game::repetitions`](crate::Game::repetitions).
    pub const JAPANESE: Self = Self::CLASSIC;

    /// Approximated, as on most servers, by the Japanese rules.
    pub const KOREAN: Self = Self::JAPANESE;

    /// Area counting, komi 7.5, and a point to White for each handicap stone. Positional superko is
    /// the servers' approximation; tournaments may call a long cycle a draw instead.
    pub const CHINESE: Self = Self::CLASSIC
        .with_ko_rule(KoRule::Positional)
        .with_counting(Counting::Area)
        .with_seki_eyes(true)
        .with_handicap_compensation(HandicapCompensation::EveryStone)
        .with_usual_komi(Score::from_halves(15));

    /// Situational superko, komi 7.5, pass stones, and White passes last. It counts by area;
    /// [`Counting::Territory`] gives the same result. It approximates the British and French rules,
    /// whose superko ignores boards left by a pass.
    pub const AGA: Self = Self::CHINESE
        .with_ko_rule(KoRule::Situational)
        .with_pass_stones(true)
        .with_white_passes_last(true)
        .with_handicap_compensation(HandicapCompensation::AllButFirst);

    /// Situational superko, suicide, area counting, komi 7. The suicide of a single stone, which
    /// the rule text does not forbid, is refused here as under every rule set.
    pub const NEW_ZEALAND: Self = Self::TROMP_TAYLOR
        .with_dead_stone_removal(true)
        .with_ko_rule(KoRule::Situational)
        .with_usual_komi(Score::from_points(7));

    /// Suicide, area counting, and Black wins ties, so the usual komi of 7.5 has the same winner as
    /// the rule text's 8. Two things are approximate: positional superko stands in for Ing's ko
    /// rule, and sources disagree on handicap compensation, of which this gives none.
    pub const ING: Self =
        Self::TROMP_TAYLOR.with_dead_stone_removal(true).with_black_wins_ties(true);

    /// Positional superko, suicide, and area counting with every stone on the board alive. The rules
    /// set no komi; 7.5 is what programs use.
    pub const TROMP_TAYLOR: Self = Self::CHINESE
        .with_suicide(true)
        .with_handicap_compensation(HandicapCompensation::None)
        .with_dead_stone_removal(false);

    /// The old Chinese count of the stones that each side could put on the board: area, less two
    /// points for each group and the eyes in seki. Simple ko, no suicide, no komi.
    pub const STONE_SCORING: Self = Self::CLASSIC
        .with_counting(Counting::Area)
        .with_group_tax(true)
        .with_usual_komi(Score::ZERO);

    /// Which repetitions are forbidden.
    pub const fn ko_rule(self) -> KoRule {
        self.ko_rule
    }

    /// Whether a move may take two or more of its own stones off. One stone alone never may.
    #[doc(alias = "kamikaze")]
    pub const fn allows_suicide(self) -> bool {
        self.suicide
    }

    /// Whether prisoners or living stones are counted.
    pub const fn counting(self) -> Counting {
        self.counting
    }

    /// Whether the eyes of groups in seki score.
    pub const fn counts_seki_eyes(self) -> bool {
        self.seki_eyes
    }

    /// Whether each living group costs its owner two points, the eyes that could never be filled.
    /// Groups in seki pay nothing: [`Rules::counts_seki_eyes`] settles what their eyes are worth.
    #[doc(alias = "stone scoring")]
    pub const fn has_group_tax(self) -> bool {
        self.group_tax
    }

    /// Whether equal totals are a win for Black rather than a draw.
    pub const fn black_wins_ties(self) -> bool {
        self.black_wins_ties
    }

    /// The outcome of a count under these rules, from Black's total less White's.
    ///
    /// ```
    /// use go_core::{Outcome, Rules, Score};
    ///
    /// assert_eq!(Rules::CHINESE.outcome(Score::ZERO), Outcome::Draw);
    /// assert_eq!(Rules::ING.outcome(Score::ZERO).to_string(), "Black wins the tie");
    /// ```
    pub fn outcome(self, margin: Score) -> Outcome {
        match Outcome::from_margin(margin) {
            Outcome::Draw if self.black_wins_ties => {
                Outcome::Win(Color::Black, WinBy::Points(margin))
            }
            outcome => outcome,
        }
    }

    /// Whether the first player to pass gets half a point, as in KataGo's button Go. That pass counts
    /// towards the two that end play, as it does not in KataGo.
    pub const fn has_button(self) -> bool {
        self.button
    }

    /// Whether each pass gives the opponent a prisoner at the count.
    pub const fn has_pass_stones(self) -> bool {
        self.pass_stones
    }

    /// Whether play ends only when the last of the closing passes is White's.
    pub const fn white_passes_last(self) -> bool {
        self.white_passes_last
    }

    /// Whether dead stones come off before the count.
    #[doc(alias("doomed", "doomed stones"))]
    pub const fn removes_dead_stones(self) -> bool {
        self.dead_stone_removal
    }

    /// What White gets for handicap stones when counting by area.
    pub const fn handicap_compensation(self) -> HandicapCompensation {
        self.handicap_compensation
    }

    /// The komi where none is agreed. With any handicap, only its fraction of a point remains.
    #[doc(alias = "fora")]
    pub const fn usual_komi(self, handicap: usize) -> Score {
        match handicap {
            0 => self.usual_komi,
            _ => Score::from_hundredths(self.usual_komi.hundredths() % 100),
        }
    }

    /// Sets [`Rules::ko_rule`].
    #[must_use]
    pub const fn with_ko_rule(self, ko_rule: KoRule) -> Self {
        Self { ko_rule, ..self }
    }

    /// Sets [`Rules::allows_suicide`].
    #[must_use]
    pub const fn with_suicide(self, suicide: bool) -> Self {
        Self { suicide, ..self }
    }

    /// Sets [`Rules::counting`].
    #[must_use]
    pub const fn with_counting(self, counting: Counting) -> Self {
        Self { counting, ..self }
    }

    /// Sets [`Rules::counts_seki_eyes`].
    #[must_use]
    pub const fn with_seki_eyes(self, seki_eyes: bool) -> Self {
        Self { seki_eyes, ..self }
    }

    /// Sets [`Rules::has_group_tax`].
    #[must_use]
    pub const fn with_group_tax(self, group_tax: bool) -> Self {
        Self { group_tax, ..self }
    }

    /// Sets [`Rules::black_wins_ties`].
    #[must_use]
    pub const fn with_black_wins_ties(self, black_wins_ties: bool) -> Self {
        Self { black_wins_ties, ..self }
    }

    /// Sets [`Rules::has_button`].
    #[must_use]
    pub const fn with_button(self, button: bool) -> Self {
        Self { button, ..self }
    }

    /// Sets [`Rules::has_pass_stones`].
    #[must_use]
    pub const fn with_pass_stones(self, pass_stones: bool) -> Self {
        Self { pass_stones, ..self }
    }

    /// Sets [`Rules::white_passes_last`].
    #[must_use]
    pub const fn with_white_passes_last(self, white_passes_last: bool) -> Self {
        Self { white_passes_last, ..self }
    }

    /// Sets [`Rules::removes_dead_stones`].
    #[must_use]
    pub const fn with_dead_stone_removal(self, dead_stone_removal: bool) -> Self {
        Self { dead_stone_removal, ..self }
    }

    /// Sets [`Rules::handicap_compensation`].
    #[must_use]
    pub const fn with_handicap_compensation(self, compensation: HandicapCompensation) -> Self {
        Self { handicap_compensation: compensation, ..self }
    }

    /// Sets [`Rules::usual_komi`] for an even game.
    #[must_use]
    pub const fn with_usual_komi(self, usual_komi: Score) -> Self {
        Self { usual_komi, ..self }
    }
}

impl Default for Rules {
    fn default() -> Self {
        Self::CLASSIC
    }
}
