//! Seeded property tests. The fuzz targets in `xtask/fuzz` check the same promises for longer.

use go_core::{Color, Move, Size};
use go_notation::Record;
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::RngSeed;

use crate::promises::{check_bytes, check_writing};

/// Pieces of every format, parted by spaces, so that random input gets past the first test.
const PIECES: &str = r"( (; ; ) [ ] \ : , B[aa] W[aa] B[ba] W[ab] B[] W[tt] AB[aa:bb] AW[aa] M[aa] VW[aa][bb] TM[x] KO[] AE[ba] PL[W] C[ SZ[2] SZ[ KM[
    375] HA[2] RE[ W+0.25] AP[foxwq] KM[0] GM[1] RN[1] L[aa] Black[bb] 黑 é \HS \GS STO INI 0 1 2 19
    [Header] [Data] AA,B1,1 PMABBREER GI $$ $$W | + - X O . D4 pass resign 4-16";

fn soup() -> impl Strategy<Value = String> {
    let pieces: Vec<_> = PIECES.split_whitespace().chain([" ", "\n", "\n", "\r"]).collect();
    vec(select(pieces), 0..40).prop_map(|pieces| pieces.concat())
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 1_000,
        rng_seed: RngSeed::Fixed(19),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn any_bytes_keep_the_promises(opening in select(&["", "(;C[", "(;CA[big5]C["]), bytes in vec(any::<u8>(), 0..60)) {
        check_bytes(&[opening.as_bytes(), &bytes, b"])"].concat());
    }

    #[test]
    fn any_mix_of_syntax_keeps_the_promises(opening in select(&["", "(;", "$$ ", "\\GS\n"]), text in soup()) {
        check_bytes(format!("{opening}{text}").as_bytes());
    }

    #[test]
    fn any_edited_tree_is_written_and_read_back(edits in vec((any::<Index>(), 0..8, 0..16_usize, soup()), 0..25)) {
        let size = Size::new(5, 3).unwrap();
        let mut record = Record::new(size);
        for (index, action, place, text) in edits {
            let ids: Vec<_> = record.nodes().map(|node| node.id()).collect();
            let mut node = record.node_mut(*index.get(&ids)).unwrap();
            let play = size.point(place % 5, place / 5).map_or(Move::Pass, Move::Place);
            match action {
                0 => node.set_comment(&text),
                1 => node.set_property("XY", [&text, ""]).unwrap(),
                2 => node.reorder(0),
                3 => prop_assert_eq!(node.remove().is_ok(), index.index(ids.len()) > 0),
                _ => prop_assert!(node.add_move(Color::ALL[place % 2], play).is_ok()),
            }
        }
        check_writing(&record);
        check_bytes(record.to_sgf().as_bytes());
    }
}
