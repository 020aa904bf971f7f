use go_core::{Color, Game, PointSet};

use super::captures::removed_by_last_move;
use super::choices::Choices;
use super::lenient::{set_up, turn_at, unexcused};
use super::options::{Provenance, ReplayOptions};
use super::terms::{Terms, has_several_games};
use super::violation::Violation;
use super::way::last_shared;
use crate::record::{Branch, Node, Record};
use crate::values::RuleSet;

/// A cursor over a [`Record`], with the [`Game`] as it stands at the cursor's node.
///
/// Four things that strict play forbids are never errors in a record: two moves in a row by one
/// colour, play after two passes, a long cycle under the Chinese rules or rules made from them, and a
/// move that SGF's `KO` says to play all the same.
///
/// On a branch with [game information](Node::info) of its own, that game's rules and komi hold.
/// Black stones that stand alone before White opens are a handicap, unless `HA` says otherwise.
///
/// ```
/// use go_core::Color;
/// use go_notation::{Record, Replay, ReplayOptions};
///
/// let record: Record = "(;SZ[9];B[ba];W[aa];B[ab];W[aa])".parse()?;
/// let mut replay = Replay::new(&record, &ReplayOptions::new());
///
/// let refused = replay.go_to_end().unwrap_err();
/// assert_eq!((refused.move_number(), refused.code()), (4, "suicide"));
/// assert_eq!(replay.game().prisoners_taken_by(Color::Black), 1);
///
/// replay.back();
/// assert_eq!(replay.game().prisoners_taken_by(Color::Black), 0);
/// # Ok::<(), go_notation::ReadError>(())
/// ```
#[derive(Clone, Debug)]
pub struct Replay<'a> {
    pub(super) node: Node<'a>,
    game: Game,
    options: ReplayOptions,
    terms: Terms,
    /// Whether the lines of the record may differ in their terms.
    pub(super) has_several_games: bool,
    /// For each node entered since the root, how many steps the game had before it.
    steps_before: Vec<usize>,
    choices: Choices,
    pub(super) forced: Vec<Violation>,
}

impl<'a> Replay<'a> {
    /// A cursor on the root, with the root's setup on the board.
    pub fn new(record: &'a Record, options: &ReplayOptions) -> Self {
        let terms = Terms::of(record.root(), options);
        Self::under(terms, record, options, has_several_games(record))
    }

    fn under(
        terms: Terms,
        record: &'a Record,
        options: &ReplayOptions,
        has_several_games: bool,
    ) -> Self {
        let root = record.root();
        let start = record.root_position(|board| {
            let has_handicap_stones = terms.handicap > 0 && !board.stones(Color::Black).is_empty();
            turn_at(root).unwrap_or(if has_handicap_stones { Color::White } else { Color::Black })
        });
        let mut game = Game::from_position(start, terms.rules);
        game.set_komi(terms.komi);
        game.set_handicap(terms.handicap);
        Self {
            node: root,
            game,
            options: options.clone(),
            terms,
            has_several_games,
            steps_before: Vec::with_capacity(record.tree.ids().len().min(record.size().area())),
            choices: Choices::default(),
            forced: Vec::new(),
        }
    }

    /// The node that the cursor is on.
    pub const fn node(&self) -> Node<'a> {
        self.node
    }

    /// The game up to and including that node. The record's result is not applied to it.
    pub const fn game(&self) -> &Game {
        &self.game
    }

    /// The game, to play on.
    pub fn into_game(self) -> Game {
        self.game
    }

    /// The name of the game's rules, or of the [nearest](RuleSet::nearest) where they have none.
    pub fn rule_set(&self) -> RuleSet {
        self.options
            .rules
            .map(|stated| stated.rule_set())
            .or_else(|| self.node.info().rule_set())
            .unwrap_or_default()
    }

    /// Whether the game's rules were overridden, stated or assumed.
    pub const fn rules_provenance(&self) -> Provenance {
        self.terms.rules_provenance
    }

    /// Whether the game's komi was overridden, stated or assumed.
    pub const fn komi_provenance(&self) -> Provenance {
        self.terms.komi_provenance
    }

    /// The illegal moves that were forced on the way from the root to here.
    pub fn forced_moves(&self) -> &[Violation] {
        &self.forced
    }

    /// The fewest choices for which [`Record::line`] passes through here.
    pub fn branches(&self) -> impl Iterator<Item = Branch> {
        self.choices.needed()
    }

    /// The stones that this node's move took off the board, by capture or by suicide.
    pub fn captured(&self) -> PointSet {
        self.node.play().map(|_| removed_by_last_move(&self.game)).unwrap_or_default()
    }

    /// Goes to the first child. `false` at the end of the line.
    ///
    /// # Errors
    /// If the move there is refused. The cursor stays where it is.
    #[inline]
    pub fn forward(&mut self) -> Result<bool, Violation> {
        let Some(child) = self.node.first_child() else { return Ok(false) };
        if self.has_several_games && self.node.is_fork() {
            self.take_terms_of(child)?;
        }
        self.enter(child, 1).map(|()| true)
    }

    /// Goes to the parent. `false` at the root.
    pub fn back(&mut self) -> bool {
        let (Some(parent), Some(steps)) = (self.node.parent(), self.steps_before.pop()) else {
            return false;
        };
        self.undo_to(steps);
        self.forced.pop_if(|violation| violation.node() == self.node.id());
        if parent.is_fork() {
            self.choices.pop();
        }
        self.node = parent;
        true
    }

    /// Follows first children to the end of the line.
    ///
    /// # Errors
    /// If a move is refused. The cursor stops just before it.
    pub fn go_to_end(&mut self) -> Result<(), Violation> {
        let _span = tracing::debug_span!("replay").entered();
        while self.forward()? {}
        Ok(())
    }

    /// Goes to any node by the shortest way, back and then forward. For a node of another record,
    /// it starts again on that record.
    ///
    /// # Errors
    /// If a move is refused. The cursor stops just before it.
    pub fn go_to(&mut self, target: Node<'a>) -> Result<(), Violation> {
        if !std::ptr::eq(target.record(), self.node.record()) {
            *self = Self::new(target.record(), &self.options);
        }
        self.adopt_terms_of(target);
        self.travel_to(target)
    }

    /// Stays on its node, under the terms of the game that passes through `ahead`.
    #[cold]
    pub(super) fn take_terms_of(&mut self, ahead: Node<'a>) -> Result<(), Violation> {
        let here = self.node;
        self.adopt_terms_of(ahead);
        self.travel_to(here)
    }

    /// Starts again from the root if another game's terms hold at this node.
    fn adopt_terms_of(&mut self, node: Node<'a>) {
        if self.has_several_games {
            let terms = Terms::of(node, &self.options);
            if terms != self.terms {
                *self = Self::under(terms, node.record(), &self.options, true);
            }
        }
    }

    fn travel_to(&mut self, target: Node<'a>) -> Result<(), Violation> {
        let fork = last_shared(self.node, target);
        // The variation last left, with its number. Counting on from it keeps a walk linear.
        let mut left = None;
        while self.node != fork {
            left = self.choices.last().map(|choice| (self.node, choice.variation));
            self.back();
        }
        let ahead: Vec<_> = target.upward().take_while(|&node| node != fork).collect();
        // A single step is too small to trace.
        let _span = (ahead.len() > 1).then(|| tracing::debug_span!("replay").entered());
        ahead.into_iter().rev().try_for_each(|node| {
            let number_from = |(elder, number): (Node<'a>, usize)| {
                let siblings = std::iter::successors(Some(elder), |node| node.next_sibling());
                siblings
                    .zip(number..)
                    .find_map(|(sibling, number)| (sibling == node).then_some(number))
            };
            let from_first = || number_from((self.node.first_child()?, 1));
            let variation = left.take().and_then(number_from).or_else(from_first);
            self.enter(node, variation.unwrap_or(1))
        })
    }

    /// Goes to a child of the present node, given its number among them.
    #[inline]
    pub(super) fn enter(&mut self, child: Node<'a>, variation: usize) -> Result<(), Violation> {
        let (steps, move_number) = (self.game.steps().len(), self.game.move_count() + 1);
        if child.has_setup() {
            set_up(&mut self.game, child);
        }
        if let Some((color, play)) = child.play()
            && let Err(rule) = self.game.play_as(color, play)
            && let Some(rule) = unexcused(&mut self.game, child, (color, play), rule)
        {
            let violation = Violation::new(child, move_number, (color, play), rule);
            if !self.options.force {
                self.undo_to(steps);
                return Err(violation);
            }
            self.game.force(color, play);
            self.forced.push(violation);
        }
        if self.node.is_fork() {
            self.choices.push(Branch { move_number, variation });
        }
        self.steps_before.push(steps);
        self.node = child;
        Ok(())
    }

    fn undo_to(&mut self, steps: usize) {
        while self.game.steps().len() > steps {
            self.game.undo();
        }
    }
}
