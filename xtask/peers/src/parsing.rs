//! The work of the `parse` and `check` rows: from text in memory to typed moves, and dropping it.

use go_core::{Color, Move};
use go_notation::{ReadOptions, ReplayOptions};
use sgf_parse::go::Prop;

use crate::race::{Tally, Work};

/// Sums the moves, as the libraries may visit variations in different orders.
fn note_move(tally: &mut Tally, color: Color, point: Option<(usize, usize)>) {
    let place = point.map_or(0, |(column, row)| 1 + column + 52 * row);
    tally.checksum += (2 * place + color as usize + 1).pow(2) as u64;
}

/// With `replays`, every variation is also played through under its record's rules.
pub fn ours(texts: &[String], replays: bool) -> Work<'_> {
    Box::new(move |_| {
        let mut tally = Tally::default();
        for text in texts {
            tally.units += text.len() as u64;
            for record in
                go_notation::read(text.as_bytes(), &ReadOptions::new()).expect("it was read before")
            {
                let record = record.expect("it was read before");
                for (color, play) in record.nodes().filter_map(|node| node.play()) {
                    note_move(
                        &mut tally,
                        color,
                        Move::point(play).map(|point| (point.column(), point.row())),
                    );
                }
                if replays {
                    std::hint::black_box(record.violations(&ReplayOptions::new()).count());
                }
            }
        }
        tally
    })
}

pub fn sgf_parse(texts: &[String]) -> Work<'_> {
    Box::new(move |_| {
        let mut tally = Tally::default();
        for text in texts {
            tally.units += text.len() as u64;
            let trees = sgf_parse::go::parse(text).expect("it was read before");
            let mut pending: Vec<_> = trees.iter().collect();
            while let Some(node) = pending.pop() {
                pending.extend(node.children());
                let (color, play) = match node.get_move() {
                    Some(Prop::B(play)) => (Color::Black, play),
                    Some(Prop::W(play)) => (Color::White, play),
                    _ => continue,
                };
                let point = match play {
                    // On a 19 × 19 board, `tt` is a pass.
                    sgf_parse::go::Move::Move(point) if (point.x, point.y) != (19, 19) => {
                        Some((point.x.into(), point.y.into()))
                    }
                    _ => None,
                };
                note_move(&mut tally, color, point);
            }
        }
        tally
    })
}
