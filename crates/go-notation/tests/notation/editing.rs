use go_core::{Color, Game, Move, Point, PointSet, Rules, Score, Size};
use go_notation::{EditError, Markup, NodeId, Record, RuleSet, sgf};

use crate::{body, open};

fn point(letters: &str) -> Point {
    sgf::parse_point(letters).unwrap()
}

fn children(record: &Record) -> Vec<NodeId> {
    record.root().children().map(|child| child.id()).collect()
}

#[test]
fn variations_are_added_promoted_and_removed() {
    let mut record = open("(;(;B[aa];W[bb])(;B[cc]))");
    let reply = record.main_line().last().unwrap().id();
    record.root_mut().add_move(Color::Black, point("dd")).unwrap().add_child().set_comment("x");
    let [first, second, third] = children(&record)[..] else { panic!() };

    record.node_mut(third).unwrap().reorder(0);
    assert_eq!(body(&record), "(;(;B[dd];C[x])(;B[aa];W[bb])(;B[cc]))");
    record.node_mut(first).unwrap().remove().unwrap();
    record.node_mut(second).unwrap().remove().unwrap();
    assert_eq!(body(&record), "(;;B[dd];C[x])");
    assert!(record.node(first).is_none() && record.node(reply).is_none());
    record.node_mut(third).unwrap().remove().unwrap();
    assert_eq!(body(&record), "(;)");
}

#[test]
fn typed_setters_read_back_and_keep_the_rest() {
    let mut record = open("(;;B[aa]XY[1]C[old]TR[bb])");
    let id = children(&record)[0];
    let marks = vec![(point("aa"), Markup::Label("a:]".into())), (point("bb"), Markup::Circle)];
    let (setup, owned) = (vec![(point("cc"), None)], PointSet::from_iter([point("dd")]));

    let mut node = record.node_mut(id).unwrap();
    node.set_move(Color::White, Move::Pass).unwrap();
    node.set_comment(r"[a\b]");
    marks.iter().for_each(|(at, mark)| node.set_mark(*at, Some(mark.clone())).unwrap());
    node.set_setup(setup.clone()).unwrap();
    node.set_points("TW", &owned).unwrap();
    node.set_to_move(Color::White);
    assert_eq!(body(&record), r"(;;AE[cc];W[]XY[1]C[[a\\b\]]CR[bb]LB[aa:a:\]]TW[dd]XPL[W])");

    let node = record.node(id).unwrap();
    assert_eq!((node.markup(), node.setup(), node.points("TW")), (marks, setup, owned));
    assert_eq!((node.comment().unwrap(), node.to_move()), (r"[a\b]".into(), Some(Color::White)));
    assert_eq!(node.location().unwrap().to_string(), "1:4");
}

#[test]
fn raw_properties_are_set_and_removed() {
    let mut record = open("(;;B[aa]N[x])");
    let mut node = record.node_mut(children(&record)[0]).unwrap();
    node.set_property("W", ["tt"]).unwrap();
    node.set_property("XY", ["a]", ""]).unwrap();
    assert!(node.as_node().property("XY").unwrap().values().eq(["a]", ""]));
    assert_eq!((node.remove_property("N"), node.remove_property("N")), (true, false));
    assert_eq!(body(&record), r"(;;W[]XY[a\]][])");
}

#[test]
fn a_refused_edit_changes_nothing() {
    let mut record = open("(;SZ[9]AB[aa])");
    let outside = PointSet::from_iter([point("jj")]);
    let errors = [
        record.root_mut().set_move(Color::Black, Move::Pass),
        record.root_mut().set_property("B", ["bb"]),
        record.root_mut().remove(),
        record.root_mut().add_move(Color::Black, point("jj")).map(drop),
        record.root_mut().set_points("TB", &outside),
        record.root_mut().set_property("AB", ["bb", "?"]),
        record.root_mut().set_property("SZ", ["13"]),
        record.root_mut().set_property("c", ["x"]),
    ];
    let [root @ .., off, off_too, value, size, small] = errors.map(Result::unwrap_err);
    assert_eq!(root, [EditError::Root, EditError::Root, EditError::Root]);
    assert!(matches!([off, off_too], [EditError::OffBoard { .. }, EditError::OffBoard { .. }]));
    assert!(matches!(
        [value, size, small],
        [EditError::Value { .. }, EditError::Name { .. }, EditError::Name { .. }]
    ));
    assert_eq!(body(&record), "(;SZ[9]AB[aa])");
}

#[test]
fn information_is_replaced_where_it_stands() {
    let mut record = open("(;;PB[x]RE[B+R];RE[W+R])");
    record.set_player_name(Color::Black, "Black");
    record.root_mut().replace_result(None);
    record.root_mut().set_rules(RuleSet::Ing);
    assert_eq!(body(&record), "(;RU[GOE]PB[Black]GC[Earlier result: B+R];;)");
}

#[test]
fn any_komi_survives_the_habits_of_readers() {
    for hundredths in [0, 50, 275, -275, 5_000, 36_100, -25_000, 1] {
        let (mut record, komi) = (open("(;AP[foxwq])"), Score::from_hundredths(hundredths));
        record.root_mut().set_komi(komi);
        assert_eq!(open(record.to_sgf()).komi(), Some(komi));
    }
}

#[test]
fn a_game_becomes_a_record_that_replays_to_it() {
    let size = Size::square(9).unwrap();
    let mut game =
        Game::with_handicap(size, Rules::CLASSIC, &size.fixed_handicap(2).unwrap()).unwrap();
    game.play(point("ee")).unwrap();
    game.setup([(point("gc"), None)], Color::White).unwrap();
    game.play(Move::Pass).unwrap();
    game.resign(Color::Black).unwrap();

    let record = Record::from(&game);
    let sgf = "(;SZ[9]RU[Japanese]KM[0.5]HA[2]RE[W+R]AB[gc][cg]PL[W];W[ee];AE[gc]PL[W];W[])";
    assert_eq!(body(&record), sgf);
    assert_eq!(open(record.to_sgf()).to_game().unwrap(), game);
}
