//! A solution in words, and as a record.

use go_core::{Color, Game, Move, Size};
use go_notation::{EditError, Markup, NodeId, Record, gtp};
use go_score::read::{Basis, Outcome, Solution, Variation};

use super::answers::{Answer, Answers};
use crate::output::Failure;
use crate::view::at_stake::main_stone;

pub(super) fn names(moves: &[Move], size: Size) -> String {
    moves.iter().map(|&play| gtp::format_move(play, size)).collect::<Vec<String>>().join(" ")
}

/// `None` if there is no move to speak of.
pub(super) fn first_moves(solution: &Solution, mover: Color, size: Size) -> Option<String> {
    let (moves, unread) = (solution.moves(mover), solution.unread(mover));
    let working = match moves {
        [] => String::new(),
        [.., Move::Pass] => return Some(format!("{mover} may play elsewhere.")),
        [_] if unread.is_empty() => {
            format!("{mover}'s only first move is {} (read out). ", names(moves, size))
        }
        _ => format!("First moves that work for {mover} (read out): {}. ", names(moves, size)),
    };
    let open = match unread {
        [] => String::new(),
        _ => format!("Not read to the end for {mover}: {}.", names(unread, size)),
    };
    Some((working + &open).trim_end().to_owned()).filter(|words| !words.is_empty())
}

/// A problem for each group whose fate the next move decides.
pub(super) fn to_sgf(
    answers: &Answers,
    game: &Game,
    name: Option<&str>,
) -> Result<String, Failure> {
    let mut sgf = String::new();
    for answer in &answers.groups {
        let variations = answer.solution.as_ref().map_or(&[][..], Solution::variations);
        if !variations.is_empty() {
            let record = to_record(answer, variations, game, name);
            sgf += &record.map_err(|error| Failure::faulty("bad-mark", error))?.to_sgf();
        }
    }
    let words = format!(
        "there is no solution to write: no move of {}'s was found to decide a group's fate",
        game.to_move()
    );
    if sgf.is_empty() { Err(Failure::faulty("no-solution", words)) } else { Ok(sgf) }
}

fn to_record(
    Answer { reading, .. }: &Answer,
    variations: &[Variation],
    game: &Game,
    name: Option<&str>,
) -> Result<Record, EditError> {
    let (solver, best) = (game.to_move(), reading.attempt_by(game.to_move()));
    let mut record = Record::from(&Game::from_position(game.position().clone(), game.rules()));
    let mut root = record.root_mut();
    root.set_to_move(solver);
    name.map_or(Ok(()), |name| root.set_property("GN", [name]))?;
    main_stone(reading.stones(), game.board())
        .map_or(Ok(()), |stone| root.set_mark(stone, Some(Markup::Cross)))?;
    let aim = if solver == reading.color() { "live" } else { "kill" };
    let way = match best.outcome() {
        Outcome::Ko => " by ko",
        _ if best.is_seki() => " in seki",
        _ => "",
    };
    // Only the key move has a certificate, so the tree as a whole is no more than read.
    let basis = best.basis().min(Basis::Read);
    root.set_comment(&format!("{solver} to {aim}{way}. The answers are computed ({basis})."));
    let root = root.id();
    for variation in variations {
        let first = add(&mut record, root, variation)?;
        let mark = if variation.is_right { "TE" } else { "BM" };
        record.node_mut(first).map_or(Ok(()), |mut node| node.set_property(mark, ["1"]))?;
    }
    Ok(record)
}

/// Each line ends in the word that most programs look for.
fn add(record: &mut Record, parent: NodeId, variation: &Variation) -> Result<NodeId, EditError> {
    let Some(node) = record.node_mut(parent) else { return Ok(parent) };
    let mut node = node.add_move(variation.play.0, variation.play.1)?;
    if variation.next.is_empty() {
        node.set_comment(if variation.is_right { "Correct. RIGHT" } else { "Wrong." });
    }
    let id = node.id();
    variation.next.iter().try_for_each(|next| add(record, id, next).map(drop))?;
    Ok(id)
}
