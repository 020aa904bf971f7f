//! `play` against engines, which are scripts.

use std::io::Write;

use crate::common::{Scratch, wait_until};
use rustix::process::{Pid, Signal, kill_process, test_kill_process};
use serde_json::json;

/// An engine that agrees to everything, logs it, and runs `on_genmove` when asked for a move.
fn with_engine(on_genmove: &str) -> Scratch {
    let script = format!(
        "sleep 100 >/dev/null & echo $$ $! > pids
        while read command; do
            echo \"$command\" >> log
            case $command in genmove*) {on_genmove};; *) printf '= \\r\\n\\r\\n';; esac
        done"
    );
    Scratch::with(&[("engine.sh", &script)])
}

const AGAINST_SCRIPT: &str = "play --size 5 --white 'sh engine.sh' -o a.sgf";

#[track_caller]
fn assert_engine_is_gone(scratch: &Scratch) {
    for pid in scratch.read("pids").split_whitespace() {
        // An orphan that has been killed stays listed, as Z, until it is reaped.
        let stat = || std::fs::read_to_string(format!("/proc/{pid}/stat")).unwrap_or_default();
        let process = Pid::from_raw(pid.parse().unwrap()).unwrap();
        wait_until(|| test_kill_process(process).is_err() || stat().contains(") Z "));
    }
}

#[test]
fn an_engine_that_fails_gives_a_clear_error_a_saved_game_and_no_process() {
    let faults = [
        ("exit", "", "stopped running at `genmove white`"),
        ("sleep 100", "--timeout 2", "did not answer `genmove white` within 2 s"),
        ("echo hello", "", "does not speak GTP"),
        ("printf =; yes", "", "does not speak GTP"),
        ("printf '? no idea\\n\\n'", "", "refused `genmove white`: no idea"),
        ("printf '= Z99\\n\\n'", "", "answered with no move on the board"),
        ("printf '= C3\\n\\n'", "", "played an illegal move. White cannot play C3"),
    ];
    for (on_genmove, flags, cause) in faults {
        let scratch = with_engine(on_genmove);
        let played = scratch.feed(&format!("{AGAINST_SCRIPT} {flags}"), "C3 D4");
        assert!(
            played.status == 2 && played.err.contains(&format!("White's engine (sh) {cause}")),
            "{played}"
        );
        assert_eq!(scratch.run("show --json a.sgf").json()["moves"], 1);
        assert_engine_is_gone(&scratch);
    }
}

#[test]
fn a_crash_is_no_timeout_and_shows_the_engines_last_words_and_the_game() {
    // The child holds the pipe open.
    let scratch = with_engine("sleep 100 & echo 'out of memory' >&2; exit 3");
    let played = scratch.feed("play --size 5 --white 'sh engine.sh'", "C3");
    let cause = "stopped running at `genmove white` (exit status: 3). Its standard error ends: out of memory";
    assert!(played.status == 2 && played.err.contains(cause), "{played}");
    let rescued = &played.out[played.out.find("(;").unwrap()..];
    assert_eq!(scratch.feed("show --json -", rescued).json()["board"][2], "..X..");
}

#[test]
fn a_program_that_speaks_no_gtp_gets_a_hint() {
    let played = Scratch::with(&[]).run("play --white 'echo Welcome'");
    assert!(played.status == 2 && played.err.contains("--mode gtp"), "{played}");
}

#[test]
fn an_engine_that_knows_how_is_told_the_handicap_and_the_rules() {
    let script = r#"while read command; do
        echo "$command" >> log
        case $command in known*) echo = true;; genmove*) printf '= res\001ign\n';; *) echo =;; esac; echo
    done"#;
    let scratch = Scratch::with(&[("engine.sh", script)]);
    let played = scratch.run("play --size 9 --handicap 2 --white 'sh engine.sh'");
    let log = scratch.read("log");
    assert!(played.out.contains("(B+R)") && !log.contains("play black"), "{played}{log}");
    assert!(
        log.contains("\nset_free_handicap G7 C3\n") && log.contains("\nkata-set-rules "),
        "{log}"
    );
}

#[test]
fn an_engine_is_started_without_a_shell() {
    let scratch = Scratch::with(&[]);
    let played = scratch.run("play --black 'no-such-engine; touch marker'");
    assert!(played.status == 2 && played.err.contains("was not found"), "{played}");
    assert!(!scratch.path("marker").exists());
}

#[test]
fn an_interruption_loses_no_move_and_ends_the_engine() {
    let scratch = with_engine("touch thinking; sleep 100");
    let mut child = scratch.command(AGAINST_SCRIPT).spawn().unwrap();
    child.stdin.as_mut().unwrap().write_all(b"C3\n").unwrap();
    wait_until(|| scratch.path("thinking").exists());
    kill_process(Pid::from_child(&child), Signal::TERM).unwrap();
    assert!(!child.wait().unwrap().success());
    assert!(scratch.read("a.sgf").contains("B[cc]"));
    assert_engine_is_gone(&scratch);
}

#[test]
fn the_time_that_play_is_suspended_is_not_the_engines() {
    let scratch =
        with_engine("touch thinking; until [ -e go ]; do sleep 0.1; done; printf '= A1\\n\\n'");
    let mut child = scratch.command(&format!("{AGAINST_SCRIPT} --timeout 3")).spawn().unwrap();
    child.stdin.take().unwrap().write_all(b"C3\n").unwrap();
    wait_until(|| scratch.path("thinking").exists());
    for (signal, milliseconds) in [(Signal::STOP, 3200), (Signal::CONT, 100)] {
        kill_process(Pid::from_child(&child), signal).unwrap();
        std::thread::sleep(std::time::Duration::from_millis(milliseconds));
    }
    scratch.write("go", "");
    assert!(child.wait().unwrap().success() && scratch.read("a.sgf").contains("W[ae]"));
}

#[test]
fn the_engine_is_told_the_setup_and_starts_again_after_an_undo() {
    let scratch = with_engine("printf '= a1\\n\\n'");
    scratch.write("start.sgf", "(;SZ[5]KM[2]AW[aa])");
    let played = scratch.feed("play start.sgf --white 'sh engine.sh' --json", "C3 undo D4");
    assert_eq!(played.json()["board"], json!(["O....", "...X.", ".....", ".....", "O...."]));
    insta::assert_snapshot!(scratch.read("log").replace('\n', "; "), @"name; version; boardsize 5; clear_board; known_command kata-set-rules; komi 2; known_command set_position; clear_board; play white A5; play black C3; genmove white; known_command set_position; clear_board; play white A5; play black D4; genmove white; quit;");
}

#[test]
fn two_engines_play_to_a_counted_result() {
    let script = r#"while read command; do
        case $command in genmove*) echo "= ${1:-pass}"; [ $# = 0 ] || shift;; name) echo = Wall;; *) echo =;; esac; echo
    done"#;
    let scratch = Scratch::with(&[("wall.sh", script)]);
    let played = scratch.run(
        "play --size 7 --komi 0.5 -o a.sgf \
         --black 'sh wall.sh D1 D2 D3 D4 D5 D6 D7' --white 'sh wall.sh E1 E2 E3 E4 E5 E6 E7'",
    );
    assert!(played.status == 0 && played.out.contains("Game over: Black wins by 6.5"), "{played}");
    assert_eq!(scratch.run("score --json a.sgf").json()["agrees"], true);
    assert!(scratch.read("a.sgf").contains("PW[Wall]"));
}
