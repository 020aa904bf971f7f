//! A count in words, for a beginner to check.

use std::cell::OnceCell;

use go_core::{Color, Move, Outcome, Point, PointSet, Score};

use super::alternative;
use super::report::{Scoring, Standing};
use crate::count::sum::Term;
use crate::mark::{Certainty, Life, Marks, Reason, Verdict};
use crate::words::{Names, counted};

/// A count or an estimate in English, a paragraph to each method. The wording may change.
///
/// ```
/// use go_core::{Color, Game, Point, Position, Rules};
/// use go_score::Scorer;
///
/// let board = ". . . X O . .
///              . . . X O . .
///              . . . X O . X
///              . . . X O . .
///              . . . X O . .".parse()?;
/// let game = Game::from_position(Position::from_board(board, Color::White), Rules::JAPANESE);
/// let scoring = Scorer::new(&game).score()?;
///
/// let words = scoring.explain(|point: Point| format!("{}-{}", point.column() + 1, point.row() + 1));
/// assert!(words.groups()[1].contains("Black stone 7-3 is dead"));
/// assert_eq!(words.sums()[1], "White: territory 10 + dead stones 1 + komi 6.5 = 17.5");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Debug)]
pub struct Explanation<'a> {
    scoring: &'a Scoring,
    names: Names<'a>,
    /// The scorer's own, which give reasons for the players'.
    automatic: OnceCell<Marks>,
}

impl Scoring {
    /// Puts it into words. `name` writes a point as the reader knows it, such as `Q16`.
    pub fn explain<'a>(&'a self, name: impl Fn(Point) -> String + 'a) -> Explanation<'a> {
        Explanation { scoring: self, names: Names::new(name), automatic: OnceCell::new() }
    }
}

impl Explanation<'_> {
    /// A heading, and a line for each group that is not plainly alive. An estimate judges only the
    /// groups that hang on one move, and without any it says nothing.
    pub fn groups(&self) -> Vec<String> {
        let groups = self.notable_groups();
        let heading = match (self.is_estimate(), groups.is_empty()) {
            (true, true) => return Vec::new(),
            (true, false) => "Groups to look at:",
            (false, true) => "No stones are dead.",
            (false, false) => "Dead stones and seki:",
        };
        let mut lines = vec![heading.to_owned()];
        lines.extend(groups.iter().filter_map(|(stones, verdict)| self.group(stones, *verdict)));
        lines
    }

    /// A stone of the one among [those groups](Self::groups) that is most worth
    /// [reading out](crate::read::Reader::group): an unsure one, or else the largest.
    pub fn stone_to_read(&self) -> Option<Point> {
        let mut judged = self.notable_groups();
        judged.retain(|(_, verdict)| {
            !matches!(verdict.reason(), Reason::Marked | Reason::NoLiberties)
        });
        let (stones, _) = judged.iter().max_by_key(|(stones, verdict)| {
            (verdict.certainty() == Certainty::Unsure, stones.len())
        })?;
        stones.first()
    }

    /// What a plain count of the board would get wrong: the moves that finished the game, eyes that
    /// are no points, and open borders.
    pub fn points(&self) -> Vec<String> {
        let added = self.scoring.added_moves().iter().map(|&(color, play)| match play {
            Move::Place(point) => format!("{color} {}", self.names.of(point)),
            Move::Pass => format!("{color} pass"),
        });
        let mut lists = vec![("Added to finish the game", Vec::from_iter(added).join(", "))];
        if !self.is_estimate() {
            let count = self.scoring.count();
            let false_eyes = self.names.list(count.false_eyes());
            lists.push(("No points for eyes in seki", self.names.list(count.seki_eyes())));
            lists.push(("No points for false eyes, which must be filled", false_eyes));
            lists.push(("Open borders", self.open_borders().unwrap_or_default()));
        }
        lists.retain(|(_, list)| !list.is_empty());
        lists.iter().map(|(heading, list)| format!("{heading}: {list}")).collect()
    }

    /// Both sums side by side, term by term, for a font of fixed width.
    pub fn table(&self) -> Vec<String> {
        let row = |label: &str, [black, white]: [String; 2]| {
            format!("  {label:<22}{black:>7}{white:>7}").trim_end().to_owned()
        };
        let cell = |color: Color, term: Term| {
            let line = self.lines(color).find(|line| line.0 == term);
            line.map(|(_, points)| points.to_string()).unwrap_or_default()
        };
        let mut rows = vec![row("", Color::ALL.map(|color| color.to_string()))];
        // White has every line that Black has.
        for (term, _) in self.scoring.lines(Color::White) {
            rows.push(row(&term.to_string(), Color::ALL.map(|color| cell(color, term))));
        }
        rows.push(row("total", Color::ALL.map(|color| self.total(color).to_string())));
        rows
    }

    /// Black's sum and White's, each on one line.
    pub fn sums(&self) -> [String; 2] {
        Color::ALL.map(|color| {
            let terms: Vec<String> = self
                .lines(color)
                .filter(|&(term, points)| term == Term::Territory || points != Score::ZERO)
                .map(|(term, points)| format!("{term} {points}"))
                .collect();
            format!("{color}: {} = {}", terms.join(" + "), self.total(color))
        })
    }

    /// The result, or who is ahead, and what the record says to that. `abbreviate` writes an outcome
    /// as records do, such as `W+6.5`.
    pub fn conclusion(&self, abbreviate: impl Fn(Outcome) -> String) -> Vec<String> {
        let in_full = |outcome: Outcome| format!("{outcome} ({})", abbreviate(outcome));
        let recorded = self.scoring.recorded_result().map(&abbreviate);
        let mut lines: Vec<String> = Vec::new();
        match self.scoring.standing() {
            Standing::Result => {
                lines.push(format!("Result: {}", in_full(self.scoring.outcome())));
                lines.extend(recorded.map(|recorded| match self.scoring.agrees() {
                    Some(true) => format!("The record agrees: {recorded}"),
                    _ => format!("The record disagrees: it says {recorded}"),
                }));
                lines.extend(self.cause_of_disagreement());
            }
            Standing::Decided(outcome) => {
                lines.push(self.lead());
                lines.push(format!("The game was not counted: {}.", in_full(outcome)));
            }
            Standing::Unfinished => {
                lines.push(self.lead());
                lines.push("The game is unfinished, so this is no result.".to_owned());
                lines.extend(recorded.map(|recorded| format!("The record says {recorded}")));
            }
        }
        lines
    }

    /// Each region whose border is open, by its corners, as in "A19-F14 (23 points)".
    pub fn open_borders(&self) -> Option<String> {
        let describe = |region: &PointSet| {
            let columns = || region.iter().map(Point::column);
            let rows = || region.iter().map(Point::row);
            let first = self.names.of(Point::new(columns().min()?, rows().min()?).ok()?);
            let last = self.names.of(Point::new(columns().max()?, rows().max()?).ok()?);
            Some(format!("{first}-{last} ({})", counted(region.len(), "point")))
        };
        let regions: Vec<String> =
            self.scoring.count().open_borders().filter_map(describe).collect();
        (!regions.is_empty()).then(|| regions.join(", "))
    }

    /// What a result hangs on that could not be settled, as in "unsure of the stones at C3". An
    /// estimate is in doubt throughout, and names nothing.
    pub fn doubts(&self) -> Option<String> {
        if self.is_estimate() {
            return None;
        }
        let (marks, unread) = (self.scoring.marks(), self.scoring.unread());
        let unsure: PointSet =
            marks.groups().filter_map(|(stones, _)| (stones & marks.unsure()).first()).collect();
        let mut doubts: Vec<String> = Vec::new();
        if !unsure.is_empty() {
            doubts.push(format!("unsure of the stones at {}", self.names.list(&unsure)));
        }
        if !unread.is_empty() {
            doubts.push(format!("play not read out at {}", self.names.list(unread)));
        }
        (!doubts.is_empty()).then(|| doubts.join("; "))
    }

    fn cause_of_disagreement(&self) -> Option<String> {
        let Some((points, rest)) = self.scoring.unscored_eyes() else {
            let is_for_one_stone =
                self.scoring.would_agree()? == alternative::for_one_stone(self.scoring.game())?;
            let cause = "Some servers give White a point for a handicap of one stone.";
            return is_for_one_stone.then(|| cause.to_owned());
        };
        let count = self.scoring.count();
        let kind = match [count.false_eyes(), count.seki_eyes()].map(|eyes| points.is_subset(eyes))
        {
            [true, _] => "false eyes",
            [_, true] => "eyes in seki",
            _ => "false eyes and eyes in seki",
        };
        let agree = if rest == Score::ZERO { "agree" } else { "be within a point" };
        Some(format!(
            "It would {agree} if {kind} scored, as on many servers: {}",
            self.names.list(&points)
        ))
    }

    fn is_estimate(&self) -> bool {
        self.scoring.estimate().is_some()
    }

    fn notable_groups(&self) -> Vec<(PointSet, Verdict)> {
        let is_notable = |verdict: Verdict| match self.is_estimate() {
            true => verdict.is_unsettled() || verdict.reason() == Reason::Marked,
            false => verdict.life() != Life::Alive || verdict.certainty() == Certainty::Unsure,
        };
        self.scoring.marks().groups().filter(|&(_, verdict)| is_notable(verdict)).collect()
    }

    fn group(&self, stones: &PointSet, verdict: Verdict) -> Option<String> {
        let (game, stone) = (self.scoring.game(), stones.first()?);
        let color = game.board().get(stone)?;
        let noun = if stones.len() == 1 { "stone" } else { "group" };
        let life = verdict.life();
        let own = || self.automatic.get_or_init(|| Marks::automatic(game)).verdict(stone);
        let agrees = |own: &Verdict| own.life() == life && !own.is_unsettled();
        let is_marked = verdict.reason() == Reason::Marked;
        let verdict = is_marked.then(own).flatten().filter(agrees).unwrap_or(verdict);
        let is_in_territory = self.scoring.count().owner(stone) == Some(color.opponent());
        let fate = match (verdict.reason(), verdict.deciding_move()) {
            (Reason::Marked, _) => format!("is {life}, as marked"),
            (_, Some(point)) => format!(
                "is unsettled, and counted as {life}: whoever plays {} first decides it",
                self.names.of(point)
            ),
            _ if verdict.is_unsettled() => {
                format!("is unsettled, and counted as {life}: the next move decides it")
            }
            (Reason::Guessed, _) if is_in_territory => format!(
                "is {life}: it stands in {}'s territory, and seems unable to live there (a judgement)",
                color.opponent()
            ),
            (Reason::Guessed, _) => format!("is probably {life} (a judgement)"),
            (reason, _) => format!("is {life}: it {reason} ({})", verdict.certainty()),
        };
        Some(format!("  {color} {noun} {} {fate}", self.names.list(stones)))
    }

    /// Who is ahead by the estimate, and by about how much.
    pub fn lead(&self) -> String {
        let margin = self.total(Color::Black) - self.total(Color::White);
        match go_core::Rules::CLASSIC.outcome(margin).winner() {
            Some(leader) => format!("Estimate: {leader} is ahead by about {}.", margin.abs()),
            None => "Estimate: the game is about even.".to_owned(),
        }
    }

    fn total(&self, color: Color) -> Score {
        self.lines(color).map(|(_, points)| points).sum()
    }

    /// An estimate is not good to a fraction of a point, so only the komi keeps its own.
    fn lines(&self, color: Color) -> impl Iterator<Item = (Term, Score)> {
        self.scoring.lines(color).map(|(term, points)| match term {
            Term::Territory | Term::DeadStones | Term::LivingStones => {
                (term, Score::from_points((points.hundredths() + 50).div_euclid(100)))
            }
            _ => (term, points),
        })
    }
}
