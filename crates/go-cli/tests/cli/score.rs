//! `score`: where marks come from, corrections, estimates and saving.

use crate::common::{FINISHED, Scratch, run};
use insta::assert_snapshot;
use serde_json::json;

fn finished_with(root: &str, last: &str) -> String {
    FINISHED.replace("SZ[", &format!("{root}SZ[")).replace("W[])", &format!("W[]{last})"))
}

#[test]
fn the_count_is_drawn_summed_and_compared_with_the_record() {
    let scratch = Scratch::with(&[("a.sgf", &finished_with("RE[B+1.5]", ""))]);
    let calls = ["score a.sgf --dead B4", "score a.sgf --dead B4 --rules aga --komi -1"];
    assert_snapshot!(calls.map(|call| scratch.run(call).to_string()).join("\n"));
}

#[test]
fn the_records_own_marks_come_first() {
    let scratch =
        Scratch::with(&[("marked.sgf", &finished_with("", "TW[fa:gd]")), ("bare.sgf", FINISHED)]);
    let dead = |call| scratch.run(&format!("score --json {call}")).json()["dead"].take();
    assert_eq!(dead("marked.sgf"), json!([]));
    assert_eq!(dead("marked.sgf --marks auto"), json!(["B4"]));
    assert_eq!(dead("bare.sgf"), json!(["B4"]));
    assert_eq!(dead("bare.sgf --marks none"), json!([]));
    assert_eq!(dead("bare.sgf --alive b4"), json!([]));
    assert_eq!(scratch.run("score bare.sgf --marks record").status, 1);
}

#[test]
fn a_correction_that_fits_no_chain_is_refused() {
    let scratch = Scratch::with(&[("a.sgf", FINISHED)]);
    let calls = ["--dead A4", "--seki I2", "--dead E1 --alive E4"];
    assert_snapshot!(
        calls.map(|flags| scratch.run(&format!("score a.sgf {flags}")).to_string()).concat()
    );
}

#[test]
fn an_estimate_is_never_called_a_result() {
    let resigned = Scratch::with(&[("a.sgf", &finished_with("RE[W+R]", ""))]);
    for estimate in [resigned.run("score a.sgf -o b.sgf"), run("score --moves 'D4 Q16'")] {
        assert!(
            estimate.out.contains("Estimate:") && !estimate.out.contains("Result:"),
            "{estimate}"
        );
        assert!(estimate.status == 0 && estimate.err.contains("so this is an estimate"));
    }
    assert!(resigned.read("b.sgf").contains("RE[W+R]"));
    let opening = run("score --json --moves 'D4 Q16'").json();
    assert!(opening["estimate"] == true && opening["open_borders"] != json!([]));
}

#[test]
fn only_a_record_that_stops_early_is_finished_off() {
    let with_dame = "(;SZ[9:5]AB[da:de]AW[ea:eb][ed:ee][fb:fd]";
    let scratch = Scratch::with(&[
        ("early.sgf", &format!("{with_dame})")),
        ("passed.sgf", &format!("{with_dame};B[];W[])")),
    ]);
    let added = |call| scratch.run(&format!("score --json {call}")).json()["added_moves"].take();
    let dame = json!([{ "color": "black", "point": "E3" }]);
    assert_eq!([added("early.sgf"), added("passed.sgf --finish always")], [dame.clone(), dame]);
    assert_eq!([added("passed.sgf"), added("early.sgf --finish never")], [json!([]), json!([])]);

    let margin = scratch.run("score --json early.sgf -o saved.sgf").json()["margin"].take();
    let again = scratch.run("score --json saved.sgf").json();
    assert_eq!(
        (&again["margin"], &again["marks"], &again["agrees"]),
        (&margin, &json!("record"), &json!(true))
    );
}

#[test]
fn saving_keeps_the_other_games_and_clobbers_nothing() {
    let scratch = Scratch::with(&[
        ("a.sgf", &format!("(;C[Another game]){FINISHED}")),
        ("kept.sgf", "precious"),
    ]);
    assert_eq!(
        (scratch.run("score a.sgf -o kept.sgf").status, scratch.read("kept.sgf")),
        (2, "precious".into())
    );
    assert_eq!(scratch.run("score a.sgf --game 2 --komi 3 -o a.sgf --overwrite").status, 0);
    assert_snapshot!(scratch.read("a.sgf"));
}

#[test]
fn the_picture_has_the_territory_the_dead_stones_and_the_sum() {
    let svg = Scratch::with(&[("a.sgf", FINISHED)]).run("score a.sgf --format svg").out;
    assert_eq!(
        [svg.matches("width=\"14\"").count(), svg.matches("opacity=\".5\"").count()],
        [17, 1]
    );
    assert!(svg.contains("(B+1.5)"));
}

#[test]
fn an_estimate_is_a_shaded_map_that_adds_up_to_its_margin() {
    let call = "score --size 9 --rules chinese --moves 'C3 G7 C6 G4 D7 F3 E5 F5'";
    let json = run(&format!("{call} --json")).json();
    let rows = json["ownership"].as_array().unwrap();
    let sum: f64 = rows
        .iter()
        .flat_map(|row| row.as_array().unwrap())
        .filter_map(|value| value.as_f64())
        .sum();
    assert!(rows.len() == 9 && (sum - 7.5 - json["margin"].as_f64().unwrap()).abs() < 1e-9);
    assert_snapshot!(run(call));
}

#[test]
fn a_problem_or_two_early_passes_is_no_result_and_is_not_saved_as_one() {
    for sgf in ["(;SZ[19]AW[ab:db][da]AB[ac:ec][eb][ea];B[ba])", "(;SZ[9];B[cc];W[gg];B[];W[])"] {
        let scratch = Scratch::with(&[("a.sgf", sgf)]);
        assert!(scratch.run("score a.sgf -o b.sgf").err.contains("no-result-saved"));
        assert!(!scratch.read("b.sgf").contains("RE["));
        assert_eq!(scratch.run("score --json b.sgf").json()["estimate"], true);
    }
}

#[test]
fn an_estimate_is_the_same_after_saving_as_no_guess_is_saved() {
    let opening = "(;SZ[9];B[cc];W[gg];B[cg];W[gc];B[ba];W[aa];B[ee])".to_owned();
    for sgf in [opening, finished_with("RE[W+R]", "")] {
        let scratch = Scratch::with(&[("a.sgf", &sgf)]);
        let [before, after] = ["a.sgf -o b.sgf", "b.sgf"]
            .map(|call| scratch.run(&format!("score --json {call}")).json());
        for key in ["margin", "unsure", "marks"] {
            assert_eq!(before[key], after[key], "{key} of {sgf}");
        }
        assert!(["TB[", "TW["].iter().all(|marks| !scratch.read("b.sgf").contains(marks)));
    }
}

#[test]
fn a_file_named_as_a_picture_gets_the_picture() {
    let scratch = Scratch::with(&[("a.sgf", FINISHED)]);
    for (file, format) in [("t.svg", "svg"), ("t.HTML", "html")] {
        assert!(scratch.run(&format!("score a.sgf -o {file}")).out.contains("Result:"));
        assert_eq!(scratch.read(file), scratch.run(&format!("score a.sgf --format {format}")).out);
    }
    assert_eq!(
        ["t.svg", "t.png"].map(|file| scratch.run(&format!("score a.sgf -o {file}")).status),
        [2, 2]
    );
}

#[test]
fn a_false_eye_that_the_server_counted_is_named() {
    let sgf = "(;SZ[7]KM[0.5]RU[Japanese]RE[W+5.5]AB[ca:cg][df]AW[da:de][dg][ef][fg];B[];W[])";
    let scratch = Scratch::with(&[("a.sgf", sgf)]);
    let json = scratch.run("score --json a.sgf").json();
    assert_eq!(
        (&json["would_agree"], &json["would_agree_counting"]),
        (&json!(null), &json!(["E1"]))
    );
    assert!(
        scratch.run("score a.sgf").out.ends_with("false eyes scored, as on many servers: E1\n")
    );
    assert!(scratch.run("score a.sgf a.sgf").out.contains("counting E1 would agree"));
}

#[test]
fn a_result_that_is_replaced_is_named_and_kept() {
    let scratch = Scratch::with(&[("a.sgf", &finished_with("RE[W+40]", ""))]);
    assert!(scratch.run("score a.sgf -o b.sgf").err.contains("result-replaced"));
    assert!(
        ["RE[B+", "Earlier result: W+40"].iter().all(|text| scratch.read("b.sgf").contains(text))
    );
    assert_eq!(scratch.run("score b.sgf -o c.sgf").err, "");
}

#[test]
fn the_flags_that_would_agree_do() {
    for (stated, counted) in [
        ("RU[Japanese]", "--rules stone-scoring --komi 0"),
        ("RU[Japanese]", "--komi 0.5"),
        ("RU[Chinese]HA[3]", "--komi -2.5"),
    ] {
        let game = |root: &str| {
            format!("(;SZ[9:5]{stated}{root}AB[ba:be][ha:he]AW[ca:ce][ga:ge];W[];B[])")
        };
        let komi = if stated.contains("HA") { "KM[0.5]" } else { "KM[6.5]" };
        let result = Scratch::with(&[("a.sgf", &game(komi))])
            .run(&format!("score --json a.sgf {counted}"))
            .json();
        let recorded = format!("{komi}RE[{}]", result["result"].as_str().unwrap());
        let scratch = Scratch::with(&[("a.sgf", &game(&recorded))]);
        let json = scratch.run("score --json a.sgf").json();
        let flags: Vec<String> =
            serde_json::from_value(json["would_agree"]["flags"].clone()).unwrap();
        assert_eq!((&json["agrees"], flags.join(" ")), (&json!(false), counted.to_owned()));
        assert_eq!(scratch.run(&format!("score --json a.sgf {counted}")).json()["agrees"], true);
    }
}

#[test]
fn several_games_get_a_row_each_and_a_tally() {
    let scratch = Scratch::with(&[
        ("a.sgf", &finished_with("PB[Ann]PW[Bo\u{1b}b]DT[2020-01-02]RE[B+1.5]", "")),
        ("b.sgf", &finished_with("RE[W+4.5]", "")),
        ("c.sgf", &format!("{}{FINISHED}", finished_with("RE[W+R]", ""))),
        ("d.sgf", "(;B[aa];W[aa])"),
    ]);
    assert_snapshot!(scratch.run("score a.sgf b.sgf c.sgf d.sgf"));
    let json = scratch.run("score --json a.sgf").json();
    assert_eq!((&json["black_name"], &json["date"]), (&json!("Ann"), &json!("2020-01-02")));
}

#[test]
fn the_page_has_the_players_the_dead_groups_and_the_result() {
    let scratch = Scratch::with(&[("a.sgf", &finished_with("PB[<Ann>]", ""))]);
    let page = scratch.run("score a.sgf --format html").out;
    for text in ["&lt;Ann&gt;", "<svg", "B4 is dead", "(B+1.5)"] {
        assert!(page.contains(text), "{text} is not in {page}");
    }
}

#[test]
fn a_margin_that_hangs_on_a_last_ko_comes_with_a_warning() {
    let ko = "(;SZ[9:5]AB[da][cb][dc:de][ca][cc]AW[ea][db][fb][ec:ee][fa][fc]PL[W])";
    let json = Scratch::with(&[("a.sgf", ko)]).run("score --json a.sgf").json();
    assert_ne!(json["unread"], json!([]), "{json}");
    assert_eq!(json["warnings"][0]["code"], "in-doubt");
}

#[test]
fn other_rules_are_not_blamed_where_a_false_eye_is_the_likelier_cause() {
    let sgf = "(;SZ[7]KM[0.5]RU[Japanese]RE[W+5.5]AB[ca:cg][df]AW[da:de][dg][ef][ff][fg];B[];W[])";
    let run = Scratch::with(&[("a.sgf", sgf)]).run("score a.sgf");
    assert!(
        run.out.contains("within a point if false eyes scored, as on many servers: E1"),
        "{run}"
    );
    assert!(!run.out.contains("--rules"), "{run}");
}

#[test]
fn stopping_at_a_move_needs_no_warning_and_a_problem_gets_no_estimate() {
    let scratch = Scratch::with(&[
        ("all/game.sgf", "(;SZ[9];B[cc];W[gg];B[cg])"),
        ("all/problem.sgf", "(;AB[ba][bb]AW[aa];B[ab])"),
    ]);
    let stopped = scratch.run("score all/game.sgf --at 2");
    assert!(stopped.err.is_empty() && stopped.out.contains("Estimate: "), "{stopped}");
    let table = scratch.run("score all").out;
    let row = table.lines().find(|row| row.contains("problem.sgf")).unwrap();
    assert!(!row.contains('~'), "{table}");
}
