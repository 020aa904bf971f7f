//! Seeded random games, checked against a naive board and against themselves.

use std::collections::{BTreeSet, HashSet};

use crate::common::naive::Naive;
use crate::common::random::Random;
use go_core::{Board, Color, Game, IllegalMove, Point, PointSet, Position, Symmetry};

fn naive_copy(game: &Game) -> Naive {
    let stones = game.size().points().iter().map(|point| game.board().get(point)).collect();
    let history = vec![(stones, game.to_move())];
    Naive { width: game.size().width(), rules: game.rules(), history, taken_by: [0, 0] }
}

fn index(naive: &Naive, point: Point) -> usize {
    point.row() * naive.width + point.column()
}

fn indices(naive: &Naive, points: &PointSet) -> Vec<usize> {
    points.iter().map(|point| index(naive, point)).collect()
}

#[track_caller]
fn assert_same_chains(board: &Board, naive: &Naive) {
    let mut stones_seen = 0;
    for chain in board.chains() {
        let first = index(naive, chain.stones().first().unwrap());
        let (stones, liberties) = naive.chain(naive.stones(), first);
        assert_eq!(naive.stones()[first], Some(chain.color()));
        assert_eq!(indices(naive, &chain.stones()), stones, "\n{board:?}");
        assert_eq!(indices(naive, &chain.liberties()), liberties, "\n{board:?}");
        assert_eq!((chain.stone_count(), chain.liberty_count()), (stones.len(), liberties.len()));
        let mut touching =
            board.size().surroundings(&chain.stones()) & board.stones(chain.color().opponent());
        for neighbor in chain.neighbors() {
            assert!(touching.first().is_some_and(|point| neighbor.contains(point)));
            touching -= neighbor.stones();
        }
        assert!(touching.is_empty());
        let atari = chain.atari_point().map(|point| index(naive, point));
        assert_eq!(atari, liberties.first().copied().filter(|_| liberties.len() == 1));
        stones_seen += stones.len();
    }
    assert_eq!(stones_seen, naive.stones().iter().flatten().count());
}

fn steps_for(game: &Game) -> usize {
    if game.size().area() > 100 { 25 } else { 150 }
}

#[test]
fn legality_captures_and_liberties_match_a_naive_board() {
    let mut faults_met = BTreeSet::new();
    for case in 0..600 {
        let mut random = Random::new(case as u64);
        let mut game = random.start(case);
        let mut naive = naive_copy(&game);
        for _ in 0..steps_for(&game) {
            let legal = game.legal_points();
            for point in game.size().points() {
                let fault = naive.fault(index(&naive, point));
                assert_eq!(
                    game.preview(point).err().map(IllegalMove::code),
                    fault,
                    "{point} in {game:#?}"
                );
                assert_eq!(legal.contains(point), fault.is_none());
                assert_eq!(
                    game.position().is_legal(point),
                    matches!(fault, None | Some("superko"))
                );
                faults_met.extend(fault);
            }

            let (play, mut position) = (random.legal_move(&game), game.position().clone());
            let foreseen = game.preview(play);
            assert_eq!(position.play(play), foreseen);
            let effect = game.play(play).unwrap();
            assert_eq!((Ok(&effect), &position), (foreseen.as_ref(), game.position()));
            assert_eq!(effect.ko(), position.ko());

            let (captured, lost) = naive.play(play.point().map(|point| index(&naive, point)));
            assert_eq!(indices(&naive, effect.captured()), captured);
            assert_eq!(indices(&naive, effect.self_captured()), lost);
            assert_eq!(Color::ALL.map(|color| game.prisoners_taken_by(color)), naive.taken_by);
            assert_same_chains(game.board(), &naive);
            game.resume();
        }
    }
    assert_eq!(Vec::from_iter(faults_met), ["ko", "occupied", "suicide", "superko"]);
}

#[test]
fn undo_restores_everything_after_every_kind_of_step() {
    let state = |game: &Game| {
        let past = (game.move_count(), game.last_move(), game.repetitions());
        (game.position().clone(), game.status(), game.legal_points(), past)
    };
    for case in 0..300 {
        let mut random = Random::new(case as u64);
        let mut game = random.start(case);
        let (start, mut states) = (game.clone(), vec![]);
        for _ in 0..2 * steps_for(&game) {
            if random.below(4) == 0 && !states.is_empty() {
                let last = game.steps().next_back();
                assert_eq!(game.undo(), last);
                assert_eq!(Some(state(&game)), states.pop());
            } else {
                states.push(state(&game));
                random.any_step(&mut game);
            }
            assert_same_chains(game.board(), &naive_copy(&game));
            assert_eq!(game.last_move(), game.moves().next_back());
        }
        while game.undo().is_some() {
            assert_eq!(Some(state(&game)), states.pop());
        }
        assert_eq!((game, states.len()), (start, 0));
    }
}

#[test]
fn every_earlier_board_can_be_had_again() {
    for case in 0..60 {
        let mut random = Random::new(case as u64);
        let mut game = random.start(case);
        let mut boards = vec![game.board().clone()];
        for step in 0..300 {
            if step == 150 {
                // Back past a stored board, which must then be forgotten.
                (0..70).for_each(|_| _ = game.undo());
                boards.truncate(game.move_count());
                boards.push(game.board().clone());
            }
            random.any_step(&mut game);
            boards.truncate(game.move_count());
            boards.push(game.board().clone());
        }
        assert_eq!((0..).map_while(|moves| game.board_after(moves)).collect::<Vec<_>>(), boards);
    }
}

#[test]
fn a_refused_move_changes_nothing() {
    for case in 0..100 {
        let mut random = Random::new(case as u64);
        let mut game = random.start(case);
        for _ in 0..steps_for(&game) {
            random.any_step(&mut game);
            let (before, point) = (game.clone(), random.point(game.size()));
            if game.play(point).is_err() {
                assert_eq!((&game, game.position()), (&before, before.position()));
            }
        }
    }
}

#[test]
fn hashes_do_not_depend_on_the_path() {
    for case in 0..200 {
        let mut random = Random::new(case as u64);
        let mut game = random.start(case);
        for _ in 0..steps_for(&game) {
            let before = game.position().clone();
            random.any_step(&mut game);
            let (board, position) = (game.board(), game.position());
            let stones = game.size().points().into_iter().filter_map(|p| Some((p, board.get(p)?)));
            let rebuilt = Board::from_stones(game.size(), stones).unwrap();
            assert_eq!(rebuilt.zobrist_hash(), board.zobrist_hash());
            assert_eq!(
                before.board().zobrist_hash() == board.zobrist_hash(),
                before.board() == board
            );
            let without_ko = Position::from_board(rebuilt, game.to_move()).zobrist_hash();
            assert_eq!(without_ko == position.zobrist_hash(), position.ko().is_none());
        }
    }
}

#[test]
fn symmetries_and_the_color_swap_commute_with_play() {
    for case in 0..200 {
        let mut random = Random::new(case as u64);
        let mut game = random.start(case);
        for _ in 0..steps_for(&game).min(40) {
            let (before, play) = (game.position().clone(), random.legal_move(&game));
            game.play(play).unwrap();
            game.resume();

            let symmetry = Symmetry::ALL[random.below(8)];
            let mut turned = before.transformed(symmetry);
            turned.play(symmetry.map_move(play, game.size()).unwrap()).unwrap();
            assert_eq!(turned, game.position().transformed(symmetry));
            assert_eq!(&turned.transformed(symmetry.inverse()), game.position());
            assert_eq!(turned.canonical().0, game.position().canonical().0);
            let (canonical, to_canonical) = turned.board().canonical();
            assert_eq!(canonical, game.board().canonical().0);
            assert_eq!(canonical, turned.board().transformed(to_canonical));

            assert_eq!(turned.board().canonical_hash(), (canonical.zobrist_hash(), to_canonical));
            let (canonical, to_canonical) = turned.canonical();
            assert_eq!(turned.canonical_hash(), (canonical.zobrist_hash(), to_canonical));
            assert_eq!(canonical, game.position().transformed(symmetry.then(to_canonical)));

            let mut swapped = before.colors_swapped();
            swapped.play(play).unwrap();
            assert_eq!(swapped, game.position().colors_swapped());
        }
    }
}

#[test]
fn an_eye_is_what_its_definition_says() {
    for case in 0..300 {
        let game = Random::new(case as u64).start(case);
        let (board, size) = (game.board(), game.size());
        for (point, color) in size.points().iter().flat_map(|p| Color::ALL.map(|color| (p, color)))
        {
            let enemies = size.diagonals(point).filter(|&p| board.get(p) == Some(color.opponent()));
            let expected = board.get(point).is_none()
                && size.neighbors(point).all(|next| board.get(next) == Some(color))
                && enemies.count() <= usize::from(size.diagonals(point).count() == 4);
            assert_eq!(board.is_eye(point, color), expected, "{point} on\n{board:?}");
        }
    }
}

#[test]
fn boards_and_indices_read_back() {
    for case in 0..100 {
        let game = Random::new(case as u64).start(case);
        let (board, size) = (game.board(), game.size());
        assert_eq!(format!("{board:?}").parse().as_ref(), Ok(board));
        assert!((0..).map_while(|index| size.point_at(index)).eq(size.points()));
        assert!(size.points().iter().filter_map(|point| size.index_of(point)).eq(0..size.area()));
    }
}

#[test]
fn point_sets_behave_as_sorted_sets() {
    for case in 0..300 {
        let mut random = Random::new(case as u64);
        let size = random.start(case).size();
        let mut some_points = || -> BTreeSet<Point> {
            (0..random.below(size.area() + 1)).map(|_| random.point(size)).collect()
        };
        let (first, second) = (some_points(), some_points());
        let [ours, theirs] = [&first, &second].map(|set| PointSet::from_iter(set.iter().copied()));
        assert!((&ours | &theirs).into_iter().eq(&first | &second));
        assert!((&ours & &theirs).into_iter().eq(&first & &second));
        assert!((&ours - &theirs).into_iter().eq(&first - &second));
        assert_eq!(ours.is_subset(&theirs), first.is_subset(&second));
        assert_eq!(ours.is_disjoint(&theirs), first.is_disjoint(&second));
        assert_eq!(ours == theirs, first == second);
        assert_eq!((ours.len(), ours.is_empty()), (first.len(), first.is_empty()));
        assert!(ours.iter().step_by(7).eq(first.iter().copied().step_by(7)));

        let (mut edited, mut model) = (ours.clone(), first.clone());
        for &point in &second {
            assert_eq!(edited.insert(point), model.insert(point));
        }
        for &point in first.iter().chain(&second) {
            assert_eq!(edited.remove(point), model.remove(&point));
        }
        assert_eq!(HashSet::from([edited, PointSet::new()]).len(), 1);

        let mut list = Vec::from_iter(second.clone());
        ours.append_to(&mut list);
        assert!(list.iter().eq(second.iter().chain(&first)));

        let around = first.iter().flat_map(|&point| size.neighbors(point));
        assert_eq!(size.surroundings(&ours), around.collect::<PointSet>() - &ours);
        let board =
            Board::from_stones(size, ours.iter().map(|point| (point, Color::Black))).unwrap();
        assert!(
            ours.regions()
                .map(Vec::from_iter)
                .eq(board.chains().map(|chain| Vec::from_iter(chain.stones())))
        );
    }
}
