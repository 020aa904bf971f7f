//! Small black groups behind a safe white wall.

use go_core::{Board, Color, Point, PointSet};
use rand::{Rng, SeedableRng};
use rand_pcg::Pcg32;

/// White's wall has two eyes. The fight is on the empty points to its left.
const WALLS: [&str; 3] = [
    ". . . . . O . O
     . . . . . O O O
     . . . . . O . O
     O O O O O O O O",
    "O . . . . . . O . O
     O . . . . . . O O O
     O O . . . . O O . O
     O O O O O O O O O O",
    ". . . . O . O
     . . . . O O O
     . . . . O . O
     . . . . O O O
     O O O O O O O",
];

pub(crate) struct Shape {
    pub(crate) board: Board,
    pub(crate) area: PointSet,
    /// A stone of Black's one largest chain.
    pub(crate) target: Point,
}

/// Black stones that tend to run along the wall, with a few white ones and up to seven empty points.
pub(crate) fn shapes(seed: u64) -> impl Iterator<Item = Shape> {
    let mut random = Pcg32::seed_from_u64(seed);
    let try_one = move || {
        let mut board: Board = WALLS[random.random_range(0..WALLS.len())].parse().unwrap();
        let area = board.empty_points().regions().max_by_key(PointSet::len).unwrap();
        let beside_wall = board.size().surroundings(board.stones(Color::White));
        for point in &area {
            let (black, white) = if beside_wall.contains(point) { (80, 88) } else { (15, 35) };
            let roll = random.random_range(0..100);
            let stone =
                (roll < white).then_some(if roll < black { Color::Black } else { Color::White });
            board.set(point, stone).unwrap();
        }
        let mut chains: Vec<PointSet> = board.stones(Color::Black).regions().collect();
        chains.sort_by_key(PointSet::len);
        let main = chains.pop()?;
        let is_fit = board.chains().all(|chain| chain.liberty_count() > 0)
            && chains.iter().all(|chain| chain.len() < main.len())
            && (&area - &main).len() <= 9
            && (&area & board.empty_points()).len() <= 7;
        is_fit.then(|| Shape { target: main.first().unwrap(), board, area })
    };
    std::iter::repeat_with(try_one).flatten()
}

/// Every way to put white stones into a five-point eye that is bent round the corner.
pub(crate) fn corner_eyes() -> impl Iterator<Item = Shape> {
    let ways = [(0, 4), (2, 3)].into_iter().flat_map(|eye| (0..32).map(move |bits| (eye, bits)));
    ways.filter_map(|((wall, width), bits)| {
        let mut board: Board = WALLS[wall].parse().unwrap();
        let area = board.empty_points().regions().max_by_key(PointSet::len).unwrap();
        let is_in_eye = |point: &Point| {
            (point.row() == 0 && point.column() < width)
                || (point.column() == 0 && point.row() < 6 - width)
        };
        area.iter().for_each(|point| board.set(point, Some(Color::Black)).unwrap());
        for (bit, point) in area.iter().filter(is_in_eye).enumerate() {
            board.set(point, (bits >> bit & 1 == 1).then_some(Color::White)).unwrap();
        }
        let target = board.stones(Color::Black).first()?;
        let is_legal = board.chains().all(|chain| chain.liberty_count() > 0);
        is_legal.then_some(Shape { board, area, target })
    })
}
