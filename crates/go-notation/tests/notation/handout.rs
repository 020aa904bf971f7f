//! Records laid out as figures with comments, and a record's own markup in each format.

use std::num::NonZeroUsize;

use go_notation::draw::{self, Figure, Handout};
use go_notation::{Record, Replay, ReplayOptions};
use insta::assert_snapshot;

const COMMENTED: &str = "(;SZ[4]PB[Ann]BR[3k]PW[Bo]KM[0.5]RE[B+R]C[A tiny game.];B[bb]
    ;W[cc]C[The marked stone\n\nis safe.]TR[bb]
    (;B[cb];W[bc]MN[14];B[db])
    (;B[bc]N[Calmer](;W[cb])(;W[bb])))";

const MARKED: &str = "(;SZ[5:4]AB[ba:bd]AW[ab][da]VW[aa:dc]DD[aa:ca]
    ;AR[aa:cc][aa:ed]LN[da:dc]SL[cb]TB[aa:ad]TW[ea])";

fn at_end<'a>(record: &'a Record, branches: &[&str]) -> Replay<'a> {
    let branches: Vec<_> = branches.iter().map(|branch| branch.parse().unwrap()).collect();
    let mut replay = Replay::new(record, &ReplayOptions::new());
    replay.go_to(record.line(&branches).unwrap().end()).unwrap();
    replay
}

fn cut(sgf: &str, branches: &[&str], every: usize) -> Handout {
    Handout::of_game(&at_end(&sgf.parse().unwrap(), branches), 1, NonZeroUsize::new(every)).unwrap()
}

fn problem(sgf: &str) -> Handout {
    Handout::of_problem(&at_end(&sgf.parse().unwrap(), &[])).unwrap()
}

fn annotated(sgf: &str) -> Figure {
    let record: Record = sgf.parse().unwrap();
    let replay = at_end(&record, &[]);
    Figure::new(replay.game().board()).annotate(replay.node()).clone()
}

/// The first line of each figure.
fn titles(handout: &Handout) -> Vec<String> {
    handout.to_text().split("\n\n").map(|part| part.lines().next().unwrap().to_owned()).collect()
}

/// Without its style sheet, and with each picture cut down to its size and its stones.
fn outline(page: &str) -> String {
    let (head, rest) = page.split_once("<style>").unwrap();
    let is_detail = |line: &&str| line.starts_with("<path") || line.contains("font-size=\"18\"");
    let body = rest.split_once("</style>").unwrap().1.lines().filter(|line| !is_detail(line));
    body.fold(head.trim_end().to_owned(), |page, line| page + line + "\n")
}

#[test]
fn each_figure_has_its_comments_and_is_followed_by_its_variations() {
    assert_snapshot!(cut(COMMENTED, &[], 3).to_text());
}

#[test]
fn with_no_length_given_a_figure_ends_at_marks_and_before_setup() {
    let titles_of = |sgf| titles(&cut(sgf, &[], 0));
    assert_eq!(titles_of(COMMENTED)[..2], ["Moves 1 to 2", "Moves 3 to 15"]);
    assert_eq!(titles_of("(;SZ[4];B[aa];W[bb];AE[aa];B[cc])"), ["Moves 1 to 2", "Move 3"]);
    assert_eq!(titles_of(&format!("(;SZ[4]{})", ";B[];W[]".repeat(26))).len(), 2);
}

#[test]
fn off_the_main_line_the_main_line_is_one_variation() {
    let titles = titles(&cut("(;SZ[4](;B[aa])(;B[bb])(;B[cc]))", &["1:2"], 9));
    assert_eq!(
        titles,
        ["Move 1. Variation 1:2", "Variation 1, at move 1", "Variation 2, at move 1"]
    );
}

#[test]
fn a_figure_that_starts_in_a_variation_is_numbered_from_one() {
    let record: Record = COMMENTED.parse().unwrap();
    let title =
        |branches, first| titles(&Handout::of_moves(&at_end(&record, branches), first)).remove(0);
    assert_eq!(title(&["3:2"], 3), "Moves 1 to 2. Variation 3:2");
    assert_eq!(title(&["3:2"], 4), "Move 1. Variation 3:2, from move 4");
    assert_eq!(title(&["3:2"], 2), "Moves 2 to 4");
    assert_eq!(title(&[], 5), "Move 15");
}

#[test]
fn a_position_has_its_comment_and_lists_the_ways_to_leave_its_line() {
    let record: Record = COMMENTED.parse().unwrap();
    let mut replay = at_end(&record, &[]);
    let words = |replay: &Replay<'_>| {
        let figure = Figure::new(replay.game().board());
        Handout::of_position(replay, figure.clone()).to_text().replace(&figure.to_text(), "")
    };
    assert_eq!(words(&replay), "Variations: 3:2 Black B2\n");
    (0..3).for_each(|_| _ = replay.back());
    let both =
        "Comment:\n> The marked stone\n>\n> is safe.\nVariations: 3:1 Black C3, 3:2 Black B2\n";
    assert_eq!(words(&replay), both);
}

#[test]
fn markup_is_drawn_or_else_named() {
    let figure = annotated(MARKED);
    assert_snapshot!(figure.to_text() + &figure.to_sensei() + &figure.to_svg());
}

#[test]
fn a_view_and_dimming_last_until_they_are_cleared() {
    let text =
        |rest: &str| annotated(&format!("(;SZ[9]VW[aa:cc]DD[aa]{rest})")).crop_to_fit().to_text();
    assert!(text(";B[ii]").starts_with("   A B C\n") && text(";B[ii]").contains("Dimmed: A9"));
    assert_eq!(text(";VW[]DD[];B[ii]"), annotated("(;SZ[9];B[ii])").crop_to_fit().to_text());
}

#[test]
fn a_shape_that_a_number_would_hide_is_named() {
    let handout = cut("(;SZ[3];B[bb]TR[bb])", &[], 1);
    assert!(handout.to_text().contains("<1>"));
    for drawing in [handout.to_sensei(), handout.to_svg(), handout.to_html()] {
        assert!(drawing.contains("Triangles: B2"));
    }
}

#[test]
fn the_page_of_a_game() {
    assert_snapshot!(outline(&cut(COMMENTED, &[], 0).to_html()));
}

#[test]
fn a_sheet_of_problems_has_the_answers_at_the_end() {
    let problems = [
        problem("(;SZ[9]GN[Atari]AB[ba]AW[aa]C[Take it.](;B[ab]C[RIGHT])(;B[bb];W[ab]))"),
        problem("(;SZ[9]AB[ii]AW[hi]PL[W])"),
    ];
    assert_snapshot!(outline(&draw::page(&problems)));
}

#[test]
fn text_stays_text_on_a_page_and_in_a_terminal() {
    let hostile = "</title></p><script>&\x1b[2J[/go\\]\n$$ X";
    let names = ["GN", "PB", "PW", "BR", "EV", "DT", "RE", "GC", "N", "C"];
    let root: String = names.iter().map(|name| format!("{name}[{hostile}]")).collect();
    let sgf = format!("(;SZ[3]AB[cc]{root}LB[aa:<i>][ab:{hostile}](;B[bb])(;N[{hostile}]))");
    let record: Record = sgf.parse().unwrap();
    for handout in [cut(&sgf, &[], 1), problem(&sgf), Handout::of_moves(&at_end(&record, &[]), 1)] {
        let page = handout.to_html();
        assert!(page.contains("&lt;script&gt;&amp;"));
        assert!(!page.contains("<script") && !page.contains("<i>"));
        assert_eq!(page.matches("</title>").count(), 1);
        assert!(!(page + &handout.to_text() + &handout.to_sensei()).contains('\x1b'));
        assert!(!handout.to_ansi().contains("\x1b[2J"));
        assert!(!handout.to_sensei().contains("[/go]") && !handout.to_sensei().contains("$$ X"));
    }
}

#[test]
fn too_many_figures_are_refused() {
    let record: Record = format!("(;SZ[2]{})", "(;B[aa])".repeat(10_001)).parse().unwrap();
    let refusal = Handout::of_game(&at_end(&record, &[]), 1, None).unwrap_err();
    assert_eq!(refusal.to_string(), "that would be over the limit of 10000 figures");
}

#[test]
fn a_variation_that_repeats_the_game_is_drawn_from_where_it_parts() {
    let sgf = "(;SZ[5](;B[aa];W[bb];B[cc];W[dd];B[ee])(;B[aa];W[bb];B[cc];W[ea];B[ae]))";
    let expected = ["Moves 1 to 2", "Moves 3 to 4", "Variation 1, at move 4", "Move 5"];
    assert_eq!(titles(&cut(sgf, &[], 2)), expected);
}

#[test]
fn a_whole_board_problem_gets_more_room_on_a_sheet() {
    let is_large = |sgf| problem(sgf).to_html().contains("<section class=\"large\">");
    assert!(is_large("(;AB[dd][pp]AW[dp][pd];B[jj])") && !is_large("(;AB[ba]AW[aa];B[ab])"));
}

#[test]
fn a_graph_has_bars_for_the_leader_and_labels_on_its_axis() {
    let leads = [0, 2, 4, 8, -2, -6, -6, 1].map(go_core::Score::from_points);
    let graph = draw::LeadGraph::new(&leads, [(4, 'a'), (4, 'b'), (1, '<'), (99, 'c')]);
    assert_snapshot!(graph.to_text());
    assert_eq!(draw::LeadGraph::new(&[], []).to_text().lines().count(), 10);
}
