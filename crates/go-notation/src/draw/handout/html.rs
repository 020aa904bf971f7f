//! One page with no script and no other file. Users' text goes through [`escaped`], and only ever
//! between tags.

use super::Handout;
use super::part::Part;
use super::remarks::Remark;
use crate::draw::graph::LeadGraph;
use crate::draw::svg::{Drawing, Palette, escaped};

const STYLE: &str = include_str!("page.css");
/// On a sheet, a drawing that is wider or higher than this, some thirteen lines, gets more room.
const LARGEST_CORNER: usize = 600;

/// An HTML page for a phone or for paper: each game with its information, figures and comments,
/// then the problems as one sheet, then their answers. It has no script and needs no other file.
///
/// ```
/// use go_notation::draw::{self, Handout};
/// use go_notation::{Record, Replay, ReplayOptions};
///
/// let record: Record = "(;SZ[9]AB[ba]AW[aa]C[Take the stone.];B[ab])".parse()?;
/// let mut replay = Replay::new(&record, &ReplayOptions::new());
/// replay.go_to_end()?;
/// let page = draw::page(&[Handout::of_problem(&replay)?]);
/// assert!(page.find("Take the stone.") < page.find("Answer 1"));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn page(handouts: &[Handout]) -> String {
    let (problems, games): (Vec<&Handout>, Vec<&Handout>) =
        handouts.iter().partition(|handout| handout.is_problem);
    let title = match games[..] {
        [] => "Problems",
        [game] => heading(game).unwrap_or("Go"),
        _ => "Games",
    };
    let mut html = format!(
        "<!DOCTYPE html>\n<html>\n<head>\n<meta charset=\"utf-8\">\n\
         <meta name=\"viewport\" content=\"width=device-width, initial-scale=1\">\n\
         <title>{}</title>\n<style>\n{STYLE}</style>\n</head>\n<body>\n",
        escaped(title)
    );
    html.extend(games.into_iter().map(game));
    if !problems.is_empty() {
        html += &sheet(&problems);
    }
    html + "</body>\n</html>\n"
}

impl Handout {
    /// A [`page`] with this handout alone.
    pub fn to_html(&self) -> String {
        page(std::slice::from_ref(self))
    }
}

fn heading(handout: &Handout) -> Option<&str> {
    handout.facts.name.as_deref().or(handout.facts.players.as_deref())
}

fn game(handout: &Handout) -> String {
    let mut html = "<article>\n".to_owned();
    html.extend(heading(handout).map(|heading| element("h1", heading)));
    if !handout.facts.rows.is_empty() {
        let row = |(name, value): &(&str, String)| element("dt", name) + &element("dd", value);
        html += &format!("<dl>\n{}</dl>\n", handout.facts.rows.iter().map(row).collect::<String>());
    }
    html.extend(handout.graph.as_ref().map(LeadGraph::to_svg));
    let parts: String = handout.parts.iter().map(|part| section(part, None)).collect();
    format!("{html}<div class=\"figures\">\n{parts}</div>\n</article>\n")
}

fn sheet(problems: &[&Handout]) -> String {
    let (mut questions, mut answers) = (String::new(), String::new());
    for (number, problem) in (1..).zip(problems) {
        let Some((question, lines)) = problem.parts.split_first() else { continue };
        let name = problem.facts.name.iter().map(|name| format!(": {name}")).collect::<String>();
        questions += &section(question, Some(&format!("Problem {number}{name}")));
        answers.extend(lines.iter().map(|line| section(line, Some(&format!("Answer {number}")))));
    }
    let article = |(heading, sections): (&str, String)| {
        format!(
            "<article>\n<h1>{heading}</h1>\n<div class=\"sheet\">\n{sections}</div>\n</article>\n"
        )
    };
    let both = [("Problems", questions), ("Answers", answers)].into_iter();
    both.filter(|(_, sections)| !sections.is_empty()).map(article).collect()
}

/// A figure, which is never split across pages, and its remarks, which may be.
fn section(part: &Part, label: Option<&str>) -> String {
    let Drawing { svg, width, height, notes } = Drawing::new(&part.figure, &Palette::PAPER);
    let caption =
        [label.map(|label| element("b", label)), part.figure.caption().as_deref().map(escaped)];
    let caption: String = caption.into_iter().flatten().collect();
    let notes: String = notes.iter().map(|note| element("p", note)).collect();
    let remarks: String = part.remarks.iter().map(remark).collect();
    let class = match part.is_variation {
        _ if label.is_some() && width.max(height) > LARGEST_CORNER => " class=\"large\"",
        true => " class=\"variation\"",
        false => "",
    };
    // Stones keep one size unless the board has to shrink to fit.
    format!(
        "<section{class}>\n<figure>\n<figcaption>{caption}</figcaption>\n\
         <svg viewBox=\"0 0 {width} {height}\" width=\"{}\" role=\"img\" aria-label=\"A Go board\" \
         text-anchor=\"middle\">\n{svg}</svg>\n{notes}</figure>\n<div>\n{remarks}</div>\n</section>\n",
        width * 2 / 3
    )
}

fn remark(remark: &Remark) -> String {
    match remark {
        Remark::Note(note) => format!("<p class=\"note\">{}</p>\n", escaped(note)),
        Remark::Comment { on, lines } => {
            let number = on.map(|on| format!("<b>{on}</b> ")).unwrap_or_default();
            format!(
                "<p class=\"comment\" dir=\"auto\">{number}{}</p>\n",
                escaped(&lines.join("\n"))
            )
        }
    }
}

fn element(tag: &str, text: &str) -> String {
    format!("<{tag}>{}</{tag}>\n", escaped(text))
}
