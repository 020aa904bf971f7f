//! The stored forms. Users hold files like those in `golden/`, so never edit one: add another.

use crate::common::random::Random;
use crate::common::{at, set, size};
use go_core::Color::{Black, White};
use go_core::{
    Counting, Game, HandicapCompensation, IllegalMove, KoRule, Move, MoveEffect, Outcome, Position,
    Rules, Score, Status, Symmetry, WinBy,
};
use serde_json::{Value, from_str, from_value, json, to_value};

const GAME: &str = include_str!("../golden/game.json");

#[test]
fn the_form_of_a_game_is_pinned() {
    let mut start =
        Position::from_board(crate::common::board("X O . O \n . X O . \n . . . ."), Black);
    start.play(at(2, 0)).unwrap();
    let mut game = Game::from_position(start, Rules::AGA);
    game.set_komi(Score::from_hundredths(-225));
    game.set_handicap(2);
    game.force(White, at(1, 0));
    game.play(at(0, 2)).unwrap();
    game.play(Move::Pass).unwrap();
    game.setup([(at(3, 2), Some(White)), (at(0, 0), None)], Black).unwrap();
    game.resign(Black).unwrap();
    game.resume();
    game.finish(Rules::CLASSIC.outcome(Score::from_halves(1))).unwrap();

    assert_eq!(from_str::<Game>(GAME).unwrap(), game);
    assert_eq!(to_value(&game).unwrap(), from_str::<Value>(GAME).unwrap());
}

#[test]
fn a_stored_win_by_a_negative_lead_loads_as_a_loss() {
    let mut stored = to_value(Game::default()).unwrap();
    stored["steps"] = from_str(r#"[{"finish": {"win": ["black", {"points": "-3"}]}}]"#).unwrap();
    let loss = Outcome::Win(White, WinBy::Points(Score::from_points(3)));
    assert_eq!(from_value::<Game>(stored).unwrap().status(), Status::Finished(loss));
}

#[test]
fn the_forms_of_small_values_are_pinned() {
    use HandicapCompensation::{AllButFirst, EveryStone};
    let [draw, void] = [Outcome::Draw, Outcome::Void].map(Status::Finished);
    let values = (
        size(9, 13),
        set(&[(0, 1), (3, 0)]),
        [KoRule::Simple, KoRule::Positional, KoRule::Situational],
        [Counting::Territory, Counting::Area],
        [HandicapCompensation::None, EveryStone, AllButFirst],
        [Status::Playing, Status::AwaitingCount, draw, void],
        [WinBy::Time, WinBy::Forfeit, WinBy::Unspecified],
        Symmetry::ALL,
    );
    let golden: Value = from_str(include_str!("../golden/values.json")).unwrap();
    assert_eq!(to_value(&values).unwrap(), golden);
    assert_eq!(values, from_value(golden).unwrap());
}

#[test]
fn rules_with_a_tax_or_a_winner_of_ties_are_pinned() {
    let rules = [
        Rules::ING,
        Rules::ING.with_black_wins_ties(false),
        Rules::STONE_SCORING,
        Rules::CLASSIC.with_black_wins_ties(true),
    ];
    let golden: Value = from_str(include_str!("../golden/rules.json")).unwrap();
    assert_eq!(to_value(rules).unwrap(), golden);
    assert_eq!(rules, from_value::<[Rules; 4]>(golden).unwrap());
}

#[test]
fn rules_with_a_button_are_pinned() {
    let golden: Value = from_str(include_str!("../golden/button.json")).unwrap();
    assert_eq!(to_value(Rules::ING.with_button(true)).unwrap(), golden);
    assert_eq!(Rules::ING.with_button(true), from_value(golden).unwrap());
}

#[test]
fn the_forms_of_effects_refusals_and_resumptions_are_pinned() {
    let mut game = crate::common::game("X O . O . \n . X O . .", Rules::TROMP_TAYLOR);
    let mut effects = vec![game.play(at(2, 0)).unwrap()];
    let mut refusals = [at(9, 0), at(0, 0), at(1, 0)].map(|at| game.play(at).unwrap_err()).to_vec();
    refusals.push(game.play(at(0, 1)).unwrap_err());

    let mut game = crate::common::game("X . O .", Rules::TROMP_TAYLOR);
    effects.push(game.play(at(1, 0)).unwrap());
    effects.push(game.play(Move::Pass).unwrap());
    refusals.push(game.play(at(0, 0)).unwrap_err());
    game.resign(White).unwrap();
    refusals.push(game.play(Move::Pass).unwrap_err());
    game.resume_as(White);

    let values = (effects, refusals, game.undo().unwrap());
    let golden: Value = from_str(include_str!("../golden/moves.json")).unwrap();
    assert_eq!(to_value(&values).unwrap(), golden);
    assert_eq!(values, from_value(golden).unwrap());
}

#[test]
fn impossible_effects_and_refusals_do_not_load() {
    let effect = |text| from_str::<MoveEffect>(text).unwrap_err().to_string();
    let refusal = |text| from_str::<IllegalMove>(text).unwrap_err().to_string();
    assert!(effect(r#"{"captured": [[0, 0]], "self_captured": [[1, 0]]}"#).contains("no suicide"));
    assert!(effect(r#"{"captured": [], "self_captured": [], "ko": [0, 0]}"#).contains("one stone"));
    assert!(refusal(r#"{"code": "ko"}"#).contains("these fields"));
    assert!(refusal(r#"{"code": "rude", "color": "black", "point": [0, 0]}"#).contains("rude"));
}

/// Postcard names no fields, so it would fail on old data if a form gained one.
#[test]
fn rules_in_a_binary_format_are_pinned() {
    let ing = b"\x01\x01\x01\x01\x00\x00\x01\x00\x037.5";
    assert_eq!(postcard::from_bytes(ing), Ok(Rules::ING));
    assert_eq!(postcard::to_allocvec(&Rules::ING).unwrap(), ing);
    let taxed = postcard::to_allocvec(&Rules::STONE_SCORING).unwrap();
    assert_eq!(postcard::from_bytes(&taxed), Ok(Rules::STONE_SCORING));
}

#[test]
fn any_game_and_position_come_back_the_same() {
    for case in 0..200 {
        let mut random = Random::new(case as u64);
        let mut game = random.start(case);
        for _ in 0..60 {
            random.any_step(&mut game);
            if game.size().area() < 100 {
                let position: Position = from_value(to_value(game.position()).unwrap()).unwrap();
                assert_eq!(&position, game.position());
            }
        }
        let loaded: Game = from_value(to_value(&game).unwrap()).unwrap();
        assert_eq!((&loaded, loaded.position()), (&game, game.position()));
        assert_eq!((loaded.status(), loaded.legal_points()), (game.status(), game.legal_points()));
    }
}

#[test]
fn impossible_data_is_refused_with_its_cause() {
    let refusal = |(place, value): (&str, Value)| {
        let mut game: Value = from_str(GAME).unwrap();
        *game.pointer_mut(place).unwrap() = value;
        from_value::<Game>(game).unwrap_err().to_string()
    };
    let faults = [
        ("/start/board", json!([])),
        ("/start/board/0", json!(".".repeat(53))),
        ("/start/board/1", json!("...")),
        ("/start/board/2", json!("..é.")),
        ("/start/ko", json!([0, 1])),
        ("/start/ko", json!([9, 9])),
        ("/start/ko", json!([52, 0])),
        ("/start/suicide", json!(true)),
        ("/komi", json!("six")),
        ("/steps/0", json!({ "move": ["white", { "place": [1, 0] }] })),
        ("/steps/1", json!({ "forced": ["black", { "place": [0, 2] }] })),
        ("/steps/1", json!({ "forced": ["black", { "place": [9, 2] }] })),
        ("/steps/2", json!("resume")),
        ("/steps/3/setup/changes/0/0", json!([4, 0])),
        ("/steps/5", json!({ "finish": "draw" })),
    ];
    insta::assert_snapshot!(faults.map(refusal).join("\n"), @"
    there is no 0x0 board: sides run from 1 to 52
    there is no 53x3 board: sides run from 1 to 52
    row 1 of the board is not 4 points wide, as row 0 is
    expected X, O or . at (2, 2), not 'é'
    White has no ko to retake at (0, 1)
    White has no ko to retake at (9, 9)
    (52, 0) is on no board: columns and rows run from 0 to 51
    the start and the rules disagree on suicide
    expected a number of points, such as 6.5
    step 1: White may not retake the ko at (1, 0) yet
    step 2: a forced move must be on the board and break a rule
    step 2: a forced move must be on the board and break a rule
    step 3: play had not ended
    step 4: (4, 0) is off the 4x3 board
    step 6: the game is over
    ");
}

#[test]
fn a_komi_may_be_a_json_number() {
    for (text, halves) in [("6.5", 13), ("7", 14), ("-3", -6), ("\"0.5\"", 1)] {
        assert_eq!(from_str::<Score>(text).unwrap(), Score::from_halves(halves));
    }
    assert!(from_str::<Score>("6.555").is_err() && from_str::<Score>("1e300").is_err());
}
