use go_core::{Color, Game, Move};
use go_notation::gtp::{
    Command, Connection, Engine, EngineError, Response, ResponseError, parse_move,
};

use crate::open;

/// Agrees to everything, and answers `genmove` from a list.
struct Script {
    moves: Vec<&'static str>,
    knows_everything: bool,
    log: Vec<String>,
}

impl Connection for Script {
    fn exchange(&mut self, command: &Command) -> Result<Response, ResponseError> {
        self.log.push(command.to_string());
        Ok(match command.name() {
            "genmove" => Response::success(self.moves.remove(0)),
            "known_command" => Response::success(self.knows_everything),
            "name" => Response::success("Script"),
            "version" => Response::failure("unknown command"),
            _ => Response::success(""),
        })
    }
}

fn scripted(moves: &[&'static str], knows_everything: bool) -> Engine<Script> {
    Engine::new(Script { moves: moves.to_vec(), knows_everything, log: Vec::new() })
}

fn game(sgf: &str) -> Game {
    open(format!("(;SZ[3]{sgf})")).to_game().unwrap()
}

fn play(game: &mut Game, name: &str) {
    game.play(parse_move(name, game.size()).unwrap()).unwrap();
}

/// Lets the engine move, and gives all that it was told first.
fn turn(engine: &mut Engine<Script>, game: &mut Game) -> String {
    engine.connection().log.clear();
    game.play(engine.choose(game).unwrap().unwrap()).unwrap();
    engine.connection().log.pop();
    engine.connection().log.join(", ")
}

#[test]
fn an_engine_is_told_only_the_news_until_a_move_is_taken_back() {
    let (mut engine, mut game) = (scripted(&["A1", "B1", "B1", "pass"], false), game(";B[bb]"));
    assert_eq!(engine.name().unwrap().as_deref(), Some("Script"));
    assert!(turn(&mut engine, &mut game).starts_with("boardsize 3, "));
    play(&mut game, "C3");
    assert_eq!(turn(&mut engine, &mut game), "play black C3");

    game.undo_move();
    game.undo_move();
    play(&mut game, "A3");
    let afresh = "clear_board, play black B2, play white A1, play black A3";
    assert_eq!(turn(&mut engine, &mut game), afresh);

    // As many moves as the engine knows, but not the same.
    game.undo_move();
    play(&mut game, "C1");
    assert_eq!(turn(&mut engine, &mut game), format!("{afresh}, play white C1"));
}

#[test]
fn an_engine_is_set_up_again_for_another_komi() {
    let (mut engine, mut game) = (scripted(&["A1", "C3"], false), game("KM[1]"));
    turn(&mut engine, &mut game);
    game.set_komi("2".parse().unwrap());
    assert!(turn(&mut engine, &mut game).ends_with("komi 2, clear_board, play black A1"));
}

#[test]
fn only_a_handicap_goes_by_set_free_handicap() {
    let sent = |sgf: &str, knows| {
        let told = turn(&mut scripted(&["pass"], knows), &mut game(sgf));
        told.rsplit("clear_board, ").next().unwrap().to_owned()
    };
    assert_eq!(sent("HA[2];B[aa];B[cc];W[]", true), "set_free_handicap A3 C1, play white pass");
    assert_eq!(sent("HA[2]AB[aa][cc]", false), "play black A3, play black C1");
    assert_eq!(sent("AB[aa][cc]AW[bb]", true), "set_position black A3 black C1 white B2");
    assert_eq!(sent(";B[aa];AE[aa]AW[bb];B[cc]", true), "set_position white B2, play black C1");
    assert_eq!(sent(";B[aa];AE[aa]AW[bb];B[cc]", false), "play white B2, play black C1");
}

#[test]
fn a_ko_ban_at_the_start_goes_as_the_capture_and_prisoners_go_into_the_komi() {
    let ko = "KM[6]AB[ca][bb][aa]AW[ab]PL[W]XKOPOINT[ba]";
    let told = |more: &str| turn(&mut scripted(&["pass"], true), &mut game(&format!("{ko}{more}")));
    let capture = "set_position black C3 black B2 white B3 white A2, play black A3";
    assert!(told("").ends_with(capture), "{}", told(""));
    // The engine counts the stone that it sees taken.
    assert!(told("XBPRISONERS[1]").contains("komi 6,"));
    assert!(told("XBPRISONERS[4]XWPRISONERS[1]").contains("komi 4,"));
    assert!(told("XBPRISONERS[4]RU[Chinese]").contains("komi 6,"));
}

#[test]
fn an_engine_that_knows_how_plays_on_an_oblong_board() {
    let told = turn(&mut scripted(&["C2"], true), &mut open("(;SZ[3:2])").to_game().unwrap());
    assert!(told.contains(", rectangular_boardsize 3 2, "), "{told}");
}

#[test]
fn an_answer_is_a_legal_move_a_resignation_or_an_error() {
    let game = game(";B[bb]");
    assert_eq!(game.to_move(), Color::White);
    let answer = |text| scripted(&[text], false).choose(&game);
    assert_eq!(answer("PASS").unwrap(), Some(Move::Pass));
    assert_eq!(answer("Resign").unwrap(), None);
    assert!(matches!(answer("Z9"), Err(EngineError::NoMove { .. })));
    assert!(matches!(answer("B2"), Err(EngineError::IllegalMove { .. })));

    let oblong = open("(;SZ[3:2])").to_game().unwrap();
    assert!(matches!(scripted(&[], false).choose(&oblong), Err(EngineError::BoardSize { .. })));
}

#[test]
fn a_failure_names_the_command() {
    let failure = |output: &str| {
        Engine::new((output.as_bytes(), Vec::new())).set_up(&game("")).unwrap_err().to_string()
    };
    assert_eq!(failure("? too small\n\n"), "refused `boardsize 3`: too small");
    assert!(failure("Welcome\n").starts_with("does not speak GTP: it answered `boardsize 3`"));
    assert!(failure("=\n\n").starts_with("gave no response to `clear_board`"));
}
