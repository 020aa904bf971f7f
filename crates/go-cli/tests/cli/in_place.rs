//! Each writing command, in place, on records made from a seed.

use crate::common::Scratch;
use go_core::{Game, Move, Point, Rules, Size};
use go_notation::{Format, Node, ReadOptions, Record, read};
use rand::seq::{IndexedRandom, IteratorRandom};
use rand::{Rng, SeedableRng};
use rand_pcg::Pcg64;

const MARKS: [&str; 4] = ["TR", "SQ", "TB", "TW"];
/// None changes a point or a colour, so that every fact can be looked for as it was.
const CALLS: [(&str, &str); 16] = [
    ("convert", ""),
    ("convert --game 1", ""),
    ("convert --main-line", ""),
    ("convert --to 2 --komi 1", ""),
    ("show", ""),
    ("show --format html", ""),
    ("score", ""),
    ("score --game 2", ""),
    ("score --marks none --finish always", ""),
    ("score --marks auto --at 3", ""),
    ("play", "A1 undo"),
    ("play", "done"),
    ("play", "resume\npass pass done"),
    ("play", "undo undo undo resign"),
    ("play --at 2", "pass pass done"),
    ("play --at 1", "A1\nB2\nundo\nC3"),
];

fn random_record(random: &mut Pcg64) -> Record {
    let size = Size::square(5).unwrap();
    let mut record = Record::new(size);
    if let Some(result) =
        ["B+R", "W+3.5", "B+24", "Void", "Black, they say"].get(random.random_range(0..6))
    {
        record.root_mut().set_property("RE", [result]).unwrap();
    }
    for line in 0..random.random_range(1..4) {
        let start = record.nodes().choose(random).unwrap();
        let mut game: Game = start.to_game(&Default::default()).unwrap();
        assert_eq!(game.rules(), Rules::CLASSIC);
        game.resume();
        let start = start.id();
        let mut node = record.node_mut(start).unwrap();
        let (stones, passes) = (random.random_range(1..12), random.random_range(0..3));
        for number in 0..stones + passes {
            let point = game.legal_points().iter().choose(random).filter(|_| number < stones);
            let (color, play) = (game.to_move(), point.map_or(Move::Pass, Move::Place));
            game.force(color, play);
            node = node.add_move(color, play).unwrap();
            if random.random_bool(0.3) {
                node.set_comment(&format!("Note {line}.{number}"));
            }
            if random.random_bool(if number + 1 == stones + passes { 0.7 } else { 0.1 }) {
                let point: Point = size.points().iter().choose(random).unwrap();
                node.set_property(
                    MARKS.choose(random).unwrap(),
                    [go_notation::sgf::format_point(point)],
                )
                .unwrap();
            }
        }
    }
    record
}

/// Each move, comment and mark, with the moves that lead to it.
fn facts(record: &Record) -> Vec<String> {
    let of_node = |node: Node<'_>| {
        let path: Vec<_> = std::iter::successors(Some(node), |node| node.parent())
            .filter_map(Node::play)
            .collect();
        let marks = MARKS.iter().flat_map(|name| {
            node.points(name).into_iter().map(move |point| format!("{name} {point}"))
        });
        let own = marks.chain(node.comment().map(String::from)).chain([String::new()]);
        own.map(|fact| format!("{path:?} {fact}")).collect::<Vec<String>>()
    };
    record.nodes().flat_map(of_node).collect()
}

#[test]
fn nothing_is_lost() {
    let (mut random, mut rewritten) = (Pcg64::seed_from_u64(13), 0);
    for _ in 0..12 {
        let games = *[1, 1, 3].choose(&mut random).unwrap();
        let before: Vec<Record> = (0..games).map(|_| random_record(&mut random)).collect();
        let text: String = before.iter().map(Record::to_sgf).collect();
        for (call, script) in CALLS {
            let scratch = Scratch::with(&[("a.sgf", &text)]);
            let run = scratch.feed(&format!("{call} a.sgf -o a.sgf --overwrite"), script);
            let saved = scratch.read("a.sgf");
            let story = format!("{call} {script:?}\n{text}\n{saved}\n{}", run.err);
            let after: Vec<Record> =
                read(saved.as_bytes(), &ReadOptions::new()).unwrap().map(Result::unwrap).collect();
            assert!(run.status <= 2 && after.len() == before.len(), "{story}");
            for (old, new) in before.iter().zip(&after) {
                let kept = facts(new);
                assert_eq!(facts(old).iter().find(|fact| !kept.contains(fact)), None, "{story}");
                assert!(
                    old.info().result_text().is_none_or(|result| new.to_sgf().contains(&*result)),
                    "{story}"
                );
            }
            rewritten += usize::from(saved != text);
        }
    }
    assert!(rewritten > 25, "only {rewritten} calls changed their file");
}

/// A game of one move, at a column from 1 to 3, with `{}` wherever people write.
fn document(format: Format, column: u8) -> String {
    let [sgf, gtp, ngf] = [b'a', b'A', b'B'].map(|first| char::from(first + column));
    let row = |stone: &str| {
        format!("{}{stone}{}", ". ".repeat(column.into()), " .".repeat((4 - column).into()))
    };
    match format {
        Format::Sgf => format!("{{}}\n(;SZ[5];B[{sgf}a])\n{{}}"),
        Format::Gib => format!("{{}}\n\\HS\n\\HE\n\\GS\nSTO 0 2 1 {column} 0\n\\GE\n{{}}"),
        Format::Ngf => format!(
            "Game {{}}\n19\nAsh 1D\nElm 1D\nsite\n0\n0\n6\n20200102\n5\nWhite wins\n1\nPMABB{ngf}BB{ngf}\n{{}}"
        ),
        Format::Ugf => format!("{{}}\n[Header]\nSize=5\n[Data]\n{gtp}A,B1,1,0\n[Comment]\n{{}}"),
        Format::Sensei => {
            format!("{{}}\n\n$$B5 {{}}\n$$ +---\n$$ | {}   {{}}\n{{}}\n\n{{}}", row("1"))
        }
        Format::Board => format!("{{}}\n\n{}   {{}}\n. . . . .\n{{}}", row("X")),
        _ => format!("# {{}}\n{gtp}1 # {{}}\npass\n# {{}}"),
    }
}

#[test]
fn no_prose_is_lost_around_any_format() {
    use Format::{Board, Gib, Moves, Ngf, Sensei, Sgf, Ugf};
    const OPENINGS: [&str; 5] =
        ["Dear all,", "Move 3 was", "Variations", "White to play", "Komi 7"];
    let (mut random, mut rewritten, mut refused) = (Pcg64::seed_from_u64(19), 0, 0);
    for format in [Sgf, Gib, Ngf, Ugf, Sensei, Board, Moves] {
        let template = document(format, random.random_range(1..4));
        // Each place in turn, so that the words in one cannot be what saves those in another.
        for place in 0..template.matches("{}").count() {
            let prose = format!("{} as teacher said", OPENINGS.choose(&mut random).unwrap());
            let text =
                template.replacen("{}", "", place).replacen("{}", &prose, 1).replace("{}", "");
            assert_eq!(
                read(text.as_bytes(), &ReadOptions::new()).unwrap().format(),
                format,
                "{text}"
            );
            let others: Vec<_> = (0..4).map(|_| *CALLS.choose(&mut random).unwrap()).collect();
            for (call, script) in [CALLS[0]].into_iter().chain(others) {
                let scratch = Scratch::with(&[("a.sgf", &text)]);
                let run = scratch.feed(&format!("{call} a.sgf -o a.sgf --overwrite"), script);
                let saved = scratch.read("a.sgf");
                assert!(saved.contains(&prose), "{call} {script:?}\n{text}\n{saved}\n{}", run.err);
                rewritten += usize::from(saved != text);
                refused += usize::from(run.status == 2 && run.err.contains("would lose"));
            }
        }
    }
    assert!(rewritten > 10 && refused > 30, "{rewritten} were rewritten, {refused} refused");
}
