//! The syntax of one game tree: parentheses and the nodes between them.

use super::lookahead::{opens_header, property_at};
use super::nodes::{Nodes, Place, lone_move};
use crate::property::{is_space, skip_space, skip_while};
use crate::record::{Content, NodeId, Tree};
use crate::text::{Fault, MAX_GAME_NODES, MAX_LINE_NODES, ReadErrorKind, WarningKind};

/// Room for a game of ordinary length, at about six bytes a node.
const USUAL_NODES: usize = 360;
/// No position takes more nodes to set up.
const OPENING_NODES: usize = 8;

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

pub(super) struct Parser<'a, 'f> {
    pub(super) nodes: Nodes<'a, 'f>,
    pub(super) tree: Tree,
    tip: Tip,
    after: After,
    /// Where each open variation branched off. The game's own parenthesis is not among them.
    forks: Vec<Tip>,
    /// Whether no variation has closed yet.
    is_main_line: bool,
    /// A parent, and a child that came after its variations. The child leads if moves follow.
    latecomer: Option<(NodeId, NodeId)>,
    diagrams: Vec<NodeId>,
    splits_at_headers: bool,
    /// Whether it took what looks like another game for a variation, and has not come to its own end.
    pub(super) has_swallowed_a_game: bool,
}

impl<'a, 'f> Parser<'a, 'f> {
    pub(super) fn new(nodes: Nodes<'a, 'f>, splits_at_headers: bool) -> Self {
        Self {
            tree: Tree::with_capacity(USUAL_NODES.min(nodes.scanner.text.len() / 5 + 1)),
            nodes,
            tip: Tip { node: NodeId::ROOT, length: 0 },
            after: After::Node,
            forks: Vec::new(),
            is_main_line: true,
            latecomer: None,
            diagrams: Vec::new(),
            splits_at_headers,
            has_swallowed_a_game: false,
        }
    }

    /// How many parentheses are open, after a fault.
    pub(super) const fn depth(&self) -> usize {
        self.forks.len() + 1
    }

    pub(super) fn parse(&mut self) -> Result<(), Fault> {
        let (text, start) = (self.nodes.scanner.text, self.nodes.scanner.at);
        let is_fragment = !text[start..].starts_with('(');
        self.nodes.scanner.at += usize::from(!is_fragment);
        let is_closed = self.parse_nodes()?;
        self.has_swallowed_a_game &= !is_closed;
        if is_fragment {
            self.warn(WarningKind::UnbalancedParenthesis, start, "supplied the opening \"(\"");
        } else if !is_closed {
            let end = text[..self.nodes.scanner.at].trim_end().len();
            self.warn(WarningKind::UnbalancedParenthesis, end, "supplied the closing \")\"");
        }
        self.settle_latecomer(false);
        self.diagrams.drain(..).for_each(|diagram| self.tree.attach_last(NodeId::ROOT, diagram));
        Ok(())
    }

    fn warn(&mut self, kind: WarningKind, offset: usize, message: &str) {
        self.nodes.scanner.warn(kind, offset, message);
    }

    /// Reads to the end of the game, and says whether that was its `)`.
    fn parse_nodes(&mut self) -> Result<bool, Fault> {
        let bytes = self.nodes.scanner.text.as_bytes();
        loop {
            let at = skip_space(bytes, self.nodes.scanner.at);
            self.nodes.scanner.at = at;
            if self.tree.ids().len() > MAX_GAME_NODES {
                let message = format!("the game is over the limit of {MAX_GAME_NODES} nodes");
                return Err(Fault::new(ReadErrorKind::Limit, at, message));
            }
            match bytes.get(at) {
                None => return Ok(false),
                Some(b';') if self.add_lone_moves(bytes, at) => {}
                Some(b';') => self.parse_node(at + 1)?,
                Some(b'(') if self.splits_at_headers && opens_header(bytes, at) => {
                    return Ok(false);
                }
                Some(b'(') if self.forks.len() == MAX_LINE_NODES => {
                    return Err(Fault::line_too_long(at));
                }
                Some(b'(') => {
                    self.has_swallowed_a_game |= opens_header(bytes, at);
                    self.forks.push(self.tip);
                    (self.after, self.nodes.scanner.at) = (After::Opening, at + 1);
                }
                Some(b')') if self.close_variation(bytes, at) => {}
                Some(b')') => return Ok(true),
                Some(_) if property_at(bytes, at).is_some() => self.parse_bare_node(bytes, at)?,
                Some(_) => self.nodes.scanner.skip_stray_text(),
            }
        }
    }

    /// Says whether the game goes on.
    fn close_variation(&mut self, bytes: &[u8], close: usize) -> bool {
        (self.nodes.scanner.at, self.is_main_line) = (close + 1, false);
        self.settle_latecomer(false);
        if std::mem::replace(&mut self.after, After::Closing) == After::Opening {
            self.warn(WarningKind::UnbalancedParenthesis, close, "skipped an empty variation");
        }
        if let Some(fork) = self.forks.pop() {
            self.tip = fork;
            return true;
        }
        let next = skip_while(bytes, close, |byte| byte == b')' || is_space(byte));
        let goes_on = bytes.get(next) == Some(&b';')
            && property_at(bytes, skip_space(bytes, next + 1)).is_some();
        if goes_on {
            self.warn(WarningKind::UnbalancedParenthesis, close, "skipped a \")\" in mid-game");
            self.nodes.scanner.at = next;
        }
        goes_on
    }

    /// A node with no `;`.
    fn parse_bare_node(&mut self, bytes: &[u8], start: usize) -> Result<(), Fault> {
        if self.after != After::Opening
            || !matches!(bytes[start..], [b'R', b'N', b'[', ..] | [b'P', b'T', b'[', ..])
        {
            self.warn(WarningKind::MissingSemicolon, start, "supplied the \";\" of a node");
            return self.parse_node(start);
        }
        let message = "made a reference diagram a variation from the first move";
        self.warn(WarningKind::ReferenceDiagram, start, message);
        let place = Place {
            id: self.tree.next_id(),
            is_root: false,
            is_main_line: false,
            is_opening: false,
        };
        let mut contents = self.nodes.mended(place)?.into_iter();
        let node = self.tree.add_detached(contents.next().unwrap_or_default());
        self.diagrams.push(node);
        (self.tip, self.after) = (Tip { node, length: 2 }, After::Node);
        contents.try_for_each(|content| self.add(content, start))
    }

    /// Carries the line on through nodes that hold only a move, which is most of a game. Says whether
    /// there was one.
    #[inline]
    fn add_lone_moves(&mut self, bytes: &[u8], start: usize) -> bool {
        if self.after != After::Node || self.latecomer.is_some() || self.tip.length == 0 {
            return false;
        }
        let (mut tip, mut at) = (self.tip, start);
        while (tip.length as usize) < MAX_LINE_NODES
            && bytes[at] == b';'
            && let Some((summary, end)) = lone_move(bytes, at + 1)
        {
            let node = self.tree.add_only_child(tip.node, at + 1, summary);
            (tip, at) = (Tip { node, length: tip.length + 1 }, end);
        }
        (self.tip, self.nodes.scanner.at) = (tip, at);
        at > start
    }

    fn parse_node(&mut self, start: usize) -> Result<(), Fault> {
        let (is_root, tree) = (self.tip.length == 0, &self.tree);
        self.nodes.scanner.at = start;
        if let Some(content) = self.nodes.plain(is_root) {
            return self.add(content, start);
        }
        let is_opening = tree.ids().len() <= OPENING_NODES
            && tree.ids().all(|id| tree.summary(id).play().is_none());
        let id = if is_root { NodeId::ROOT } else { tree.next_id() };
        let place = Place { id, is_root, is_main_line: self.is_main_line, is_opening };
        self.nodes.mended(place)?.into_iter().try_for_each(|content| self.add(content, start))
    }

    fn add(&mut self, content: Content, start: usize) -> Result<(), Fault> {
        let Tip { node: parent, length } = self.tip;
        if length == 0 {
            self.tree.set_content(NodeId::ROOT, content);
            self.tip.length = 1;
            return Ok(());
        }
        if length as usize == MAX_LINE_NODES {
            return Err(Fault::line_too_long(start));
        }
        let node = self.tree.add_detached(content);
        if self.after == After::Closing && self.tree.last_child(parent).is_some() {
            self.warn(WarningKind::MisplacedVariation, start, "the line goes on after a variation");
            self.latecomer = Some((parent, node));
        } else {
            self.tree.attach_last(parent, node);
        }
        if self.tree.summary(node).play().is_some() {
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
