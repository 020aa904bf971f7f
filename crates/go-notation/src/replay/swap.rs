//! Swapping the colours of a record. It asks the rules what White was given.

use go_core::{Color, Counting, HandicapCompensation, Move, Outcome, Score, WinBy};

use super::options::ReplayOptions;
use super::terms::Terms;
use crate::property::{
    MOVE, NAME, PRISONERS, Property, RANK, TERRITORY, WHITE_HANDICAP, original_name, push_raw,
    unescape,
};
use crate::record::{Node, NodeMut, PROSE, Record, with_colors_swapped};
use crate::values::{format_exact_result, format_komi, parse_result_in_points};

/// Black's property, and White's.
const TWINS: [[&str; 2]; 12] = [
    MOVE,
    NAME,
    RANK,
    TERRITORY,
    PRISONERS,
    ["AB", "AW"],
    ["BT", "WT"],
    ["BL", "WL"],
    ["OB", "OW"],
    ["GB", "GW"],
    ["BC", "WC"],
    ["BS", "WS"],
];

/// Ends a result that may name a colour in words that are not known.
const UNSWAPPED: &str = " (before the colours were swapped)";

/// No name is longer, and looking for one that is would be slow.
const LONGEST_NAME: usize = 60;

impl Record {
    /// The record with Black and White exchanged: moves, stones, the turn, territory, players, clocks,
    /// judgements, the result, and the colours that comments name. Nodes keep their ids.
    ///
    /// The count comes out the same for the other player: the komi is negated, and takes in any
    /// points for handicap stones, as `HA` is Black's alone. A game's assumed komi is written out.
    /// No rules give White a tie, so where one may have decided the game, half a point does.
    ///
    /// ```
    /// let record: go_notation::Record = "(;KM[6.5]PB[Ko]RE[B+R];B[pd])".parse()?;
    /// assert!(record.colors_swapped().to_sgf().ends_with("KM[-6.5]PW[Ko]RE[W+R]\n;W[pd])\n"));
    /// # Ok::<(), go_notation::ReadError>(())
    /// ```
    #[must_use]
    pub fn colors_swapped(&self) -> Self {
        let names = Color::ALL.map(|color| self.player_name(color).unwrap_or_default());
        let names = names.each_ref().map(|name| if name.len() > LONGEST_NAME { "" } else { name });
        let mut swapped = self.rewritten(|property, text| swap_property(property, &names, text));
        let games = self.nodes().filter(|node| node.first_child().is_none() && node.ends_game());
        let is_one_game = !self.tree.has_late_info();
        for end in games.take(if is_one_game { 1 } else { usize::MAX }) {
            swap_terms(end, &mut NodeMut::new(&mut swapped, end.id()));
        }
        // Where no move shows the turn, Black's is assumed, or White's after a handicap.
        let turn = |record: &Self| record.to_game().map(|game| game.to_move());
        if self.moves().next().is_none()
            && let Ok(old) = turn(self)
            && turn(&swapped) == Ok(old)
        {
            swapped.end_mut().set_to_move(old.opponent());
        }
        swapped
    }
}

/// A value that was set aside changes sides as its own property would.
fn swap_property(property: Property<'_>, names: &[&str], text: &mut String) {
    let name = original_name(property.name());
    let values = property.raw_values().map(|raw| {
        let bare = raw.trim();
        let swapped = match name {
            "KM" => bare.parse().ok().map(|komi: Score| format_komi(-komi)),
            // The value of a position to Black.
            "V" => bare.parse::<f64>().is_ok().then(|| match bare.strip_prefix('-') {
                Some(value) => value.to_owned(),
                None => format!("-{}", bare.trim_start_matches('+')),
            }),
            "PL" => Some(with_colors_swapped(raw, &[], true)),
            "RE" => Some(swap_result(raw, names)),
            _ => PROSE.contains(&name).then(|| with_colors_swapped(raw, names, false)),
        };
        swapped.unwrap_or_else(|| raw.to_owned())
    });
    let twins = TWINS.iter().find(|twins| twins.contains(&name));
    let twin = twins.map_or(name, |twins| twins[usize::from(twins[0] == name)]);
    push_raw(text, &property.name().replacen(name, twin, 1), values);
}

/// In its own words, if they can be made to say it.
fn swap_result(raw: &str, names: &[&str]) -> String {
    let (reworded, outcome) =
        (with_colors_swapped(raw, names, true), |raw| parse_result_in_points(&unescape(raw)));
    let is_foreign = outcome(raw).is_none() && reworded == raw && raw.contains(char::is_alphabetic);
    if is_foreign {
        return raw.strip_suffix(UNSWAPPED).map_or_else(|| [raw, UNSWAPPED].concat(), String::from);
    }
    let Some(Outcome::Win(winner, by)) = outcome(raw) else { return reworded };
    let swapped = Outcome::Win(winner.opponent(), by);
    if outcome(&reworded) == Some(swapped) { reworded } else { format_exact_result(swapped) }
}

/// Moves the handicap to the other player, and folds what it earned into the komi.
fn swap_terms(end: Node<'_>, swapped: &mut NodeMut<'_>) {
    let (info, terms) = (end.info(), Terms::of(end, &ReplayOptions::new()));
    let whites =
        info.text(WHITE_HANDICAP).and_then(|stones| stones.parse::<u16>().ok()).map(usize::from);
    let stones = whites.unwrap_or(terms.handicap);
    let earned = match (terms.rules.counting(), terms.rules.handicap_compensation()) {
        (Counting::Area, HandicapCompensation::EveryStone) => stones,
        (Counting::Area, HandicapCompensation::AllButFirst) => stones.saturating_sub(1),
        _ => 0,
    };
    let was_played = info.result().is_some()
        || info.rules().is_some()
        || matches!(end.play(), Some((_, Move::Pass)));
    let komi = -terms.komi - Score::from_count(earned);
    let is_tie = info.result() == Some(Outcome::Win(Color::Black, WinBy::Points(Score::ZERO)));
    let is_open = matches!(info.result(), None | Some(Outcome::Win(_, WinBy::Unspecified)));
    let may_tie = komi.hundredths() % 100 == 0 && (is_tie || is_open);
    if terms.rules.black_wins_ties() && may_tie {
        let half = Score::from_halves(1);
        swapped.set_komi(komi + half);
        if is_tie {
            swapped.set_info(
                "RE",
                &format_exact_result(Outcome::Win(Color::White, WinBy::Points(half))),
            );
        }
    } else if earned > 0 || (was_played && info.komi().is_none()) {
        swapped.set_komi(komi);
    }
    if stones > 1 {
        let (from, to) =
            if whites.is_some() { (WHITE_HANDICAP, "HA") } else { ("HA", WHITE_HANDICAP) };
        swapped.set_info(from, "");
        swapped.set_info(to, &stones.to_string());
    } else if info.handicap().is_none()
        && swapped.as_node().record().root().unstated_handicap().is_some()
    {
        swapped.set_info("HA", "0");
    }
}
