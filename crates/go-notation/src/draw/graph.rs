//! A graph of who is ahead, move by move.

use go_core::Score;

/// In text: the rows above the axis and below it, and the most columns.
const ROWS: i64 = 4;
const COLUMNS: usize = 66;
const MARGIN: usize = 7;
/// In a picture: the plot, and the room to its left and around it.
const PLOT: (usize, usize) = (520, 220);
const LEFT: usize = 64;
const EDGE: usize = 30;

/// Black's lead through a game, with some moves pointed out.
///
/// ```
/// use go_core::Score;
/// use go_notation::draw::LeadGraph;
///
/// let leads = [0, 2, 4, -4].map(Score::from_points);
/// let text = LeadGraph::new(&leads, [(3, 'a')]).to_text();
/// assert!(text.starts_with("   B+4 "));
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct LeadGraph {
    /// In hundredths of a point. There is at least one.
    leads: Vec<i64>,
    labels: Vec<(usize, char)>,
    /// The points from the axis to the top: a multiple of [`ROWS`].
    reach: i64,
}

impl LeadGraph {
    /// `leads` has the lead before the first move, and after each. A label is the number of a move
    /// and a letter or digit; any other is left out.
    pub fn new(leads: &[Score], labels: impl IntoIterator<Item = (usize, char)>) -> Self {
        let bounded = |lead: &Score| lead.hundredths().clamp(-999_900, 999_900);
        let mut leads: Vec<i64> = leads.iter().map(bounded).collect();
        leads.resize(leads.len().max(1), 0);
        let fits = |&(at, label): &(usize, char)| at < leads.len() && label.is_ascii_alphanumeric();
        let labels = labels.into_iter().filter(fits).collect();
        let widest = leads.iter().map(|lead| lead.abs()).max().unwrap_or(0).max(1);
        Self { reach: (widest + 100 * ROWS - 1) / (100 * ROWS) * ROWS, leads, labels }
    }

    /// Bars of Black's stones above the axis and White's below, in under 80 columns. The labels are on the axis.
    pub fn to_text(&self) -> String {
        let (last, count) = (self.leads.len() - 1, self.leads.len());
        let columns = COLUMNS.min(count);
        let column_of = |at: usize| at * columns / count;
        let mut sums = vec![(0, 0); columns];
        for (at, lead) in self.leads.iter().enumerate() {
            let (sum, moves) = &mut sums[column_of(at)];
            (*sum, *moves) = (*sum + lead, *moves + 1);
        }
        let mut axis = vec!['-'; columns];
        for &(at, label) in &self.labels {
            let free = (0..columns).filter(|&column| axis[column] == '-');
            let nearest = free.min_by_key(|column| column.abs_diff(column_of(at)));
            nearest.into_iter().for_each(|column| axis[column] = label);
        }
        let bars = |row: i64| -> String {
            // A bar reaches a row if it covers half of it.
            let least = self.reach * 50 * (2 * row.abs() - 1) / ROWS;
            let stone = if row > 0 { 'X' } else { 'O' };
            let bar = |&(sum, moves): &(i64, i64)| sum * row.signum() >= least * moves;
            sums.iter().map(|sum| if bar(sum) { stone } else { ' ' }).collect()
        };
        let mut text = String::new();
        for row in (-ROWS..=ROWS).rev() {
            let scale = if row % ROWS == 0 { self.scale(row / ROWS) } else { String::new() };
            let plot = if row == 0 { axis.iter().collect() } else { bars(row) };
            text += format!("{scale:>width$} {plot}", width = MARGIN - 1).trim_end();
            text.push('\n');
        }
        format!("{text}{:>MARGIN$}0{last:>width$}\n", "move ", width = columns.max(5) - 1)
    }

    /// What stands at the top (1), the axis (0) or the bottom (-1).
    fn scale(&self, side: i64) -> String {
        match side {
            0 => "even".to_owned(),
            1 => format!("B+{}", self.reach),
            _ => format!("W+{}", self.reach),
        }
    }

    /// An `svg` element for a page.
    pub(super) fn to_svg(&self) -> String {
        let ((width, height), last) = (PLOT, (self.leads.len() - 1).max(1));
        let (middle, right) = (EDGE + height / 2, LEFT + width);
        let x = |at: usize| LEFT + at * width / last;
        let y = |lead: i64| middle as i64 - lead * height as i64 / (200 * self.reach);
        let area = |bound: fn(i64, i64) -> i64, fill: &str| {
            let corner = |(at, &lead): (usize, &i64)| format!("{},{} ", x(at), y(bound(lead, 0)));
            let corners: String = self.leads.iter().enumerate().map(corner).collect();
            format!(
                "<polygon points=\"{LEFT},{middle} {corners}{},{middle}\" fill=\"{fill}\" \
                 stroke=\"#000\" stroke-linejoin=\"round\"/>\n",
                x(self.leads.len() - 1)
            )
        };
        let text = |x: usize, y: i64, words: &str| {
            format!("<text x=\"{x}\" y=\"{}\" font-size=\"17\">{words}</text>\n", y + 6)
        };
        let mut svg = area(i64::max, "#333") + &area(i64::min, "#fff");
        for side in [1, 0, -1] {
            svg += &text(LEFT / 2, y(side * 100 * self.reach), &self.scale(side));
        }
        let step = [10, 20, 50, 100, 500].into_iter().find(|step| last / step < 9).unwrap_or(last);
        for at in (0..=last).step_by(step) {
            svg += &text(x(at), (height + EDGE * 3 / 2) as i64, &at.to_string());
        }
        for &(at, label) in &self.labels {
            let (x, y) = (x(at), y(self.leads[at]));
            svg += &format!(
                "<circle cx=\"{x}\" cy=\"{y}\" r=\"12\" fill=\"#fff\" stroke=\"#c21\" stroke-width=\"2\"/>\n{}",
                text(x, y, &label.to_string())
            );
        }
        format!(
            "<svg class=\"graph\" viewBox=\"0 0 {} {}\" role=\"img\" aria-label=\"Who is ahead, move by move\" \
             text-anchor=\"middle\">\n{svg}</svg>\n",
            right + EDGE,
            height + 2 * EDGE
        )
    }
}
