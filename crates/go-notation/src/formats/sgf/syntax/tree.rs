//! The syntax of one game tree: parentheses and the nodes between them.

use super::lookahead::{end_of_tree, opens_header, property_at};
use super::node::Scanner;
use super::plain::{PlainScanner, Scanned, lone_move};
use super::property::{is_space, skip_space, skip_while};
use crate::formats::error::{Fault, ReadErrorKind};
use crate::limits::{MAX_GAME_NODES, MAX_LINE_NODES};
use crate::record::id::NodeId;
use crate::record::tree::Tree;
use crate::warning::{Findings, WarningKind};

/// Room for a game of ordinary length, at about six bytes a node.
const USUAL_NODES: usize = 360;
/// No position takes more nodes to set up.
const OPENING_NODES: usize = 8;

pub(crate) struct Ending {
    pub(crate) end: usize,
    pub(crate) tree: Result<Parsed, Fault>,
    /// Whether the tree never closed, and took what looks like another game for a variation.
    pub(crate) swallowed_a_game: bool,
}

/// A tree whose values are yet to be mended.
pub(crate) struct Parsed {
    pub(crate) tree: Tree,
    /// How many lines the board needs for the lists of points that were only measured.
    pub(crate) reach: usize,
    /// Whether the root held a move, which is now its first child.
    pub(crate) has_lifted_move: bool,
}

/// The last node of a line, and how many nodes the line has.
#[derive(Clone, Copy)]
struct Tip {
    node: NodeId,
    length: u32,
}

/// What came just before a node.
#[derive(Clone, Copy, PartialEq, Eq)]
enum After {
    Node,
    Opening,
    Closing,
}

pub(crate) struct Parser<'a> {
    text: &'a str,
    at: usize,
    plain: PlainScanner,
    scanner: Scanner<'a>,
    tree: Tree,
    tip: Tip,
    after: After,
    /// Where each open variation branched off. The game's own parenthesis is not among them.
    forks: Vec<Tip>,
    /// A parent, and a child that came after its variations. The child leads if moves follow.
    latecomer: Option<(NodeId, NodeId)>,
    diagrams: Vec<NodeId>,
    splits_at_headers: bool,
    has_inner_header: bool,
    has_lifted_move: bool,
}

impl<'a> Parser<'a> {
    pub(crate) fn new(
        text: &'a str,
        start: usize,
        splits_at_headers: bool,
        findings: &'a mut Findings,
    ) -> Self {
        Self {
            text,
            at: start,
            plain: PlainScanner::default(),
            scanner: Scanner::new(text, findings),
            tree: Tree::with_capacity(USUAL_NODES.min(text.len() / 5 + 1)),
            tip: Tip { node: NodeId::ROOT, length: 0 },
            after: After::Node,
            forks: Vec::new(),
            latecomer: None,
            diagrams: Vec::new(),
            splits_at_headers,
            has_inner_header: false,
            has_lifted_move: false,
        }
    }

    pub(crate) fn parse(mut self) -> Ending {
        let start = self.at;
        let is_fragment = !self.text[start..].starts_with('(');
        self.at += usize::from(!is_fragment);
        let outcome = self.parse_nodes();
        let swallowed_a_game = self.has_inner_header && !matches!(outcome, Ok(true));
        if let (Ok(_), Err(fault)) = (&outcome, self.require_few_nodes()) {
            return Ending { end: self.at, tree: Err(fault), swallowed_a_game };
        }
        match outcome {
            Err(fault) => {
                let end = end_of_tree(self.text.as_bytes(), self.at, self.forks.len() + 1);
                return Ending { end, tree: Err(fault), swallowed_a_game };
            }
            Ok(_) if is_fragment => {
                self.warn(WarningKind::UnbalancedParenthesis, start, "supplied the opening \"(\"");
            }
            Ok(false) => {
                let end = self.text[..self.at].trim_end().len();
                self.warn(WarningKind::UnbalancedParenthesis, end, "supplied the closing \")\"");
            }
            Ok(true) => {}
        }
        self.settle_latecomer(false);
        for diagram in self.diagrams {
            self.tree.attach_last(NodeId::ROOT, diagram);
        }
        let parsed = Parsed {
            tree: self.tree,
            reach: self.plain.reach.into(),
            has_lifted_move: self.has_lifted_move,
        };
        Ending { end: self.at, tree: Ok(parsed), swallowed_a_game }
    }

    fn warn(&mut self, kind: WarningKind, offset: usize, message: &str) {
        self.scanner.findings.add(kind, offset, message);
    }

    /// Reads to the end of the game, and says whether that was its `)`.
    fn parse_nodes(&mut self) -> Result<bool, Fault> {
        let bytes = self.text.as_bytes();
        loop {
            self.at = skip_space(bytes, self.at);
            match bytes.get(self.at) {
                None => return Ok(false),
                Some(b';') => self.parse_node(self.at + 1)?,
                Some(b'(') if self.splits_at_headers && opens_header(bytes, self.at) => {
                    return Ok(false);
                }
                Some(b'(') => self.open_variation()?,
                Some(b')') if self.close_variation() => {}
                Some(b')') => return Ok(true),
                Some(_) if property_at(bytes, self.at).is_some() => self.parse_bare_node()?,
                Some(_) => self.at = self.scanner.skip_stray_text(self.at),
            }
        }
    }

    fn open_variation(&mut self) -> Result<(), Fault> {
        if self.forks.len() == MAX_LINE_NODES {
            return Err(Fault::line_too_long(self.at));
        }
        self.require_few_nodes()?;
        self.has_inner_header |= opens_header(self.text.as_bytes(), self.at);
        self.forks.push(self.tip);
        self.after = After::Opening;
        self.at += 1;
        Ok(())
    }

    /// No line is long, so it is enough to ask where one opens and at the end.
    fn require_few_nodes(&self) -> Result<(), Fault> {
        if self.tree.ids().len() <= MAX_GAME_NODES {
            return Ok(());
        }
        let message = format!("the game is over the limit of {MAX_GAME_NODES} nodes");
        Err(Fault::new(ReadErrorKind::Limit, self.at, message))
    }

    /// Says whether the game goes on.
    fn close_variation(&mut self) -> bool {
        let (bytes, close) = (self.text.as_bytes(), self.at);
        self.at += 1;
        self.settle_latecomer(false);
        if std::mem::replace(&mut self.after, After::Closing) == After::Opening {
            self.warn(WarningKind::UnbalancedParenthesis, close, "skipped an empty variation");
        }
        if let Some(fork) = self.forks.pop() {
            self.tip = fork;
            return true;
        }
        let next = skip_while(bytes, self.at, |byte| byte == b')' || is_space(byte));
        let goes_on = bytes.get(next) == Some(&b';')
            && property_at(bytes, skip_space(bytes, next + 1)).is_some();
        if goes_on {
            self.warn(WarningKind::UnbalancedParenthesis, close, "skipped a \")\" in mid-game");
            self.at = next;
        }
        goes_on
    }

    /// A node with no `;`.
    fn parse_bare_node(&mut self) -> Result<(), Fault> {
        let start = self.at;
        let is_diagram = self.after == After::Opening
            && ["RN[", "PT["].iter().any(|name| self.text[start..].starts_with(name));
        if !is_diagram {
            self.warn(WarningKind::MissingSemicolon, start, "supplied the \";\" of a node");
            return self.parse_node(start);
        }
        let message = "made a reference diagram a variation from the first move";
        self.warn(WarningKind::ReferenceDiagram, start, message);
        let scan = self.scanner.scan(start, false, &mut self.tree.texts);
        let node = self.tree.add_detached(scan.node.text, scan.node.summary);
        self.diagrams.push(node);
        (self.at, self.tip, self.after) = (scan.end, Tip { node, length: 2 }, After::Node);
        Ok(())
    }

    #[inline(always)]
    fn parse_node(&mut self, start: usize) -> Result<(), Fault> {
        if self.after == After::Node && self.latecomer.is_none() && self.tip.length > 0 {
            let end = self.add_lone_moves(start);
            if end > start {
                self.at = end;
                return Ok(());
            }
        }
        self.parse_any_node(start)
    }

    /// Carries the line on through nodes that hold only a move, which is most of a game. Gives the
    /// end of the last, or `start` if there is none.
    #[inline]
    fn add_lone_moves(&mut self, start: usize) -> usize {
        let bytes = self.text.as_bytes();
        let (mut tip, mut next, mut reached) = (self.tip, start, start);
        while (tip.length as usize) < MAX_LINE_NODES
            && let Some((scanned, end)) = lone_move(bytes, next)
        {
            let node = self.tree.add_only_child(tip.node, scanned.text, scanned.summary);
            (tip, next, reached) = (Tip { node, length: tip.length + 1 }, end + 1, end);
            if bytes[end] != b';' {
                break;
            }
        }
        self.tip = tip;
        reached
    }

    #[inline(never)]
    fn parse_any_node(&mut self, start: usize) -> Result<(), Fault> {
        let is_root = self.tip.length == 0;
        let Some((node, end)) = self.plain.scan(self.text.as_bytes(), start, is_root) else {
            return self.parse_odd_node(start);
        };
        self.at = end;
        if is_root {
            self.set_root(node);
            return Ok(());
        }
        self.add(node, start)
    }

    fn set_root(&mut self, root: Scanned) {
        self.tree.set_read(NodeId::ROOT, root.text, root.summary);
        self.tip.length = 1;
    }

    #[cold]
    fn parse_odd_node(&mut self, mut start: usize) -> Result<(), Fault> {
        loop {
            let is_root = self.tip.length == 0;
            self.scanner.is_opening = self.tree.ids().len() <= OPENING_NODES
                && self.tree.ids().all(|id| self.tree.summary(id).play().is_none());
            let scan = self.scanner.scan(start, is_root, &mut self.tree.texts);
            self.at = scan.end;
            if is_root {
                self.set_root(scan.node);
                self.has_lifted_move = scan.root_move.is_some();
                scan.root_move.map_or(Ok(()), |node| self.add(node, start))?;
            } else {
                self.add(scan.node, start)?;
            }
            if !scan.is_split {
                return Ok(());
            }
            start = scan.end;
            self.warn(WarningKind::MisplacedMove, start, "gave a second move a node of its own");
        }
    }

    #[inline(always)]
    fn add(&mut self, scanned: Scanned, start: usize) -> Result<(), Fault> {
        let Tip { node: parent, length } = self.tip;
        if length as usize == MAX_LINE_NODES {
            return Err(Fault::line_too_long(start));
        }
        if self.after == After::Node && self.latecomer.is_none() {
            let node = self.tree.add_only_child(parent, scanned.text, scanned.summary);
            self.tip = Tip { node, length: length + 1 };
            return Ok(());
        }
        let node = self.tree.add_detached(scanned.text, scanned.summary);
        if self.after == After::Closing && self.tree.last_child(parent).is_some() {
            self.warn(WarningKind::MisplacedVariation, start, "the line goes on after a variation");
            self.latecomer = Some((parent, node));
        } else {
            self.tree.attach_last(parent, node);
        }
        if self.latecomer.is_some() && scanned.summary.play().is_some() {
            self.settle_latecomer(true);
        }
        (self.tip, self.after) = (Tip { node, length: length + 1 }, After::Node);
        Ok(())
    }

    fn settle_latecomer(&mut self, leads: bool) {
        match self.latecomer.take() {
            Some((parent, node)) if leads => self.tree.attach_first(parent, node),
            Some((parent, node)) => self.tree.attach_last(parent, node),
            None => {}
        }
    }
}
