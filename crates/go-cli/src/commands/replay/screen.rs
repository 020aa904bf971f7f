//! What the viewer shows, laid out for a terminal of any size.

use go_core::{Color, Point, Size};
use go_notation::draw::Figure;
use go_notation::{Answer, Node, describe, gtp};
use textwrap::core::display_width;

use super::stepper::{Mode, Stepper};
use crate::output::{Stream, Style, counted};
use crate::view::{self, GAP, NARROWEST_PANEL, View, count};

const ALL_KEYS: &str = "\
left right  a move
PgUp PgDn   ten moves
Home End    either end
Tab         next comment
{ }         previous, next fork
up down     another variation
m           leave the variation
< >         previous, next game
j k         scroll the text
q           quit

Type, then press Enter:
C3, pass    try the move
?C3         ask about the stone
score       who is ahead
12, #12     go to move 12
v2          take variation 2
answer      a problem's answer";
/// Taken by the coordinates around a board.
const FRAME: (usize, usize) = (5, 2);

/// The lines of the screen. None is wider than `width`, and there are at most `height`.
pub(super) fn lines(
    stepper: &mut Stepper<'_>,
    style: Style,
    (width, height): (usize, usize),
) -> Vec<String> {
    let (View { figure, mut text }, hints) = (stepper.view(), hints(stepper));
    let body_height = height.saturating_sub(hints.len());
    let board_room = (width.saturating_sub(GAP + NARROWEST_PANEL), body_height);
    let Some((mut board, notes)) = board(stepper, figure, style, board_room) else {
        return vec![clipped("The window is too small. q: quit", width)];
    };
    text.extend(board.drain(notes.min(board.len())..));
    let panel = panel(stepper, text, width - view::indent_after(&board), body_height);
    let mut lines = view::side_by_side(&board, &panel);
    lines.resize(body_height, String::new());
    lines.extend(hints.iter().map(|line| clipped(line, width)));
    lines
}

/// The two lines at the foot.
fn hints(stepper: &Stepper<'_>) -> [String; 2] {
    if !stepper.typed.is_empty() {
        let deed = if stepper.typed.eq_ignore_ascii_case("q") { "quit" } else { "do it" };
        return [format!("> {}_", stepper.typed), format!("Enter: {deed}  Esc: cancel")];
    }
    let first = match (&stepper.mode, stepper.progress()) {
        (_, Some(Answer::Solved)) if stepper.neighbors[1] => {
            "Enter: on to the next  left: try again"
        }
        (_, Some(Answer::Solved)) => "left: try again",
        (_, Some(Answer::Wrong)) => "left: try again  To give up, type answer.",
        (Mode::Problem(_), _) => {
            "To play, type a point such as C3 and Enter. To give up, type answer."
        }
        (Mode::Trial(_), _) => "Type the next move.  left: take back  Esc: back to the record",
        _ => "left/right: step  Type C3 and Enter to try a move, or ?C3 to ask about it.",
    };
    let games = if stepper.neighbors.contains(&true) { "  >: next game" } else { "" };
    [first.to_owned(), format!("q: quit  ?: all keys{games}")]
}

fn clipped(text: &str, width: usize) -> String {
    textwrap::wrap(text, width.max(1)).first().map(|line| line.to_string()).unwrap_or_default()
}

/// As much of the board as fits, around the last move: its lines, and where its notes begin.
fn board(
    stepper: &Stepper<'_>,
    mut figure: Figure,
    style: Style,
    (width, height): (usize, usize),
) -> Option<(Vec<String>, usize)> {
    let game = stepper.game();
    let last_stone = game.moves().rev().find_map(|(_, play)| play.point());
    let refused = stepper.navigator.refusal().and_then(|refusal| refusal.rule().point());
    let focus = refused.or(last_stone).or(game.board().stones(Color::Black).first());
    let rows = game.size().height().min(height.checked_sub(FRAME.1)?);
    // How wide a column is depends on its labels, so the fit is found by trial.
    (1..=game.size().width().min(width.checked_sub(FRAME.0)? / 2)).rev().find_map(|columns| {
        let (corner, opposite) = window(game.size(), focus, columns, rows)?;
        let drawing = style.draw(figure.crop(corner, opposite), Stream::Out);
        let lines: Vec<String> = drawing.lines().map(str::to_owned).collect();
        let fits = lines.iter().take(rows + FRAME.1).all(|line| display_width(line) <= width);
        fits.then_some((lines, rows + FRAME.1))
    })
}

/// The corners of so many columns and rows, as near as can be around the focus.
fn window(size: Size, focus: Option<Point>, columns: usize, rows: usize) -> Option<(Point, Point)> {
    let (column, row) = focus.map_or((0, 0), |focus| (focus.column(), focus.row()));
    let left = column.saturating_sub(columns / 2).min(size.width() - columns);
    let top = row.saturating_sub(rows / 2).min(size.height() - rows);
    let opposite = size.point(left + columns.checked_sub(1)?, top + rows.checked_sub(1)?)?;
    Some((size.point(left, top)?, opposite))
}

fn panel(stepper: &mut Stepper<'_>, text: Vec<String>, width: usize, height: usize) -> Vec<String> {
    if stepper.typed == "?" {
        return ALL_KEYS.lines().map(|line| clipped(line, width)).collect();
    }
    let mut lines: Vec<String> = stepper.title.iter().map(|title| clipped(title, width)).collect();
    if !stepper.is_bare_problem() {
        lines.extend(players(stepper, width));
    }
    let text = view::wrapped(&[status(stepper), text].concat(), width);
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
        Color::ALL.map(|color| format!("took {}", stepper.game().prisoners_taken_by(color)));
    let room = width.saturating_sub("Black  ".len() + 1 + taken[0].len().max(taken[1].len()));
    let names = Color::ALL.map(|color| {
        clipped(&describe::player(stepper.replay().node(), color).unwrap_or_default(), room)
    });
    let name_width = display_width(&names[0]).max(display_width(&names[1]));
    let line = |color: Color| {
        let (name, taken) = (&names[color as usize], &taken[color as usize]);
        format!("{color} {name}{}  {taken}", " ".repeat(name_width - display_width(name)))
    };
    Color::ALL.map(line).to_vec()
}

fn status(stepper: &Stepper<'_>) -> Vec<String> {
    let (replay, node) = (stepper.replay(), stepper.replay().node());
    let conditions = (!stepper.is_bare_problem()).then(|| describe::conditions(replay));
    let mut lines: Vec<String> = conditions.into_iter().chain([String::new()]).collect();
    match &stepper.mode {
        _ if stepper.aside.is_some() => return vec![String::new()],
        Mode::Problem(_) => return lines,
        Mode::Trial(game) => lines.push(describe::last_move(game)),
        Mode::Record if stepper.navigator.barrier().is_some() => lines.push(describe::step(replay)),
        Mode::Record => {
            let branches: Vec<String> =
                replay.branches().take(4).map(|branch| branch.to_string()).collect();
            let name = if branches.is_empty() {
                "Main line".to_owned()
            } else {
                format!("Variation {}", branches.join(" "))
            };
            let moves = counted(stepper.navigator.move_count(), "move");
            lines.extend([describe::step(replay), format!("{name}, {moves}")]);
            for (what, fork) in [("This", node.parent()), ("Next", Some(node))] {
                let list = fork.and_then(|fork| variations(fork, replay.game().size()));
                lines.extend(list.map(|list| format!("{what} move: {list}")));
            }
        }
    }
    lines.extend(stepper.shows_lead.then(|| count::lead(stepper.game())));
    lines.push(String::new());
    lines
}

/// The variations from a node that has several, by the words that take them.
fn variations(fork: Node<'_>, size: Size) -> Option<String> {
    let name = |(number, child): (usize, Node<'_>)| {
        let play = child.play().map(|(_, play)| gtp::format_move(play, size));
        format!("v{number}={}", play.as_deref().unwrap_or("setup"))
    };
    let names: Vec<String> = (1..).zip(fork.children()).map(name).collect();
    (names.len() > 1).then(|| names.join(" "))
}
