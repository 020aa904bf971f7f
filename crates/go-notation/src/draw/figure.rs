use std::borrow::Cow;
use std::collections::{BTreeMap, BTreeSet};

use go_core::{Board, Color, Game, Move, Point, PointSet, Size, Step};

use super::mark::{Mark, Overlay, Stroke, Symbol};
use super::window::Window;
use crate::text::non_blank;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct NumberedMove {
    pub(super) number: usize,
    pub(super) color: Color,
    pub(super) play: Move,
}

impl NumberedMove {
    /// Whether the other player has the next number.
    pub(super) fn is_followed_by(self, next: Self) -> bool {
        next.color != self.color && next.number == self.number + 1
    }
}

/// A board to be drawn, with marks, numbered moves, a title and notes.
///
/// Every text in it stays text in every format: see [`printable`](super::printable).
#[derive(Clone, Debug)]
pub struct Figure {
    /// The stones before the numbered moves.
    pub(super) board: Board,
    pub(super) moves: Vec<NumberedMove>,
    pub(super) overlays: BTreeMap<Point, Overlay>,
    pub(super) strokes: BTreeSet<Stroke>,
    pub(super) dimmed: PointSet,
    pub(super) selected: PointSet,
    pub(super) window: Window,
    /// The part that the record asks to be shown, until the figure is cropped.
    pub(super) view: Option<Window>,
    /// Whether the caption says which moves these are, before the title.
    pub(super) names_moves: bool,
    pub(super) title: Option<String>,
    pub(super) notes: Vec<String>,
}

impl Figure {
    /// The stones alone.
    pub fn new(board: &Board) -> Self {
        Self {
            board: board.clone(),
            moves: Vec::new(),
            overlays: BTreeMap::new(),
            strokes: BTreeSet::new(),
            dimmed: PointSet::new(),
            selected: PointSet::new(),
            window: Window::whole(board.size()),
            view: None,
            names_moves: false,
            title: None,
            notes: Vec::new(),
        }
    }

    /// A game as it stands, with its last move, the stones that this captured, and the ko.
    pub fn of_game(game: &Game) -> Self {
        let mut figure = Self::new(game.board());
        let last = game
            .steps()
            .rfind(|step| !matches!(step, Step::Finish(_) | Step::Resume | Step::ResumeAs(_)));
        if let Some(Step::Move(_, Move::Place(point)) | Step::Forced(_, Move::Place(point))) = last
            && let Some(before) = game.board_after(game.move_count() - 1)
        {
            figure.mark([point], Mark::LastMove);
            figure.mark(game.board().empty_points() - before.empty_points(), Mark::Captured);
        }
        figure.mark(game.position().ko(), Mark::Ko);
        figure
    }

    /// A figure as in books: the board before move `first`, and on it every later move with its
    /// number. Captured stones stay, and a move on a used point gets a note such as "47 at 43".
    pub fn numbered(game: &Game, first: usize) -> Self {
        let earlier = first.saturating_sub(1);
        let mut figure = Self::new(game.board_after(earlier).as_ref().unwrap_or(game.board()));
        // From the end, so that cutting a long game into figures takes linear time.
        let moves = (earlier + 1..=game.move_count()).rev().zip(game.moves().rev());
        figure.moves =
            moves.map(|(number, (color, play))| NumberedMove { number, color, play }).collect();
        figure.moves.reverse();

        // Stones that were set up between the moves have no number, but belong in the picture.
        for point in figure.board.empty_points() - game.board().empty_points() - figure.played() {
            _ = figure.board.set(point, game.board().get(point));
        }
        figure
    }

    /// A board, and on it a line of play that is numbered from 1.
    pub fn of_line(board: &Board, line: impl IntoIterator<Item = (Color, Move)>) -> Self {
        let moves =
            (1..).zip(line).map(|(number, (color, play))| NumberedMove { number, color, play });
        Self { moves: moves.collect(), ..Self::new(board) }
    }

    /// Puts a mark on each of the points that is on the board. A point shows one shape at most, so
    /// a later one replaces an earlier.
    pub fn mark(&mut self, points: impl IntoIterator<Item = Point>, mark: Mark) -> &mut Self {
        let size = self.size();
        for point in points.into_iter().filter(|&point| size.contains(point)) {
            let overlay = self.overlays.entry(point).or_default();
            match &mark {
                Mark::Circle => overlay.symbol = Some(Symbol::Circle),
                Mark::Square => overlay.symbol = Some(Symbol::Square),
                Mark::Triangle => overlay.symbol = Some(Symbol::Triangle),
                Mark::Cross => overlay.symbol = Some(Symbol::Cross),
                Mark::LastMove => overlay.symbol = Some(Symbol::LastMove),
                Mark::Ko => overlay.symbol = Some(Symbol::Ko),
                Mark::Captured => overlay.symbol = Some(Symbol::Captured),
                Mark::Label(text) => overlay.label = non_blank(text),
                Mark::Dead => overlay.is_dead = true,
                Mark::Territory(owner) => overlay.territory = Some(*owner),
                Mark::Shade(owner, percent) => overlay.shade = Some((*owner, (*percent).min(100))),
            }
        }
        self
    }

    /// Sets the line above the board.
    pub fn set_title(&mut self, title: &str) -> &mut Self {
        self.title = non_blank(title);
        self
    }

    /// Adds a line below the board.
    pub fn add_note(&mut self, note: &str) -> &mut Self {
        self.notes.extend(non_blank(note));
        self
    }

    /// Shows only the rectangle with these opposite corners.
    pub fn crop(&mut self, corner: Point, opposite: Point) -> &mut Self {
        self.show(Window::between(corner, opposite, self.size()))
    }

    /// Shows only these points and a margin. An edge that is close by is taken in.
    pub fn crop_around(&mut self, points: &PointSet) -> &mut Self {
        self.show(Window::around(&(points & self.size().points()), self.size()))
    }

    /// Shows only the view, if the figure has been [annotated](Figure::annotate) with one. Otherwise,
    /// the numbered moves or, if there are none, the stones; and any marks, and a margin.
    pub fn crop_to_fit(&mut self) -> &mut Self {
        match self.view.take() {
            Some(view) => self.show(view),
            None => self.crop_around(&self.points_in_use()),
        }
    }

    fn show(&mut self, window: Window) -> &mut Self {
        (self.window, self.view) = (window, None);
        self
    }

    /// The figure as a format draws it that need not read back.
    pub(super) fn in_view(&self) -> Cow<'_, Self> {
        let mut figure = Cow::Borrowed(self);
        if self.view.is_some() {
            figure.to_mut().crop_to_fit();
        }
        figure
    }

    fn played(&self) -> PointSet {
        self.moves.iter().filter_map(|numbered| numbered.play.point()).collect()
    }

    pub(super) fn points_in_use(&self) -> PointSet {
        let mut points = self.played();
        if points.is_empty() {
            points = self.size().points() - self.board.empty_points();
        }
        points.extend(self.overlays.keys().copied());
        points.extend(self.strokes.iter().flat_map(|stroke| [stroke.from, stroke.to]));
        points | &self.selected
    }

    /// The line above the board.
    pub(super) fn caption(&self) -> Option<String> {
        let moves = match self.moves[..] {
            [only] if self.names_moves => format!("Move {}", only.number),
            [first, .., last] if self.names_moves => {
                format!("Moves {} to {}", first.number, last.number)
            }
            _ => return self.title.clone(),
        };
        Some(self.title.iter().fold(moves, |moves, title| format!("{moves}. {title}")))
    }

    pub(super) fn size(&self) -> Size {
        self.board.size()
    }
}
