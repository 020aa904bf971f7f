//! What a record says about a game as a whole.

use std::borrow::Cow;

use go_core::{Color, Outcome, Rules, Score, WinBy};

use super::data::Record;
use super::id::NodeId;
use super::node::Node;
use crate::coordinates::by_color;
use crate::property::{NAME, Property, RANK, RULE_CHOICES, simple_text};
use crate::values::{RuleSet, StatedRules, parse_result_in_points, with_choice};

/// The players, rules, komi and result of one line of a record, from [`Node::info`].
///
/// Games that were merged into one tree keep their information where they part. A variation that
/// has none of its own belongs to the main line's game. Each item is taken from the first node of
/// the line that has it; a blank one counts as missing. Texts are on one line, but may hold any other
/// character.
///
/// ```
/// use go_notation::Record;
///
/// let record: Record = "(;RU[AGA];B[pd](;KM[0.5]W[dd])(;KM[7.5]W[dp]))".parse()?;
/// let second = record.line(&["2:2".parse()?])?.end().info();
/// assert_eq!((record.komi(), second.komi()), (Some("0.5".parse()?), Some("7.5".parse()?)));
/// assert_eq!(second.rules(), Some(go_core::Rules::AGA));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct GameInfo<'a> {
    root: Node<'a>,
    /// The nodes below the root that hold information, in the order of the line.
    later: Vec<Node<'a>>,
}

impl<'a> Node<'a> {
    /// The information of the game that passes through here and then takes each first child.
    pub fn info(self) -> GameInfo<'a> {
        let (root, mut later) = (self.record().root(), Vec::new());
        if self.record().tree.has_late_info() {
            let mut is_own_game = false;
            for node in self.line_end().upward().filter(|&node| node != root) {
                later.extend(node.has_info().then_some(node));
                is_own_game |= node.opens_variation() && !later.is_empty();
            }
            later.reverse();
            if !is_own_game {
                later = root.onward().skip(1).filter(|node| node.has_info()).collect();
            }
        }
        GameInfo { root, later }
    }
}

impl<'a> GameInfo<'a> {
    /// The komi in points. `None` if the record states none, or only a server's placeholder.
    #[doc(alias = "fora")]
    pub fn komi(&self) -> Option<Score> {
        self.text("KM")?.parse().ok()
    }

    /// The rules with all their choices, if they are understood.
    pub fn rules(&self) -> Option<Rules> {
        let (holder, name) = self.find("RU")?;
        let named = StatedRules::parse(&name)?.rules;
        let amendment = holder.property(RULE_CHOICES).and_then(|choices| choices.pairs().next());
        // An editor that renames the rules leaves the choices behind.
        let choices = amendment
            .filter(|(amended, _)| *amended == name)
            .and_then(|(_, choices)| choices)
            .unwrap_or_default();
        let choices = choices.split(',').filter_map(|choice| choice.split_once('='));
        Some(choices.fold(named, |rules, (choice, value)| {
            with_choice(rules, choice, value).unwrap_or(rules)
        }))
    }

    /// The rule set that is named, or the nearest where the rules are spelt out.
    pub fn rule_set(&self) -> Option<RuleSet> {
        StatedRules::parse(&self.text("RU")?).map(StatedRules::rule_set)
    }

    /// The handicap as declared. The stones themselves are setup or moves.
    pub fn handicap(&self) -> Option<usize> {
        self.text("HA")?.parse().ok()
    }

    /// The result, if it is known and understood. A win by 0 has no margin, unless it is Black's
    /// under rules that give Black a tie.
    pub fn result(&self) -> Option<Outcome> {
        let wins_ties =
            |winner| winner == Color::Black && self.rules().is_some_and(Rules::black_wins_ties);
        Some(match parse_result_in_points(&self.result_text()?)? {
            Outcome::Win(winner, WinBy::Points(Score::ZERO)) if !wins_ties(winner) => {
                Outcome::Win(winner, WinBy::Unspecified)
            }
            outcome => outcome,
        })
    }

    /// The result as it is written.
    pub fn result_text(&self) -> Option<Cow<'a, str>> {
        self.text("RE")
    }

    /// A player's name.
    pub fn player_name(&self, color: Color) -> Option<Cow<'a, str>> {
        self.text(by_color(color, NAME))
    }

    /// A player's rank, as it is written.
    pub fn player_rank(&self, color: Color) -> Option<Cow<'a, str>> {
        self.text(by_color(color, RANK))
    }

    /// The date, as it is written.
    pub fn date(&self) -> Option<Cow<'a, str>> {
        self.text("DT")
    }

    /// The tournament or other event.
    pub fn event(&self) -> Option<Cow<'a, str>> {
        self.text("EV")
    }

    /// The year that the date starts with.
    pub(crate) fn year(&self) -> Option<u16> {
        let date = self.date()?;
        let digits = date.split(|between: char| !between.is_ascii_digit()).next()?;
        digits.get(..4)?.parse().ok().filter(|&year| year > 0)
    }

    pub(crate) fn text(&self, name: &str) -> Option<Cow<'a, str>> {
        self.find(name).map(|(_, text)| text)
    }

    pub(crate) fn find(&self, name: &str) -> Option<(Node<'a>, Cow<'a, str>)> {
        self.holders().find_map(|node| {
            let text = simple_text(node.property(name).map(Property::value)?);
            (!text.is_empty()).then_some((node, text))
        })
    }

    pub(crate) fn holders(&self) -> impl Iterator<Item = Node<'a>> {
        std::iter::once(self.root).chain(self.later.iter().copied())
    }

    /// Where a new item belongs: in the root, unless other games share that.
    pub(crate) fn home(&self) -> Node<'a> {
        let last = self.later.last().into_iter().flat_map(|last| last.upward());
        let is_below_a_fork = last.skip(1).any(Node::is_fork);
        self.later.last().copied().filter(|_| is_below_a_fork).unwrap_or(self.root)
    }
}

impl Record {
    /// The information of the main line's game. [`Node::info`] gives that of any line.
    pub fn info(&self) -> GameInfo<'_> {
        self.root().info()
    }

    /// The main line's [komi](GameInfo::komi).
    #[doc(alias = "fora")]
    pub fn komi(&self) -> Option<Score> {
        self.info().komi()
    }

    /// The main line's [result](GameInfo::result).
    pub fn result(&self) -> Option<Outcome> {
        self.info().result()
    }

    /// The [name](GameInfo::player_name) of one of the main line's players.
    pub fn player_name(&self, color: Color) -> Option<Cow<'_, str>> {
        self.info().player_name(color)
    }

    pub(crate) fn find_info(&self, name: &str) -> Option<(NodeId, Cow<'_, str>)> {
        self.root().info().find(name).map(|(node, text)| (node.id(), text))
    }
}
