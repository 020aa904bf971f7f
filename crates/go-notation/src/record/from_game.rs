use go_core::{Color, Game, Status, Step};

use super::data::Record;

/// The game's start, steps, komi, handicap and outcome.
///
/// Rules with no name are kept as [`NodeMut::set_rules`](crate::NodeMut::set_rules) keeps them, and
/// the prisoners and ko ban that the game started with in private properties.
///
/// ```
/// use go_core::{Game, Rules, Size};
///
/// let game = Game::new(Size::square(9)?, Rules::AGA.with_suicide(true));
/// assert_eq!(go_notation::Record::from(&game).to_game()?, game);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
impl From<&Game> for Record {
    fn from(game: &Game) -> Self {
        let mut record = Self::new(game.size());
        record.root_mut().set_rules(game.rules());
        record.root_mut().set_komi(game.komi());
        if (1..game.size().area()).contains(&game.handicap()) {
            record.set_info("HA", &game.handicap().to_string());
        }
        if let Status::Finished(outcome) = game.status() {
            record.set_result(outcome);
        }

        let start = game.start();
        record.put_root_position(start);
        let mut node = record.root_mut();
        // A reader would otherwise take the turn from the handicap, or from the first move.
        let first_mover = game.moves().next().map(|(color, _)| color);
        if start.to_move() == Color::White
            || game.handicap() > 1
            || first_mover == Some(Color::White)
        {
            node.set_to_move(start.to_move());
        }
        for step in game.steps() {
            match step {
                Step::Move(color, play) | Step::Forced(color, play) => {
                    node = node.add_child();
                    node.put_move(color, play);
                }
                Step::Setup { changes, to_move, .. } => {
                    node = node.add_child();
                    node.put_setup(changes);
                    node.set_to_move(to_move);
                }
                _ => {}
            }
        }
        if game.handicap() == 0 && record.root().unstated_handicap().is_some() {
            record.set_info("HA", "0");
        }
        record
    }
}
