use go_core::{Color, Point, Size};
use go_game_board::{Board, Vertex};

use super::{Replay, Search};

#[derive(Clone)]
pub struct GoGameBoard(Board);

impl GoGameBoard {
    #[inline]
    fn legal(&self) -> impl Iterator<Item = Vertex> {
        let player = self.0.act_player();
        let empty = (0..self.0.empty_vertex_count()).map(|index| self.0.empty_vertex(index));
        empty.filter(move |&vertex| self.0.is_legal(player, vertex))
    }
}

impl Replay for GoGameBoard {
    type Point = Vertex;

    fn new(size: Size) -> Self {
        Self(Board::with_size(size.width(), size.height()))
    }

    fn point(point: Point) -> Vertex {
        Vertex::from_coords(point.row() as isize, point.column() as isize)
    }

    #[inline]
    fn load(&mut self, source: &Self) {
        self.0.load(&source.0);
    }

    #[inline]
    fn try_play(&mut self, vertex: Vertex) -> bool {
        let player = self.0.act_player();
        let legal = self.0.is_legal(player, vertex);
        if legal {
            self.0.play_legal(player, vertex);
        }
        legal
    }

    fn stone(&self, vertex: Vertex) -> Option<Color> {
        match self.0.color_at(vertex) {
            go_game_board::Color::Black => Some(Color::Black),
            go_game_board::Color::White => Some(Color::White),
            _ => None,
        }
    }
}

impl Search for GoGameBoard {
    fn pass(&mut self) {
        self.0.play_legal(self.0.act_player(), Vertex::pass());
    }

    #[inline]
    fn list_legal(&self, vertices: &mut Vec<Vertex>) {
        vertices.extend(self.legal());
    }

    #[inline]
    fn count_legal(&self) -> usize {
        self.legal().count()
    }

    #[inline]
    fn is_own_eye(&self, vertex: Vertex) -> bool {
        self.0.hash3x3_at(vertex).is_eyelike(self.0.act_player())
    }

    #[inline]
    fn try_play_freeing(&mut self, vertex: Vertex, freed: &mut Vec<Vertex>) -> bool {
        // Captured points join the end of the board's own list of empty ones.
        let still_empty = self.0.empty_vertex_count() - 1;
        let played = self.try_play(vertex);
        if played && self.0.empty_vertex_count() > still_empty {
            let first = freed.len();
            let captured = still_empty..self.0.empty_vertex_count();
            freed.extend(captured.map(|index| self.0.empty_vertex(index)));
            freed[first..].sort_unstable_by_key(|&vertex| usize::from(vertex));
        }
        played
    }
}
