//! What the viewer shows, laid out for a terminal of any size.

use go_core::{Color, Move, Point, Size};
use go_notation::draw::{self, Figure};
use go_notation::{Node, gtp};
use textwrap::core::display_width;

use super::stepper::Stepper;
use crate::describe;
use crate::output::{Stream, Style};

const KEYS: [&str; 2] = [
    "q: quit  left/right: move  PgUp/PgDn: ten  Home/End  12 Enter: go to 12",
    "up/down: variation  m: leave variation  j/k: scroll the comment",
];
const GAP: usize = 2;
const NARROWEST_PANEL: usize = 20;
/// Taken by the coordinates around a board.
const FRAME: (usize, usize) = (5, 2);

/// The lines of the screen. None is wider than `width`, and there are at most `height`.
pub(super) fn lines(
    stepper: &mut Stepper<'_>,
    style: Style,
    (width, height): (usize, usize),
) -> Vec<String> {
    let body_height = height.saturating_sub(KEYS.len());
    let board_room = (width.saturating_sub(GAP + NARROWEST_PANEL), body_height);
    let Some(board) = board(stepper, style, board_room) else {
        return vec![clipped("The window is too small. q: quit", width)];
    };
    let indent = board.iter().map(|line| display_width(line)).max().unwrap_or(0) + GAP;
    let panel = panel(stepper, width - indent, body_height);

    let rows = (0..body_height).map(|row| {
        let [left, right] = [&board, &panel].map(|lines| lines.get(row).map_or("", String::as_str));
        format!("{left}{}{right}", " ".repeat(indent - display_width(left)))
    });
    let mut keys = KEYS.map(str::to_owned);
    if let Some(number) = stepper.typed_number {
        keys = [format!("Go to move {number}_"), "Enter: go".to_owned()];
    }
    rows.chain(keys.iter().map(|line| clipped(line, width))).collect()
}

fn clipped(text: &str, width: usize) -> String {
    textwrap::wrap(text, width.max(1)).first().map(|line| line.to_string()).unwrap_or_default()
}

/// As much of the board as fits, around the last move.
fn board(
    stepper: &Stepper<'_>,
    style: Style,
    (width, height): (usize, usize),
) -> Option<Vec<String>> {
    let game = stepper.replay.game();
    let mut figure = match (&stepper.refusal, &stepper.scoring) {
        (Some(refusal), _) => Figure::of_refusal(game, refusal.rule()),
        (None, Some(scoring)) => scoring.figure(),
        (None, None) => describe::figure(&stepper.replay),
    };
    let last_stone = game.moves().rev().find_map(|(_, play)| play.point());
    let focus = stepper.refusal.and_then(|refusal| refusal.rule().point()).or(last_stone);
    let rows = game.size().height().min(height.checked_sub(FRAME.1)?);
    // How wide a column is depends on its labels, so the fit is found by trial.
    (1..=game.size().width().min(width.checked_sub(FRAME.0)? / 2)).rev().find_map(|columns| {
        let (corner, opposite) = window(game.size(), focus, (columns, rows))?;
        let drawing = style.draw(figure.crop(corner, opposite), Stream::Out);
        let lines: Vec<String> = drawing.lines().take(rows + FRAME.1).map(str::to_owned).collect();
        lines.iter().all(|line| display_width(line) <= width).then_some(lines)
    })
}

fn window(
    size: Size,
    focus: Option<Point>,
    (columns, rows): (usize, usize),
) -> Option<(Point, Point)> {
    let left =
        focus.map_or(0, Point::column).saturating_sub(columns / 2).min(size.width() - columns);
    let top = focus.map_or(0, Point::row).saturating_sub(rows / 2).min(size.height() - rows);
    Some((
        size.point(left, top)?,
        size.point(left + columns - 1, (top + rows).checked_sub(1)?).filter(|_| rows > 0)?,
    ))
}

fn panel(stepper: &mut Stepper<'_>, width: usize, height: usize) -> Vec<String> {
    let wrapped = |lines: Vec<String>| -> Vec<String> {
        lines.iter().flat_map(|line| textwrap::wrap(line, width)).map(String::from).collect()
    };
    let mut lines = players(stepper, width);
    lines.extend(wrapped(status(stepper)));

    let text = wrapped(commentary(stepper));
    let room = height.saturating_sub(lines.len());
    stepper.scroll = stepper.scroll.min(text.len().saturating_sub(room));
    let has_more = stepper.scroll + room < text.len();
    lines.extend(
        text.into_iter().skip(stepper.scroll).take(room.saturating_sub(usize::from(has_more))),
    );
    lines.extend(has_more.then(|| "... j: more".to_owned()));
    lines
}

/// Two lines in columns, whatever script the names are in.
fn players(stepper: &Stepper<'_>, width: usize) -> Vec<String> {
    let taken =
        Color::ALL.map(|color| format!("took {}", stepper.replay.game().prisoners_taken_by(color)));
    let room = width.saturating_sub("Black  ".len() + 1 + taken[0].len().max(taken[1].len()));
    let names = Color::ALL
        .map(|color| clipped(&describe::player(stepper.record, color).unwrap_or_default(), room));
    let name_width = display_width(&names[0]).max(display_width(&names[1]));
    let line = |color: Color| {
        let (name, taken) = (&names[color as usize], &taken[color as usize]);
        format!("{color} {name}{}  {taken}", " ".repeat(name_width - display_width(name)))
    };
    Color::ALL.map(line).to_vec()
}

fn status(stepper: &Stepper<'_>) -> Vec<String> {
    let (replay, node) = (&stepper.replay, stepper.replay.node());
    let mut lines =
        vec![describe::conditions(stepper.rule_set, replay), String::new(), describe::step(replay)];
    let branches: Vec<String> =
        replay.branches().take(4).map(|branch| branch.to_string()).collect();
    let line_name = if branches.is_empty() {
        "Main line".to_owned()
    } else {
        format!("Variation {}", branches.join(" "))
    };
    lines.push(format!("{line_name}, {}", describe::counted(stepper.move_count(), "move")));

    let size = stepper.record.size();
    lines.extend(
        node.parent()
            .and_then(|parent| alternatives(parent, size))
            .map(|list| format!("This move: {list}")),
    );
    lines.extend(alternatives(node, size).map(|list| format!("Next move: {list}")));
    lines.push(String::new());
    lines
}

/// The first few variations from a node that has several.
fn alternatives(fork: Node<'_>, size: Size) -> Option<String> {
    const MOST: usize = 6;
    let name = |child: Node<'_>| {
        child
            .play()
            .map_or("(setup)".to_owned(), |(_, play): (Color, Move)| gtp::format_move(play, size))
    };
    let names: Vec<String> = fork.children().take(MOST).map(name).collect();
    let others = if fork.children().nth(MOST).is_some() { " or ..." } else { "" };
    (names.len() > 1).then(|| names.join(" or ") + others)
}

fn commentary(stepper: &Stepper<'_>) -> Vec<String> {
    let (replay, node) = (&stepper.replay, stepper.replay.node());
    if let Some(refusal) = &stepper.refusal {
        let explanation = draw::explain(replay.game(), refusal.rule());
        return vec![
            format!("Move {} is illegal.", refusal.move_number()),
            explanation,
            "--force plays on.".to_owned(),
        ];
    }
    let forced = replay.forced_moves().last().filter(|violation| violation.node() == node.id());
    let mut lines: Vec<String> =
        forced.iter().map(|violation| format!("Forced {violation}.")).collect();
    if let Some(scoring) = &stepper.scoring {
        lines.extend(scoring.summary());
    } else if let Some(outcome) = describe::result_at(stepper.record, node) {
        lines.push(format!("The record says: {outcome}"));
    }
    lines.extend(describe::comment(node));
    lines
}
