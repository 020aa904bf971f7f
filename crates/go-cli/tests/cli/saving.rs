//! No command loses what a user had.

use std::fs;
use std::io::{BufRead, BufReader};

use crate::common::{FINISHED, Run, Scratch};

const TWO: &str = "(;SZ[5]C[one];B[aa])(;SZ[5]C[two];B[bb])";

fn names_in(scratch: &Scratch, folder: &str) -> Vec<String> {
    let entries = fs::read_dir(scratch.path(folder)).into_iter().flatten();
    entries.map(|entry| entry.unwrap().file_name().into_string().unwrap()).collect()
}

#[track_caller]
fn assert_refused(run: &Run, loss: &str) {
    assert!(run.status == 2 && run.err.contains(&format!("would lose {loss}")), "{run}");
}

#[test]
fn one_game_is_not_saved_over_its_collection() {
    let scratch = Scratch::with(&[("in/c.sgf", TWO)]);
    for call in [
        "convert in/c.sgf --game 2 -o in/c.sgf",
        "convert in/c.sgf --game 2 -o ./in/../in/c.sgf",
        "convert in --game 2 -o in",
        "convert - --game 2 -o in/c.sgf",
        "play in/c.sgf -o in/c.sgf",
    ] {
        assert_refused(&scratch.feed(&format!("{call} --overwrite"), TWO), "1 game");
        assert_eq!((scratch.read("in/c.sgf"), names_in(&scratch, "in").len()), (TWO.into(), 1));
    }
}

#[test]
fn one_line_is_not_saved_over_its_tree_nor_a_picture_over_its_record() {
    let tree = "(;SZ[5](;B[aa];W[bb])(;B[cc]))";
    let scratch = Scratch::with(&[("a.sgf", tree)]);
    for (call, loss) in
        [("convert --main-line", "1 move"), ("convert --to 1", "2 moves"), ("show", "its records")]
    {
        assert_refused(&scratch.run(&format!("{call} a.sgf -o a.sgf --overwrite")), loss);
        assert_eq!(scratch.read("a.sgf"), tree);
    }
}

#[test]
fn a_record_is_not_saved_over_what_could_not_be_read_of_it() {
    for text in [
        "(;SZ[5];B[aa])(;SZ[99])",
        "(;SZ[5];B[aa])\nNotes of mine.\n(;SZ[5])",
        "(;SZ[5];B[aa];W[b?])",
    ] {
        let scratch = Scratch::with(&[("a.sgf", text)]);
        for command in ["convert", "score", "play"] {
            assert_refused(&scratch.run(&format!("{command} a.sgf -o a.sgf --overwrite")), "");
            assert_eq!(scratch.read("a.sgf"), text);
        }
    }
}

#[test]
fn guessed_or_damaged_text_is_saved_over_itself_only_with_its_character_set() {
    let files: [(&[u8], _, _); 4] = [
        (b"(;PB[\xC8\xE2\xE0\xED])", "windows-1251", "PB[Иван]"),
        (b"(;PB[Ren\xE9])", "latin1", "PB[René]"),
        (b"(;CA[UTF-8]PB[\xB0\xD7])", "gbk", "PB[白]"),
        (b"(;PB[\xE7\x99\xBD\xE7\x99])", "utf-8", "PB[白\u{FFFD}]"),
    ];
    for (bytes, encoding, name) in files {
        let scratch = Scratch::with(&[]);
        scratch.write("a.sgf", bytes);
        for call in ["convert", "score", "play"] {
            let run = scratch.run(&format!("{call} a.sgf -o a.sgf --overwrite"));
            assert!(run.status != 0 && fs::read(scratch.path("a.sgf")).unwrap() == bytes, "{run}");
        }
        let run = scratch.run(&format!("convert a.sgf -o a.sgf --overwrite --encoding {encoding}"));
        assert!(run.status == 0 && scratch.read("a.sgf").contains(name), "{run}");
    }
}

#[test]
fn an_input_is_not_replaced_by_another_inputs_games() {
    let scratch =
        Scratch::with(&[("a/x.sgf", "(;C[a])"), ("a/y.sgf", "(;C[y])"), ("b/x.sgf", "(;C[b])")]);
    let converted = scratch.run("convert a b -o b --overwrite");
    assert_refused(&converted, "its records");
    assert!(
        converted.err.ends_with("Converted 2 games in 3 files: 1 error, 0 warnings\n"),
        "{converted}"
    );
    assert!(scratch.read("b/x.sgf").contains("C[b]") && scratch.read("b/y.sgf").contains("C[y]"));
}

#[test]
fn an_input_inside_the_output_folder_is_still_an_input() {
    let scratch = Scratch::with(&[("in/x.sgf", "(;C[outer])"), ("in/out/x.sgf", "(;C[inner])")]);
    assert_refused(&scratch.run("convert in in/out/x.sgf -o in/out --overwrite"), "its records");
    assert!(scratch.read("in/out/x.sgf").contains("C[inner]"));
}

#[test]
fn two_inputs_never_share_an_output() {
    let files = [("in/a.gib", "(;C[1])"), ("in/a.sgf", "(;C[2])"), ("in/a.gib.sgf", "(;C[3])")];
    let scratch = Scratch::with(&files);
    assert_refused(&scratch.run("convert in -o in --overwrite"), "its records");
    assert!(scratch.read("in/a.gib.sgf").contains("C[3]"));
    let clash = scratch.run("convert in -o out --overwrite");
    assert!(clash.status == 2 && clash.err.contains("is also converted to"), "{clash}");
}

#[test]
fn an_engine_that_cannot_start_leaves_the_files_as_they_were() {
    let scratch = Scratch::with(&[("old.sgf", FINISHED)]);
    assert_eq!(scratch.run("play --white nosuch -o old.sgf --overwrite").status, 2);
    assert_eq!(scratch.run("play --white nosuch -o new.sgf").status, 2);
    assert_eq!(
        (scratch.read("old.sgf"), names_in(&scratch, ".")),
        (FINISHED.into(), vec!["old.sgf".into()])
    );
}

#[test]
fn playing_in_place_keeps_the_old_result_and_marks() {
    let played = |text: &str, flags: &str, script: &str| {
        let scratch = Scratch::with(&[("a.sgf", text)]);
        let run = scratch.feed(&format!("play a.sgf -o a.sgf --overwrite {flags}"), script);
        assert_eq!(run.status, 0, "{run}");
        (scratch.read("a.sgf"), run.err)
    };
    let resigned = "(;SZ[5]RE[B+R];B[aa];W[bb];B[cc])";
    assert_eq!(played(resigned, "", "E1 undo"), played(resigned, "", ""));
    assert!(played(resigned, "", "").0.contains("RE[B+R]"));

    let (saved, warning) = played(resigned, "--at 2", "E1");
    assert!(!saved.contains("RE[") && saved.contains("B+R") && warning.contains("B+R"), "{saved}");

    let (saved, _) = played(&FINISHED.replace("W[])", "W[]TW[fa])"), "", "done");
    assert!(saved.contains("TW[fa]") && saved.matches("TW[").count() == 2, "{saved}");
}

#[test]
fn a_closed_pipe_drops_no_file_and_hides_no_fault() {
    let scratch = Scratch::with(&[("in/last.sgf", "(;B[aa];W[aa])")]);
    (0..1500).for_each(|number| scratch.write(&format!("in/{number:04}.sgf"), "(;)"));
    let status_after_one_line = |call: &str| {
        let mut child = scratch.command(call).spawn().unwrap();
        BufReader::new(child.stdout.take().unwrap()).read_line(&mut String::new()).unwrap();
        child.wait_with_output().unwrap().status.code().unwrap()
    };
    assert_eq!(status_after_one_line("convert in --json -o out"), 0);
    assert_eq!(names_in(&scratch, "out").len(), 1501);
    assert_eq!(status_after_one_line("check in --json"), 1);
    assert_eq!(status_after_one_line("show in"), 141);
}

#[test]
fn a_long_game_is_saved_whole() {
    // The classic rules allow this cycle of six moves.
    let scratch = Scratch::with(&[]);
    let played = scratch.feed("play --size 2 -o a.sgf", &"A1 B2 A2 B1 A1 A2\n".repeat(500));
    assert_eq!(played.status, 0);
    let shown = played.out.lines().rfind(|line| line.starts_with("Move ")).unwrap();
    let saved = scratch.run("show --json a.sgf").json()["moves"].as_u64().unwrap();
    assert!(saved > 2000 && shown.starts_with(&format!("Move {saved}:")), "{saved}, {shown}");
}

#[cfg(unix)]
mod unix {
    use std::io::Write;
    use std::os::unix::fs::{MetadataExt, PermissionsExt};
    use std::process::{Command, Stdio};

    use rustix::process::{Pid, Signal, kill_process};

    use super::*;
    use crate::common::{BINARY, wait_until};

    #[test]
    fn a_link_or_a_redirection_is_the_same_file() {
        let scratch = Scratch::with(&[("c.sgf", TWO)]);
        std::os::unix::fs::symlink("c.sgf", scratch.path("soft.sgf")).unwrap();
        fs::hard_link(scratch.path("c.sgf"), scratch.path("hard.sgf")).unwrap();
        for link in ["soft.sgf", "hard.sgf"] {
            assert_refused(
                &scratch.run(&format!("convert c.sgf --game 1 -o {link} --overwrite")),
                "1 game",
            );
        }
        let engine = "\"sh -c 'while read line; do echo = pass; echo; done'\"";
        let call = format!("play - --black {engine} --white {engine} -o c.sgf --overwrite");
        let played =
            scratch.command(&call).stdin(fs::File::open(scratch.path("c.sgf")).unwrap()).output();
        assert!(String::from_utf8_lossy(&played.unwrap().stderr).contains("would lose 1 game"));
        assert_eq!(scratch.read("c.sgf"), TWO);
    }

    #[test]
    fn a_replaced_file_keeps_its_owner_and_mode() {
        let scratch = Scratch::with(&[("a.sgf", "(;B[aa])")]);
        let path = scratch.path("a.sgf");
        fs::set_permissions(&path, fs::Permissions::from_mode(0o640)).unwrap();
        // Only root can give a file away.
        _ = std::os::unix::fs::chown(&path, Some(1234), Some(5678));
        let rights =
            || fs::metadata(&path).map(|file| (file.uid(), file.gid(), file.mode())).unwrap();
        let before = rights();
        assert_eq!(scratch.run("convert a.sgf -o a.sgf --overwrite").status, 0);
        assert_eq!(rights(), before);
    }

    #[test]
    fn the_draft_of_a_replaced_file_is_private() {
        let scratch = Scratch::with(&[("a.sgf", &"(;)".repeat(3_000_000)), ("out/a.sgf", "")]);
        let mut child = scratch.command("convert a.sgf -o out/ --overwrite").spawn().unwrap();
        wait_until(|| names_in(&scratch, "out").len() > 1);
        let draft = names_in(&scratch, "out").into_iter().find(|name| name != "a.sgf").unwrap();
        let mode = fs::metadata(scratch.path("out").join(draft)).unwrap().mode();
        child.kill().and_then(|()| child.wait()).unwrap();
        assert_eq!(mode & 0o077, 0);
    }

    #[test]
    fn a_signal_leaves_no_temporary_file() {
        let scratch = Scratch::with(&[("a.sgf", &"(;)".repeat(3_000_000))]);
        let mut child = scratch.command("convert a.sgf -o out/").spawn().unwrap();
        wait_until(|| !names_in(&scratch, "out").is_empty());
        kill_process(Pid::from_child(&child), Signal::TERM).unwrap();
        assert!(!child.wait().unwrap().success());
        assert_eq!(names_in(&scratch, "out"), [""; 0]);
    }

    #[test]
    fn play_outlives_a_hangup_under_nohup() {
        let scratch = Scratch::with(&[]);
        let mut command = Command::new("nohup");
        command.args([BINARY, "play", "-o", "a.sgf"]).current_dir(scratch.path("."));
        let mut child = command
            .stdin(Stdio::piped())
            .stdout(Stdio::null())
            .stderr(Stdio::null())
            .spawn()
            .unwrap();
        wait_until(|| scratch.path("a.sgf").exists());
        kill_process(Pid::from_child(&child), Signal::HUP).unwrap();
        std::thread::sleep(std::time::Duration::from_millis(200));
        child.stdin.take().unwrap().write_all(b"D4 resign").unwrap();
        assert!(child.wait().unwrap().success() && scratch.read("a.sgf").contains("RE[B+R]"));
    }

    #[test]
    #[cfg(target_os = "linux")]
    fn a_collection_is_saved_in_less_memory_than_its_output_takes() {
        let scratch = Scratch::with(&[("a.sgf", &"(;)".repeat(200_000))]);
        let script = format!("ulimit -d 5000; exec '{BINARY}' convert a.sgf -o b.sgf");
        assert!(
            Command::new("sh")
                .args(["-c", &script])
                .current_dir(scratch.path("."))
                .output()
                .unwrap()
                .status
                .success()
        );
        assert!(fs::metadata(scratch.path("b.sgf")).unwrap().len() > 5000 << 10);
    }
}

#[test]
fn overrides_are_written_into_each_game_of_a_tree() {
    let scratch = Scratch::with(&[("a.sgf", "(;B[aa](;KM[1]W[bb])(;KM[2]W[cc]))")]);
    assert_eq!(scratch.run("convert a.sgf --komi 4").out.matches("KM[4.0]").count(), 2);
}
