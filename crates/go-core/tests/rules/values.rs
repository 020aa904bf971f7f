//! The small value types, the presets, and the hashes that users store.

use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};

use crate::common::{at, board, game, size};
use go_core::Color::{Black, White};
use go_core::{
    Board, Outcome, ParseScoreError, Point, Position, Rules, Score, Size, Symmetry, WinBy,
};

#[test]
fn boards_run_from_one_to_fifty_two() {
    assert!(Size::square(1).is_ok() && Size::square(52).is_ok() && Point::new(51, 51).is_ok());
    assert!(Size::new(0, 9).is_err() && Size::new(9, 53).is_err() && Size::new(257, 1).is_err());
    assert!(Point::new(52, 0).is_err() && Point::new(0, 52).is_err());
}

#[test]
fn a_point_off_the_board_has_nothing_on_it() {
    let (board, outside) = (board("X X \n X X"), at(3, 0));
    assert_eq!(board.get(outside), None);
    assert!(board.chain_at(outside).is_none() && !board.is_eye(outside, Black));
    let chain = board.chain_at(at(0, 0)).unwrap();
    assert!(chain.contains(at(1, 1)) && !chain.contains(outside));
    assert_eq!(Symmetry::Rotate90.map_point(outside, board.size()), None);
}

#[test]
fn neighbors_and_diagonals_come_in_reading_order() {
    assert!(size(3, 3).neighbors(at(1, 1)).eq([at(1, 0), at(0, 1), at(2, 1), at(1, 2)]));
    assert!(size(3, 3).diagonals(at(1, 1)).eq([at(0, 0), at(2, 0), at(0, 2), at(2, 2)]));
}

#[test]
fn a_chain_contains_its_own_stones_alone() {
    let row = board("X X O X .");
    let chain = row.chain_at(at(0, 0)).unwrap();
    assert_eq!(
        [0, 1, 2, 3, 4].map(|column| chain.contains(at(column, 0))),
        [true, true, false, false, false]
    );
}

#[test]
fn an_area_is_stones_and_the_points_that_reach_only_them() {
    let row = board(". . . X . . O . O");
    assert_eq!([Black, White].map(|color| row.area(color).len()), [4, 3]);
    assert!(board(". .").area(Black).is_empty());
}

#[test]
fn scores_are_exact_decimals() {
    for text in ["0", "6.5", "-0.5", "100", "2.75", "0.05", "-17.5"] {
        assert_eq!(text.parse::<Score>().unwrap().to_string(), text);
    }
    assert_eq!("+.500".parse(), Ok(Score::from_halves(1)));
    for text in ["", "-", ".", "6,5", "1.2.3", "--1", "1e3"] {
        assert_eq!(text.parse::<Score>(), Err(ParseScoreError::NotANumber), "{text}");
    }
    assert_eq!("0.125".parse::<Score>(), Err(ParseScoreError::TooPrecise));
    assert_eq!("9".repeat(18).parse::<Score>(), Err(ParseScoreError::TooLarge));

    let mut total: Score = [Score::from_count(3), Score::from_hundredths(25)].into_iter().sum();
    total += Score::from_halves(1);
    total -= Score::from_points(10);
    assert_eq!((total.to_f64(), total.abs().hundredths()), (-6.25, 625));
    assert_eq!(format!("{total:>7}|{:+}", -total), "  -6.25|+6.25");
    assert_eq!(-Score::from_points(i64::MIN), Score::from_count(usize::MAX));
}

#[test]
fn an_outcome_keeps_its_margin_and_reads_as_a_sentence() {
    for (halves, winner) in [(3, Some(Black)), (-1, Some(White)), (0, None)] {
        let outcome = Rules::CLASSIC.outcome(Score::from_halves(halves));
        assert_eq!(
            (outcome.winner(), outcome.margin()),
            (winner, Some(Score::from_halves(halves)))
        );
    }
    assert_eq!(Rules::CLASSIC.outcome(Score::from_points(1)).to_string(), "Black wins by 1 point");
    assert_eq!(
        Rules::CLASSIC.outcome(Score::from_halves(-5)).to_string(),
        "White wins by 2.5 points"
    );
    assert_eq!(Outcome::Win(White, WinBy::Time).margin(), None);
}

#[test]
fn the_presets_make_these_choices() {
    let describe = |(name, rules): (&str, Rules)| {
        let flags = [
            (rules.allows_suicide(), " suicide"),
            (rules.counts_seki_eyes(), " seki-eyes"),
            (rules.has_pass_stones(), " pass-stones"),
            (rules.white_passes_last(), " white-last"),
            (!rules.removes_dead_stones(), " no-removal"),
        ];
        let flags: String = flags.iter().filter(|flag| flag.0).map(|flag| flag.1).collect();
        let choices = (rules.ko_rule(), rules.counting(), rules.handicap_compensation());
        format!("{name}: {choices:?} komi {}/{}{flags}", rules.usual_komi(0), rules.usual_komi(2))
    };
    let presets = [
        ("classic", Rules::CLASSIC),
        ("Japanese", Rules::JAPANESE),
        ("Korean", Rules::KOREAN),
        ("Chinese", Rules::CHINESE),
        ("AGA", Rules::AGA),
        ("New Zealand", Rules::NEW_ZEALAND),
        ("Ing", Rules::ING),
        ("Tromp-Taylor", Rules::TROMP_TAYLOR),
    ];
    insta::assert_snapshot!(presets.map(describe).join("\n"), @"
    classic: (Simple, Territory, None) komi 6.5/0.5
    Japanese: (Simple, Territory, None) komi 6.5/0.5
    Korean: (Simple, Territory, None) komi 6.5/0.5
    Chinese: (Positional, Area, EveryStone) komi 7.5/0.5 seki-eyes
    AGA: (Situational, Area, AllButFirst) komi 7.5/0.5 seki-eyes pass-stones white-last
    New Zealand: (Situational, Area, None) komi 7/0 suicide seki-eyes
    Ing: (Positional, Area, None) komi 7.5/0.5 suicide seki-eyes
    Tromp-Taylor: (Positional, Area, None) komi 7.5/0.5 suicide seki-eyes no-removal
    ");
}

#[test]
fn each_symmetry_does_what_its_name_says() {
    let images = Symmetry::ALL.map(|symmetry| board("X O . \n . . .").transformed(symmetry));
    let expected = [
        "X O . \n . . .",
        ". X \n . O \n . .",
        ". . . \n . O X",
        ". . \n O . \n X .",
        ". O X \n . . .",
        ". . . \n X O .",
        "X . \n O . \n . .",
        ". . \n . O \n . X",
    ];
    assert_eq!(images, expected.map(board));
}

#[test]
fn unequal_boards_and_sets_hash_apart() {
    let hasher = BuildHasherDefault::<DefaultHasher>::default();
    let (left, right) = (board("X ."), board(". X"));
    assert_ne!(hasher.hash_one(&left), hasher.hash_one(&right));
    assert_ne!(hasher.hash_one(left.stones(Black)), hasher.hash_one(right.stones(Black)));
}

// Users store what the tests below pin. Never change their values.

#[test]
fn the_hashes_are_pinned() {
    assert_eq!(Board::default().zobrist_hash(), 0xcd86_2336_6481_5be3);
    assert_eq!(Position::default().zobrist_hash(), 0xcd86_2336_6481_5be3);
    let far_corner = Board::from_stones(size(52, 52), [(at(51, 51), White)]).unwrap();
    assert_eq!(far_corner.zobrist_hash(), 0xd946_ea15_e84a_755c);

    let mut ko = game("X O . O \n . X O .", Rules::CLASSIC);
    ko.play(at(2, 0)).unwrap();
    assert_eq!(ko.board().zobrist_hash(), 0x8d9c_ec73_a1d6_e9cb);
    assert_eq!(ko.position().zobrist_hash(), 0xcec2_6090_b307_eea6);
}

#[test]
fn the_canonical_form_is_pinned() {
    assert_eq!(
        board("X O . \n . . .").canonical(),
        (board(". . \n O . \n X ."), Symmetry::Rotate270)
    );
    assert_eq!(board(". O . \n . X . \n . . .").canonical().0, board(". . . \n . X . \n . O ."));
}
