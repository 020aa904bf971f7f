use go_core::{Color, KoRule, Rules, Score, Status};
use go_notation::{Branch, Provenance, Record, Replay, ReplayOptions, RuleSet, gtp};

use crate::open;

/// White to take the ko at B2, with Black's stone on C2.
const KO: &str = "SZ[4:3]AB[ba][ab][cb][bc]AW[ca][db][cc]";

/// Move 5 brings back the board after move 2, and is no simple ko.
const CYCLE: &str = "SZ[3:1];B[aa];W[ca];B[ba];W[ca];B[aa]";

fn start(record: &Record) -> Replay<'_> {
    Replay::new(record, &ReplayOptions::new())
}

fn branches(text: &str) -> Vec<Branch> {
    text.split_whitespace().map(|branch| branch.parse().unwrap()).collect()
}

#[test]
fn a_refused_move_leaves_the_game_at_the_position_reached() {
    let record = open(format!("(;{KO};W[bb]\n;AE[cc]AW[aa]B[aa])"));
    let mut replay = start(&record);
    let violation = replay.go_to_end().unwrap_err();
    assert_eq!(violation.to_string(), "move 2: Black may not play at A3: it is occupied");
    assert_eq!(violation.location().unwrap().to_string(), "2:14");
    assert_eq!(Some(violation.node()), replay.node().first_child().map(|node| node.id()));
    assert_eq!(format!("{:?}", replay.game().board()), ". X O .\nX O . O\n. X O .\n");
}

#[test]
fn each_rule_has_its_code() {
    for (sgf, code) in [
        (format!("{KO};W[bb];B[cb]"), "ko"),
        (format!("{KO};W[bb];PL[B];B[cb]"), "ko"),
        (format!("{KO};W[aa]"), "suicide"),
        (format!("{KO};W[ee]"), "off-board"),
        (format!("RU[Ing]{CYCLE}"), "superko"),
    ] {
        assert_eq!(open(format!("(;{sgf})")).to_game().unwrap_err().code(), code, "{sgf}");
    }
}

#[test]
fn force_plays_on_and_lists_what_it_forced_on_this_line() {
    let record = open("(;SZ[3];B[aa];W[aa];B[dd];W[bb])");
    let mut replay = Replay::new(&record, &ReplayOptions::new().with_force(true));
    replay.go_to_end().unwrap();
    let forced = |replay: &Replay<'_>| -> Vec<_> {
        replay.forced_moves().iter().map(|forced| (forced.move_number(), forced.code())).collect()
    };
    assert_eq!(forced(&replay), [(2, "occupied"), (3, "off-board")]);
    assert!(replay.back() && replay.back());
    assert_eq!(forced(&replay), [(2, "occupied")]);
}

#[test]
fn what_records_commonly_hold_is_no_error() {
    for sgf in [";B[aa];B[bb]", ";B[];W[];B[aa];W[];B[];W[]", &format!("RU[Chinese]{CYCLE}")] {
        let record = open(format!("(;{sgf})"));
        assert_eq!(record.to_game().unwrap().move_count(), record.moves().count());
        assert_eq!(record.violations(&ReplayOptions::new()).count(), 0);
    }
}

#[test]
fn going_back_undoes_setup_and_resumption() {
    let record = open("(;;B[];W[];AB[aa]B[bb])");
    let mut replay = start(&record);
    replay.go_to_end().unwrap();
    assert_eq!(replay.forward(), Ok(false));
    replay.back();
    assert_eq!(replay.game().status(), Status::AwaitingCount);
    assert!(replay.game().board().stones(Color::Black).is_empty());
}

#[test]
fn the_cursor_knows_what_its_move_captured() {
    let record = open(format!("(;{KO}RU[NZ];W[bb];C[x];B[da])"));
    let mut replay = Replay::new(&record, &ReplayOptions::new().with_force(true));
    let captured = record.main_line().map(|node| {
        replay.go_to(node).unwrap();
        replay
            .captured()
            .iter()
            .map(|point| gtp::format_point(point, record.size()))
            .collect::<String>()
    });
    assert_eq!(captured.collect::<Vec<_>>(), ["", "C2", "", "D3"]);
}

#[test]
fn rules_and_komi_say_where_they_came_from() {
    let terms = |sgf: &str, options: ReplayOptions| {
        let record = open(sgf);
        let replay = Replay::new(&record, &options);
        let (game, komi) = (replay.game(), replay.game().komi().to_string());
        (game.rules().ko_rule(), replay.rules_provenance(), komi, replay.komi_provenance())
    };
    let (assumed, stated, overridden) =
        (Provenance::Assumed, Provenance::Stated, Provenance::Overridden);
    let none = ReplayOptions::new;
    assert_eq!(terms("(;)", none()), (KoRule::Simple, assumed, "6.5".into(), assumed));
    assert_eq!(terms("(;HA[1])", none()), (KoRule::Simple, assumed, "0.5".into(), assumed));
    assert_eq!(terms("(;RU[NZ]KM[5])", none()), (KoRule::Situational, stated, "5".into(), stated));
    let chinese = none().with_rules(RuleSet::Chinese);
    assert_eq!(
        terms("(;RU[NZ])", chinese),
        (KoRule::Positional, overridden, "7.5".into(), assumed)
    );
    let level = none().with_komi(Score::ZERO).with_rules(Rules::CLASSIC);
    assert_eq!(terms("(;KM[5])", level), (KoRule::Simple, overridden, "0".into(), overridden));
}

#[test]
fn the_turn_before_any_move_follows_pl_then_the_first_move_then_the_handicap() {
    for (sgf, turn) in [
        ("(;AB[aa])", Color::Black),
        ("(;AB[aa];W[bb])", Color::White),
        ("(;AB[aa]PL[B];W[bb])", Color::Black),
        ("(;HA[2]AB[aa][bb])", Color::White),
        ("(;HA[2];AB[aa][bb])", Color::White),
    ] {
        let record = open(sgf);
        let mut replay = start(&record);
        replay.go_to(record.line(&[]).unwrap().up_to_move(0).end()).unwrap();
        assert_eq!(replay.game().to_move(), turn, "{sgf}");
    }
}

#[test]
fn a_node_of_another_record_restarts_the_cursor() {
    let (one, other) = (open("(;;B[aa];W[bb])"), open("(;SZ[9];B[cc])"));
    let mut replay = start(&one);
    replay.go_to_end().unwrap();
    replay.go_to(other.main_line().last().unwrap()).unwrap();
    assert_eq!(replay.into_game(), other.to_game().unwrap());
}

#[test]
fn a_line_follows_its_branches_and_stops_at_a_move() {
    let record = open("(;;B[aa](;W[bb])(;W[cc];C[x](;B[dd])(;B[ee];C[y])))");
    let end = |choices, last| {
        format!("{:?}", record.line(&branches(choices)).unwrap().up_to_move(last).end())
    };
    assert_eq!([end("", 9), end("1:1 2:2", 9), end("3:2 2:2", 9)], [";W[bb]", ";B[dd]", ";C[y]"]);
    assert_eq!([end("2:2 3:2", 3), end("2:2", 2), end("2:2", 0)], [";B[ee]", ";W[cc]", ";"]);

    let errors = ["2:3", "1:2", "3:2"]
        .map(|choices| record.line(&branches(choices)).unwrap_err().to_string());
    insta::assert_snapshot!(errors.join("\n"), @r"
    there is no branch 2:3: move 2 has 2 variations
    there is no branch 1:2: move 1 has no variations
    there is no branch 3:2: the line ends after move 2
    ");
    assert!(["0:1", "1:0", "45", "a:b"].iter().all(|text| text.parse::<Branch>().is_err()));
}

#[test]
fn the_walk_finds_every_illegal_move_with_the_branches_to_it() {
    let record = open("(;AB[aa](;(;B[aa])(;B[bb](;W[cc])(;W[bb])))(;B[cc];W[aa]))");
    let mut walk = record.violations(&ReplayOptions::new());
    let mut found = Vec::new();
    while let Some(violation) = walk.next() {
        found.push((violation.move_number(), walk.replay().branches().collect::<Vec<_>>()));
    }
    assert_eq!(found, [(1, branches("")), (2, branches("1:1 1:2 2:2")), (2, branches("1:2"))]);
}
