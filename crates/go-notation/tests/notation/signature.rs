use crate::open;

fn signature(sgf: &str) -> String {
    open(sgf).signature().to_string()
}

/// Users store these. If this fails, mend the code and not the values.
#[test]
fn signatures_never_change() {
    let records = ["(;)", "(;;B[pd];W[dp];B[qp])", "(;SZ[5:7]AB[aa]AW[bc];W[cc];AE[aa];B[dd])"];
    assert_eq!(
        records.map(signature),
        ["4290f7e7298f0c5a", "07620ffbc654166c", "14f2c416f83300d7"]
    );
}

#[test]
fn rotations_mirrors_and_trimmings_do_not_matter() {
    for copy in [
        "(;SZ[3:2]AB[ca][cb];W[ba];B[aa])",
        "(;SZ[2:3]AB[aa:ba];W[ab];B[ac])",
        "(;SZ[3:2]PB[Black];AB[aa];AB[ab]AE[cc];W[ba]C[x](;B[ca];W[];B[])(;B[cb]))",
    ] {
        assert_eq!(signature(copy), signature("(;SZ[3:2]AB[aa][ab];W[ba];B[ca])"), "{copy}");
    }
}

#[test]
fn order_colour_size_and_setup_do_matter() {
    let games = [
        ";B[aa];W[bc];B[cc]",
        ";B[cc];W[bc];B[aa]",
        ";W[aa];B[bc];W[cc]",
        "SZ[9];B[aa];W[bc];B[cc]",
        "AB[aa];W[bc];B[cc]",
    ];
    let signatures: std::collections::BTreeSet<_> =
        games.map(|game| signature(&format!("(;{game})"))).into();
    assert_eq!(signatures.len(), games.len());
}
