//! What must hold for any input. The property tests and the fuzz targets both check it.

use go_notation::{Format, Node, ReadOptions, Record, Replay, ReplayOptions, WarningKind, read};

/// Reading never panics, and each game that opens survives writing and replays consistently.
pub fn check_bytes(bytes: &[u8]) {
    let Ok(games) = read(bytes, &ReadOptions::new()) else { return };
    for record in games.flatten() {
        check_writing(&record);
        check_replay(&record);
    }
}

/// Checks a text that goes to the reader of this format, and says whether it did.
pub fn check_format(text: &str, format: Format) -> bool {
    let games = read(text.as_bytes(), &ReadOptions::new());
    let is_wanted = games.is_ok_and(|games| games.format() == format);
    if is_wanted {
        check_bytes(text.as_bytes());
    }
    is_wanted
}

/// Writing and reading gives the same game, needs no repair, and then changes no byte.
pub fn check_writing(record: &Record) {
    let sgf = record.to_sgf();
    let games: Vec<_> = read(sgf.as_bytes(), &ReadOptions::new()).expect(&sgf).collect();
    let [Ok(again)] = &games[..] else { panic!("{sgf} gave {games:?}") };
    assert_eq!(again.to_sgf(), sgf);
    assert!(contents(again) == contents(record), "{sgf}");
    assert_eq!(information(again), information(record), "{sgf}");
    for warning in again.warnings() {
        let is_kept_as_it_was = matches!(
            warning.kind(),
            WarningKind::UnknownResult
                | WarningKind::UnknownRules
                | WarningKind::HandicapWithoutStones
        );
        assert!(is_kept_as_it_was, "{sgf} needs a repair: {warning}");
    }
}

/// What the nodes hold, in order. The writer may give setup a node of its own, clear a point of the
/// empty board, and rename a value that the standard does not allow, but it loses none.
fn contents(record: &Record) -> Vec<String> {
    let of_node = |node: Node<'_>| {
        let mut setup = node.setup();
        setup.retain(|change| change.1.is_some() || node.parent().is_some());
        let is_private = |name: &str| name.len() > 2 && !name.starts_with('X');
        let private = node.properties().filter(|property| is_private(property.name()));
        let children = node.children().count();
        [
            (!setup.is_empty()).then(|| format!("{setup:?}")),
            node.play().map(|play| format!("{play:?}")),
            node.comment().map(String::from),
            Some(private.map(|property| property.to_string()).collect()),
            (!node.markup().is_empty()).then(|| format!("{:?}", node.markup())),
            (children != 1).then(|| children.to_string()),
        ]
    };
    record.nodes().flat_map(of_node).flatten().filter(|item| !item.is_empty()).collect()
}

fn information(record: &Record) -> impl PartialEq + std::fmt::Debug {
    (
        record.size(),
        record.komi(),
        record.info().handicap(),
        record.info().result(),
        record.signature(),
    )
}

/// The walk's branches lead to its illegal moves, and going back undoes everything.
fn check_replay(record: &Record) {
    let options = ReplayOptions::new().with_force(true);
    let mut cursor = Replay::new(record, &options);
    let mut walk = record.violations(&options);
    while let Some(violation) = walk.next() {
        let branches: Vec<_> = walk.replay().branches().collect();
        let end = record.line(&branches).unwrap().up_to_move(violation.move_number()).end();
        assert_eq!(end.id(), violation.node());
        cursor.go_to(end).unwrap();
        assert_eq!(cursor.game().position(), walk.replay().game().position());
        assert_eq!(cursor.forced_moves().last(), Some(&violation));
    }
    cursor.go_to_end().unwrap();
    cursor.go_to(record.root()).unwrap();
    assert_eq!(cursor.game().position(), Replay::new(record, &options).game().position());
}
