//! A program that uses the names that the README, `docs/` and the crates' front pages have shown.
//! If it must change, so must users' programs: give the step in `CHANGELOG.md`.

use go_core::{
    Board, Color, Game, IllegalMove, Move, Point, PointSet, Position, Prospect, Rules, Size,
    Status, Symmetry,
};
use go_notation::draw::{self, Figure};
use go_notation::{
    Answer, Format, GameInfo, Inventory, Line, LiveRecord, MAX_INPUT_BYTES, MAX_LINE_NODES, Motion,
    Navigator, Node, NodeMut, ReadOptions, Record, Replay, ReplayOptions, RuleSet, Violation,
    Warning, describe, gtp, read, sgf,
};
use go_score::read::{self, Attempt, Goal, Ladder, Reader, Reading, pass_alive};
use go_score::{Count, Estimate, Finishing, Marks, Scorer, Scoring, Term, Verdict};

type Outcome = Result<(), Box<dyn std::error::Error>>;

const FINISHED: &str = "(;SZ[7:4]KM[0.5]PB[Ko]RE[B+1.5]AB[da:dd][ac:cc]AW[ea:ed];W[ba];B[];W[])";

fn at(column: usize, row: usize) -> Point {
    Point::new(column, row).unwrap()
}

#[test]
fn a_server_referees() -> Outcome {
    let size = Size::square(9)?;
    assert_eq!(size.free_handicap(4)?, size.fixed_handicap(4)?);
    let rules = Rules::CHINESE.with_suicide(true);
    let mut game = Game::with_handicap(size, rules, &size.fixed_handicap(2)?)?;
    let start: Board = game.board().clone();
    game.set_komi(rules.usual_komi(2));
    assert!(game.play(at(4, 4))?.captured().is_empty());
    let refusal: IllegalMove = game.play_as(Color::White, at(4, 4)).unwrap_err();
    assert_eq!(refusal.code(), "occupied");
    assert_eq!(start.changes_to(game.board()).count(), 1);

    game.force(Color::Black, at(0, 0));
    game.setup([(at(0, 0), None)], Color::Black)?;
    game.play(Move::Pass)?;
    game.play(Move::Pass)?;
    assert_eq!(game.status(), Status::AwaitingCount);
    game.resume_as(Color::White);
    game.resign(Color::White)?;
    game.resume();
    game.undo_move();
    assert_eq!((game.move_count(), game.prisoners_taken_by(Color::Black)), (3, 0));
    assert!(game.repetitions() < 2);
    Ok(())
}

#[test]
fn a_bot_searches() -> Outcome {
    let board: Board = "O X . \n . . X".parse()?;
    let (size, position) = (board.size(), Position::from_board(board.clone(), Color::Black));
    assert_eq!((size.index_of(at(1, 1)), size.offset(at(0, 0), 1, 1)), (Some(4), Some(at(1, 1))));
    assert_eq!(position.legal_points(), position.legal_points_for(Color::Black));
    assert_eq!(board.ataris_near(at(1, 0)).count(), 1);
    assert_eq!(board.patterns_near(at(1, 0)).count(), 3);
    let prospect: Prospect<'_> = board.prospect(Color::Black, at(0, 1)).unwrap();
    assert!(!prospect.is_self_atari() && !board.is_eye(at(0, 1), Color::Black));
    assert_eq!(board.area(Color::Black).len(), 3);

    let turned = position.transformed(Symmetry::Rotate180);
    assert_eq!(turned.canonical_hash().0, position.canonical_hash().0);
    assert_ne!(turned.zobrist_hash(), position.zobrist_hash());
    assert_ne!(turned.board().zobrist_hash(), board.zobrist_hash());
    Ok(())
}

#[test]
fn an_editor_opens_and_saves() -> Outcome {
    assert!(FINISHED.len() < MAX_INPUT_BYTES.min(MAX_LINE_NODES));
    let options = ReadOptions::new().with_strict(true).with_encoding("utf-8".parse()?);
    let mut record: Record = read(FINISHED.as_bytes(), &options)?.next().unwrap()?;
    assert_eq!(record.format(), Some(Format::Sgf));
    assert!(!record.warnings().iter().any(Warning::is_loss));
    assert_eq!(record.player_name(Color::Black).as_deref(), Some("Ko"));
    assert_eq!(record.result(), sgf::parse_result("B+1.5"));
    let info: GameInfo<'_> = record.root().info();
    assert_eq!(info.komi(), record.komi());
    assert_eq!("NZ".parse::<RuleSet>()?.rules(), Rules::NEW_ZEALAND);

    let mut root: NodeMut<'_> = record.root_mut();
    root.set_comment("Short.");
    root.add_count([], &[PointSet::new(), PointSet::new()])?;
    let mut saved = Inventory::new();
    saved.add(&record);
    assert_eq!(saved.lacks(record.to_sgf().as_bytes(), &options), None);

    let turned = record.transformed(Symmetry::Rotate180);
    assert_eq!(turned.signature(), record.signature());
    assert_eq!(turned.colors_swapped().player_name(Color::White).as_deref(), Some("Ko"));
    record.merge(&turned)?;
    let line: Line<'_> = record.line(&[])?;
    assert!(line.to_record().moves().eq(record.moves()));

    let listed = Record::from_moves("D4 D4", &ReadOptions::new())?;
    let violations: Vec<Violation> = listed.violations(&ReplayOptions::new()).collect();
    assert_eq!(violations.len(), 1);
    let game = Game::default();
    let mut live = LiveRecord::new(Record::from(&game), listed.root().id(), game.komi());
    live.add_move(Color::Black, gtp::parse_move("D4", game.size())?)?;
    assert_eq!(live.to_record().moves().count(), 1);
    Ok(())
}

#[test]
fn a_viewer_shows_a_problem() -> Outcome {
    let record: Record = "(;SZ[3]AW[aa]AB[ba];B[ab]C[RIGHT])".parse()?;
    let start: Node<'_> = record.problem_start().unwrap();
    assert_eq!(start.first_child().and_then(Node::is_right), Some(true));
    let mut replay = Replay::new(&record, &ReplayOptions::new());
    assert_eq!(replay.answer(at(0, 1).into()), Some(Answer::Solved));
    replay.go_to(start)?;
    assert_eq!(replay.game(), &start.to_game(&ReplayOptions::new())?);

    let mut navigator = Navigator::new(&record.line(&[])?, &ReplayOptions::new());
    assert!(navigator.go(Motion::End));
    assert!(describe::step(navigator.replay()).contains("A2"));
    assert!(Figure::of_game(navigator.replay().game()).to_svg().starts_with("<svg"));
    assert_eq!(draw::printable("a\tb"), "a b");
    Ok(())
}

#[test]
fn a_scorer_counts() -> Outcome {
    let mut replayed = FINISHED.parse::<Record>()?.to_game()?;
    replayed.resume();
    let (game, invader) = (&replayed, at(1, 0));
    let marks = Marks::automatic(game);
    let verdict: Option<Verdict> = marks.verdict(invader);
    assert!(verdict.is_some() && marks.unsure().is_empty());
    let mut clicked = Marks::all_alive(game);
    clicked.toggle_group(invader)?;
    let count = Count::new(game, &marks)?;
    let territory = Color::ALL.map(|color| count.territory(color));
    for same in [
        clicked,
        Marks::from_dead(game, marks.dead())?,
        Marks::restore(game, marks.dead(), marks.seki())?,
        Marks::from_territory(game, territory[0], territory[1])?,
    ] {
        assert_eq!(same.dead(), marks.dead());
    }
    assert_eq!(count.owner(invader), Some(Color::Black));
    assert_eq!(count.points(Color::Black, Term::Territory).to_string(), "9");
    assert!(count.looks_finished() && count.open_borders().len() == 0);
    assert!((count.dame() | count.seki_eyes() | count.false_eyes()).is_empty());

    let finishing = Finishing::new(game, &marks)?;
    assert!(finishing.unread().is_empty());
    let scoring: Scoring = Scorer::new(game).score()?;
    assert_eq!(scoring.outcome().winner(), finishing.count().outcome().winner());
    assert!(!scoring.explain(|point| gtp::format_point(point, game.size())).groups().is_empty());
    assert!(Estimate::new(game).ownership(invader).is_some());
    Ok(())
}

#[test]
fn a_problem_site_reads() -> Outcome {
    let board = ". . . X O . . \n X X X X O . . \n O O O O O . . \n . . . . . . . \n . . . . . . .";
    let position = Position::from_board(board.parse()?, Color::White);
    let (reader, stone) = (Reader::new(Rules::JAPANESE), at(3, 0));
    let reading: Reading = reader.group(&position, stone)?;
    let attack: &Attempt = reading.attack();
    assert_eq!((reading.status(), attack.key_move()), (read::Status::Unsettled, Some(at(1, 0))));
    assert!(reading.region().contains(at(1, 0)));
    assert!(attack.is_proved() || !reading.is_proved());
    assert_eq!(reader.chain(&position, stone)?.stones(), reading.stones());
    assert!(Ladder::read(&position, stone, Color::White).is_none());
    assert!(pass_alive(position.board(), Rules::JAPANESE).is_empty());

    let mut game = Game::from_position(position, Rules::JAPANESE);
    let name = |point| gtp::format_point(point, Size::new(7, 5).unwrap());
    assert!(reading.explain(read::Question::Group, &game, name).verdict().contains("D5"));
    let goal = Goal::find(&game).unwrap();
    game.play(at(1, 0))?;
    assert!(goal.judge(&game).is_right());
    Ok(())
}
