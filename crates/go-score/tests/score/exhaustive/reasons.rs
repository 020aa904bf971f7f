//! Each reason names a fate and a shape. The fate is checked by search, and the shape on the board.

use std::collections::HashSet;

use go_core::{Board, Color, Game, Point, PointSet, Position, Rules};
use go_score::read::Outcome;
use go_score::{Certainty, Life, Marks, Reason};

use super::plain::Plain;
use super::shapes::{Shape, corner_eyes, shapes};

/// The parts of the area that only Black's stones and the edge enclose.
fn enclosures(Shape { board, area, .. }: &Shape) -> Vec<PointSet> {
    let parts = (board.size().points() - board.stones(Color::Black)).regions();
    parts.filter(|part| part.is_subset(area)).collect()
}

/// Whether one move at the middle leaves no way to divide the eye: the nakade shapes.
fn has_vital_point(board: &Board, eye: &PointSet) -> bool {
    let divides = |point: &Point| (eye - PointSet::from_iter([*point])).regions().count() > 1;
    let is_block = eye
        .iter()
        .all(|point| board.size().neighbors(point).filter(|&next| eye.contains(next)).count() == 2);
    eye.len() <= 6 && (eye.iter().filter(divides).count() == 1 || (eye.len() == 4 && is_block))
}

/// Whether the point lies between two black chains, which one of its diagonals fails to join.
fn is_false(board: &Board, point: Point) -> bool {
    let beside: PointSet = board.size().neighbors(point).collect();
    board.stones(Color::Black).regions().filter(|chain| !chain.is_disjoint(&beside)).count() > 1
}

/// Whether White can add stones in the eye until four bend round the corner, with a liberty left.
fn holds_bent_four(board: &Board, eye: &PointSet) -> bool {
    [[(0, 0), (1, 0), (2, 0), (0, 1)], [(0, 0), (0, 1), (0, 2), (1, 0)]].iter().any(|four| {
        let four: PointSet = four.iter().map(|&(x, y)| Point::new(x, y).unwrap()).collect();
        eye.len() == 5 && four.is_subset(eye) && (board.stones(Color::White) & eye).is_subset(&four)
    })
}

/// Checks the verdict on the target, and gives its reason.
fn check(shape: &Shape, rules: Rules) -> Reason {
    let Shape { board, area, target } = shape;
    let game = Game::from_position(Position::from_board(board.clone(), Color::Black), rules);
    let marks = Marks::automatic(&game);
    let verdict = marks.verdict(*target).unwrap();
    let plain = Plain::new(board, area, *target, false);
    let [defence, attack] = Color::ALL.map(|mover| plain.outcome(mover, None));
    let (lives, dies) = (attack == Outcome::Fail, defence == Outcome::Fail);

    let eyes = enclosures(shape);
    let real_points = |eye: &PointSet| eye.iter().filter(|&at| !is_false(board, at)).count();
    let size = board.size();
    let own = marks.groups().map(|(stones, _)| stones).find(|it| it.contains(*target)).unwrap();
    // White's stones that are cut off from the wall, which lies outside the area.
    let cut_off = board.stones(Color::White).regions().filter(|chain| chain.is_subset(area));
    let foes: PointSet = cut_off.flatten().collect();
    let faces_foe = !size.surroundings(&own).is_disjoint(&(size.surroundings(&foes) | &foes));

    // The search fights a ko with threats, which Japanese rules deny once the game has stopped.
    let is_ruled = rules == Rules::JAPANESE && (attack == Outcome::Ko || defence == Outcome::Ko);

    let holds = match verdict.reason() {
        Reason::RoomForTwoEyes if is_ruled => attack != Outcome::Success && !dies,
        Reason::NextMoveDecides if is_ruled => !lives && !dies,
        Reason::TwoEyes => lives && eyes.len() >= 2,
        Reason::RoomForTwoEyes => lives && (area - board.stones(Color::Black)).len() >= 4,
        Reason::CannotBeCaptured => lives,
        Reason::SharesLiberties => lives && faces_foe,
        Reason::LacksTwoEyes => verdict.life() == Life::Seki && faces_foe,
        Reason::DeadShape => {
            dies && eyes.iter().any(|eye| eye.len() > 2 && has_vital_point(board, eye))
        }
        Reason::FalseEye => dies && eyes.iter().any(|eye| real_points(eye) < eye.len()),
        // A space that White lives in is no room of Black's.
        Reason::NoRoomForTwoEyes if verdict.certainty() == Certainty::Proved => dies,
        Reason::NoRoomForTwoEyes => dies && eyes.iter().map(real_points).sum::<usize>() <= 2,
        // Played out, it is a ko that only White can start.
        Reason::BentFour => {
            defence == Outcome::Ko && eyes.iter().any(|eye| holds_bent_four(board, eye))
        }
        Reason::CannotMakeTwoEyes | Reason::CannotEscape => dies,
        Reason::LosesCapturingRace => dies && faces_foe,
        Reason::NextMoveDecides => attack == Outcome::Success && defence == Outcome::Success,
        Reason::HangsOnKo => attack == Outcome::Ko || defence == Outcome::Ko,
        Reason::NotSurrounded => verdict.life() != Life::Dead,
        reason => reason == Reason::Guessed,
    };
    assert!(holds, "{verdict:?} at {target} in {board:?}");
    if let Some(point) = verdict.deciding_move() {
        let works = |mover| plain.outcome(mover, Some(point.into())) != Outcome::Fail;
        let is_legal = |&mover: &Color| Position::from_board(board.clone(), mover).is_legal(point);
        assert!(Color::ALL.into_iter().filter(is_legal).any(works), "{point} in {board:?}");
    }
    verdict.reason()
}

#[test]
fn every_reason_is_true_of_the_board() {
    let random = shapes(2).take(300).map(|shape| check(&shape, Rules::CHINESE));
    let corners = corner_eyes().map(|shape| check(&shape, Rules::JAPANESE));
    let reasons: HashSet<Reason> = random.chain(corners).collect();
    let expected = [
        Reason::TwoEyes,
        Reason::RoomForTwoEyes,
        Reason::SharesLiberties,
        Reason::DeadShape,
        Reason::FalseEye,
        Reason::BentFour,
        Reason::NoRoomForTwoEyes,
        Reason::CannotMakeTwoEyes,
        Reason::NextMoveDecides,
        Reason::HangsOnKo,
    ];
    assert!(expected.iter().all(|reason| reasons.contains(reason)), "{reasons:?}");
}
