//! The rules, komi and handicap of a replay.

use go_core::{Color, Counting, Game, HandicapCompensation, KoRule, Position, Rules, Score};
use go_notation::{Record, Replay, ReplayOptions, RuleSet, gtp};

use crate::{node_with, open, warnings};

/// Move 5 brings back the board after move 2, and is no simple ko.
const CYCLE: &str = ";B[aa];W[ca];B[ba];W[ca];B[aa]";

fn game(sgf: &str) -> Game {
    open(format!("(;{sgf})")).to_game().unwrap()
}

#[test]
fn every_mix_of_choices_survives_saving() {
    let switches = [
        Rules::with_suicide,
        Rules::with_seki_eyes,
        Rules::with_group_tax,
        Rules::with_pass_stones,
        Rules::with_white_passes_last,
        Rules::with_dead_stone_removal,
        Rules::with_black_wins_ties,
        Rules::with_button,
    ];
    let compensations = [
        HandicapCompensation::None,
        HandicapCompensation::EveryStone,
        HandicapCompensation::AllButFirst,
    ];
    for mix in 0..9 << 9 {
        let rules = Rules::CLASSIC
            .with_counting([Counting::Area, Counting::Territory][mix >> 8 & 1])
            .with_ko_rule([KoRule::Simple, KoRule::Positional, KoRule::Situational][(mix >> 9) % 3])
            .with_handicap_compensation(compensations[(mix >> 9) / 3])
            .with_usual_komi(Score::from_halves(mix as i64 % 17));
        let rules = (0..8).fold(rules, |rules, bit| switches[bit](rules, mix >> bit & 1 == 1));
        // A handicap, a capture and the closing passes: all that a count takes from a game.
        let start = Position::from_board("X O .\n. . X".parse().unwrap(), Color::Black);
        let mut saved = Game::from_position(start, rules);
        saved.set_handicap(mix % 2 * 2);
        for name in ["C2", "pass", "B1", "pass", "pass"] {
            saved.play(gtp::parse_move(name, saved.size()).unwrap()).unwrap();
        }
        let record: Record = Record::from(&saved).to_sgf().parse().unwrap();
        assert_eq!(record.to_game().unwrap(), saved);
        assert_eq!(record.info().rule_set().unwrap().rules().counting(), rules.counting());
    }
}

#[test]
fn a_result_survives_the_way_from_a_record_to_a_game_and_back() {
    for result in ["B+R", "W+T", "W+F", "B+2.5", "0", "Void"] {
        let record = open(format!("(;RE[{result}];B[aa](;W[bb])(;W[cc]))"));
        assert_eq!(
            Record::from(&record.to_game().unwrap()).info().result_text().as_deref(),
            Some(result)
        );
        let has_result = |node: go_notation::Node<'_>| {
            node.to_game(&ReplayOptions::new()).unwrap().status() != go_core::Status::Playing
        };
        assert!(record.nodes().map(has_result).eq([false, false, true, false]));
    }
}

#[test]
fn choices_lapse_when_another_program_renames_the_rules() {
    assert_eq!(game("RU[AGA]XRULES[Japanese:suicide=true]").rules(), Rules::AGA);
}

#[test]
fn the_classic_rules_are_read_and_are_saved_as_japanese() {
    let mut record: Record = "(;RU[Classic])".parse().unwrap();
    assert_eq!(record.info().rule_set(), Some(RuleSet::Classic));
    record.root_mut().set_rules(RuleSet::Classic);
    assert!(record.to_sgf().contains("RU[Japanese]"));
}

#[test]
fn katagos_choices_are_read_spelt_out_or_as_json() {
    let chinese = Rules::CHINESE;
    let with_button = |rules: Rules| rules.with_button(true).with_usual_komi(Score::from_points(7));
    for (written, rules) in [
        ("koPOSITIONALscoreAREAtaxNONEsui0whbN", chinese),
        ("koSIMPLEscoreTERRITORYtaxSEKIsui0", Rules::JAPANESE),
        (
            "koSIMPLEscoreAREAtaxALLsui0fpok1komi-2.5",
            Rules::STONE_SCORING.with_usual_komi(chinese.usual_komi(0)),
        ),
        (
            r#"{"hasButton":false, "ko":"SITUATIONAL","scoring":"AREA","suicide":true,"tax":"NONE","whiteHandicapBonus":"N-1"}"#,
            chinese
                .with_ko_rule(KoRule::Situational)
                .with_suicide(true)
                .with_handicap_compensation(HandicapCompensation::AllButFirst),
        ),
        ("koSIMPLEscoreTERRITORYsui0", Rules::JAPANESE),
        ("koSPIGHTscoreTERRITORYtaxNONEsui0", Rules::JAPANESE.with_seki_eyes(true)),
        ("koPOSITIONALscoreAREAsui0whbNbutton1", with_button(chinese)),
        ("aga-button", with_button(Rules::AGA)),
        ("AGA (Button)", with_button(Rules::AGA)),
        ("AGA, no button", Rules::AGA),
        ("stone_scoring", Rules::STONE_SCORING),
        ("Chinese, Pair Go", chinese),
        ("New Zealand rules of 1986", Rules::NEW_ZEALAND),
    ] {
        let record = open(format!("(;RU[{written}])"));
        assert_eq!(
            (record.root().info().rules(), warnings(&record)),
            (Some(rules), vec![]),
            "{written}"
        );
    }
    for doubtful in ["Ko: none", "koSIMPLEscoreSTONES"] {
        assert_eq!(
            warnings(&open(format!("(;RU[{doubtful}])"))),
            ["1:3 unknown-rules"],
            "{doubtful}"
        );
    }
}

#[test]
fn the_excuse_for_a_long_cycle_survives_a_changed_choice() {
    let (record, chinese) = (open(format!("(;SZ[3:1]{CYCLE})")), Rules::CHINESE);
    let faults = |rules: Rules| record.violations(&ReplayOptions::new().with_rules(rules)).count();
    let changed = [
        chinese.with_usual_komi(Score::ZERO),
        chinese.with_suicide(true),
        chinese.with_counting(Counting::Territory),
        chinese.with_handicap_compensation(HandicapCompensation::None),
        chinese.with_dead_stone_removal(false),
    ];
    assert_eq!(changed.map(faults), [0; 5]);
    let others = [Rules::ING, Rules::TROMP_TAYLOR, Rules::CLASSIC.with_ko_rule(KoRule::Positional)];
    assert_eq!(others.map(faults), [1; 3]);
}

#[test]
fn ko_says_to_play_an_illegal_move() {
    assert_eq!(game(";B[aa];W[aa]KO[]").board().stones(Color::White).len(), 1);
}

#[test]
fn an_assumed_komi_fits_the_margin_and_the_date() {
    for (sgf, komi) in [
        ("RE[B+7]", "0"),
        ("RE[0]", "0"),
        ("RE[B+7]HA[2]", "0"),
        ("RE[B+7]RU[NZ]", "7"),
        ("RE[B+0]", "6.5"),
        ("RE[B+R]DT[1846-09-11]", "0"),
        ("RE[B+2.5]DT[1935]", "6.5"),
        ("DT[2001]", "6.5"),
        ("DT[11/09/2001]", "6.5"),
    ] {
        assert_eq!(game(sgf).komi().to_string(), komi, "{sgf}");
    }
}

#[test]
fn black_stones_before_white_opens_are_a_handicap() {
    for (sgf, stones) in [
        ("AB[aa][bb];W[cc]", 2),
        (";AB[aa:ac];W[cc]", 3),
        (";B[aa];B[bb];B[dd];W[cc]", 3),
        (";B[aa];B[bb]", 0),
        (";B[aa];W[];B[bb];W[cc]", 0),
        (";B[aa];W[cc];B[bb];B[dd]", 0),
        ("AB[aa][bb];B[cc];W[dd]", 0),
        ("AB[aa][bb]AW[dd];W[cc]", 0),
        ("HA[0]AB[aa][bb];W[cc]", 0),
    ] {
        assert_eq!(game(sgf).handicap(), stones, "{sgf}");
    }
}

#[test]
fn a_saved_start_keeps_its_prisoners_and_ko_and_gains_no_handicap() {
    let ko = game("SZ[4:3]AB[ba][ab][cb][bc]AW[ca][db][cc];W[bb]").position().clone();
    let stones = Position::from_board("X . X".parse().unwrap(), Color::White);
    for start in [ko, stones] {
        let mut saved = Game::from_position(start, Rules::CHINESE);
        saved.play(go_core::Move::Pass).unwrap();
        assert_eq!(open(Record::from(&saved).to_sgf()).to_game().unwrap(), saved);
    }
}

#[test]
fn each_branch_is_played_under_its_own_terms() {
    let record =
        open(format!("(;SZ[3:1](;RU[Japanese]KM[1]{CYCLE}N[a])(;RU[Ing]KM[2]N[b]{CYCLE})(;N[c]))"));
    let mut replay = Replay::new(&record, &ReplayOptions::new());
    for (name, komi, rules) in
        [("b", 2, RuleSet::Ing), ("c", 1, RuleSet::Japanese), ("b", 2, RuleSet::Ing)]
    {
        replay.go_to(node_with(&record, &format!("N[{name}]"))).unwrap();
        assert_eq!((replay.game().komi(), replay.rule_set()), (Score::from_points(komi), rules));
    }
    assert!(replay.back() && replay.go_to_end().is_ok());
    assert_eq!(record.violations(&ReplayOptions::new()).count(), 1);
}
