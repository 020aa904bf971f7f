//! The JSON that programs rely on. A snapshot here may gain keys, but never lose or change one.

use crate::common::{FINISHED, Scratch};

#[test]
fn the_keys_of_every_command_are_pinned() {
    let informed =
        "(;SZ[4:2]PB[Black]BR[2k]PW[White]WR[1d]KM[6,5]RU[AGA]HA[0]DT[2026-01-02]EV[Club]RE[W+Time]
        AB[aa][bb]AW[ba][cb][da];B[ca]C[A ko.](;W[ba])(;W[aa]))";
    let scratch =
        Scratch::with(&[("ko.sgf", informed), ("done.sgf", FINISHED), ("bad.sgf", "(;SZ[99])")]);
    let calls = [
        "show ko.sgf --at 1",
        "show ko.sgf",
        "show bad.sgf",
        "replay ko.sgf --force",
        "check ko.sgf",
        "score done.sgf --marks none --dead B4",
        "life done.sgf --group B4 --chain D1",
        "review done.sgf",
        "convert done.sgf",
        "convert done.sgf -o out.sgf",
        "play --size 2",
    ];
    let line =
        |call| format!("$ {call}\n{}", scratch.feed(&format!("{call} --json"), "A1 resign").out);
    let today = chrono::Local::now().date_naive().to_string();
    insta::assert_snapshot!(calls.map(line).join("\n").replace(&today, "today"));
}
