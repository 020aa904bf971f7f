use go_core::Symmetry;
use go_notation::{Inventory, ReadOptions, Replay, ReplayOptions, RuleSet};

use crate::open;

#[test]
fn a_file_is_told_what_it_would_lose() {
    let record = open("(;B[aa]C[Kept.];W[bb]TR[aa])");
    let mut saved = Inventory::new();
    saved.add(&record.transformed(Symmetry::Rotate90).colors_swapped());
    let lost = |file: &str| saved.lacks(file.as_bytes(), &ReadOptions::new());

    assert_eq!(lost(&record.to_sgf()), None);
    let losses = [
        ("(;)(;)(;)", "2 games"),
        ("(;B[aa]C[One.];W[bb]C[Two.])", "1 comment"),
        ("(;TR[aa]SQ[bb])", "1 mark"),
        ("(;)(;SZ[99])", "a game that cannot be read"),
    ];
    for (file, loss) in losses {
        assert_eq!(lost(file).as_deref(), Some(loss));
    }
}

#[test]
fn rules_that_are_given_by_name_keep_it() {
    let record = open("(;RU[Chinese])");
    let name = |options: ReplayOptions| Replay::new(&record, &options).rule_set();
    let korean = ReplayOptions::new().with_rules(RuleSet::Korean);
    assert_eq!(name(korean.clone()), RuleSet::Korean);
    assert_eq!(name(korean.with_rules(RuleSet::Aga)), RuleSet::Aga);
}
