//! The words around a typed board: who plays, the prisoners, the komi, the players and a comment.

mod phrases;

use std::collections::BTreeMap;

use go_core::{Color, Point, Position, Score, Size};

use crate::coordinates::{by_color, format_point, parse_point, to_letters};
use crate::property::{Form, Kind, Property, RANK, compose, normalise};
use crate::record::{Record, with_ko_ban};
use crate::replay::{Replay, ReplayOptions};
use crate::text::{Findings, TextLine, WarningKind};
use crate::values::RuleSet;
use phrases::{Words, rules_in};

/// The lists of points that are printed under a board, by their first word.
const LISTS: [(&str, &str); 9] = [
    ("Arrows:", "AR"),
    ("Lines:", "LN"),
    ("Dimmed:", "DD"),
    ("Selected:", "SL"),
    ("View:", "VW"),
    ("Circles:", "CR"),
    ("Squares:", "SQ"),
    ("Triangles:", "TR"),
    ("Crosses:", "MA"),
];

#[derive(Default)]
pub(super) struct Caption<'a> {
    named_turn: Option<Color>,
    last_mover: Option<Color>,
    prisoners: [usize; 2],
    komi: Option<Score>,
    /// A komi that was printed as assumed.
    likely_komi: Option<Score>,
    rules: Option<&'a str>,
    handicap: Option<usize>,
    players: [Option<&'a str>; 2],
    comment: Vec<&'a str>,
    /// The values of each property.
    lists: BTreeMap<&'static str, Vec<String>>,
    /// The list that the last line broke off after a comma.
    open: Option<Open>,
}

#[derive(Clone, Copy)]
enum Open {
    /// One that a board alone has no place for.
    Skipped,
    List(&'static str),
}

impl<'a> Caption<'a> {
    /// Takes in a line, and says whether it was understood. Of two turns, the later holds.
    pub(super) fn take(&mut self, line: TextLine<'a>, size: Size) -> bool {
        let (text, open) = (line.text.trim(), self.open.take());
        if let Some(quoted) = text.strip_prefix('>') {
            self.comment.push(quoted.strip_prefix(char::is_whitespace).unwrap_or(quoted));
            return true;
        }
        let is_skipped = text.starts_with("Variation") || is_about_a_move(text);
        if is_skipped || matches!(open, Some(Open::Skipped)) {
            self.open = text.ends_with(',').then_some(Open::Skipped);
            return true;
        }
        self.take_list(text, open, size)
            || self.take_labels(text, size)
            || self.take_players(text)
            || is_furniture(text)
            || self.take_phrases(text)
    }

    /// Keeps a line that was not understood as part of the comment.
    pub(super) fn keep(&mut self, line: TextLine<'a>) {
        self.comment.push(line.text);
    }

    /// Whether the comment ends with this line.
    pub(super) fn has_kept(&self, line: TextLine<'_>) -> bool {
        self.comment.last().is_some_and(|&last| last == line.text.trim_start_matches(['>', ' ']))
    }

    /// The side that the words so far give the move to.
    pub(super) fn turn(&self) -> Option<Color> {
        self.named_turn.or(self.last_mover.map(Color::opponent))
    }

    /// The same, which it then forgets.
    pub(super) fn take_turn(&mut self) -> Option<Color> {
        let turn = self.turn();
        (self.named_turn, self.last_mover) = (None, None);
        turn
    }

    fn take_list(&mut self, text: &str, open: Option<Open>, size: Size) -> bool {
        let headed =
            LISTS.iter().find_map(|&(heading, name)| Some((name, text.strip_prefix(heading)?)));
        let carried = if let Some(Open::List(name)) = open { Some((name, text)) } else { None };
        let Some((name, rest)) = headed.or(carried) else { return false };
        let value = |item: &str| {
            let ends = item.replace(" to ", "-");
            let ends = ends.splitn(2, '-').map(|end| parse_point(end, size).ok().map(to_letters));
            let value = ends.collect::<Option<Vec<_>>>()?.join(":");
            match normalise(Kind::of(name).shape, &value, size) {
                Form::Standard => Some(value),
                Form::Respelt(value) => Some(value),
                _ => None,
            }
        };
        let items = rest.split(',').filter(|item| !item.trim().is_empty());
        let Some(values) = items.map(value).collect::<Option<Vec<_>>>() else { return false };
        self.lists.entry(name).or_default().extend(values);
        self.open = text.ends_with(',').then_some(Open::List(name));
        true
    }

    /// `"long" at C3, "text" at D4`.
    fn take_labels(&mut self, text: &'a str, size: Size) -> bool {
        let (mut labels, mut rest) = (Vec::new(), text);
        while let Some((label, after)) =
            rest.strip_prefix('"').and_then(|rest| rest.split_once("\" at "))
        {
            let (name, after) = after.split_once(',').unwrap_or((after, ""));
            labels.extend(
                parse_point(name, size).ok().map(|point| compose(&to_letters(point), label)),
            );
            rest = after.trim_start();
        }
        let has_labels = !labels.is_empty();
        self.lists.entry("LB").or_default().extend(labels);
        has_labels
    }

    /// `Black: Ko 3d, White: Aji`.
    fn take_players(&mut self, text: &'a str) -> bool {
        let (black, white) = match (text.strip_prefix("Black: "), text.strip_prefix("White: ")) {
            (Some(rest), _) => rest
                .split_once(", White: ")
                .map_or((Some(rest), None), |(black, white)| (Some(black), Some(white))),
            (None, white) => (None, white),
        };
        // `Black: 5 prisoners`, `White: to play`.
        let is_no_name = |name: &str| {
            name.split(' ').next().is_some_and(|first| {
                first == "to" || (first.len() < 4 && first.parse::<u16>().is_ok())
            })
        };
        if black.or(white).is_none_or(is_no_name) {
            return false;
        }
        self.players = [black.or(self.players[0]), white.or(self.players[1])];
        true
    }

    fn take_phrases(&mut self, text: &'a str) -> bool {
        let words = Words::of(text);
        let (turn, step, komi) = (words.turn(), words.last_mover(), words.komi());
        let (prisoners, handicap, rules) = (words.prisoners(), words.handicap(), rules_in(text));
        self.named_turn = turn.or(self.named_turn);
        self.last_mover = step.flatten().or(self.last_mover);
        self.handicap = handicap.or(self.handicap);
        self.rules = rules.flatten().or(self.rules);
        for (captor, stones) in prisoners.iter().copied() {
            self.prisoners[captor as usize] = stones;
        }
        match komi {
            Some((komi, true)) => self.likely_komi = Some(komi),
            Some((komi, false)) => self.komi = Some(komi),
            None => {}
        }
        let has_facts = step.is_some()
            || komi.is_some()
            || handicap.is_some()
            || rules.is_some()
            || !prisoners.is_empty();
        // "White to kill" sets a task as well.
        if turn.is_some() && !has_facts && !words.is_only_the_turn() {
            self.comment.push(text);
        }
        has_facts || turn.is_some()
    }

    /// Adds the turn, the prisoners and any ko ban to the stones of the root.
    pub(super) fn set_position(&self, record: &mut Record, turn: Option<Color>, ko: Option<Point>) {
        turn.into_iter().for_each(|color| record.root_mut().set_to_move(color));
        let position = Replay::new(record, &ReplayOptions::new()).into_game().position().clone();
        let position = ko.and_then(|ko| with_ko_ban(&position, ko)).unwrap_or(position);
        let with_prisoners = |position: Position, captor| {
            position.with_prisoners(captor, self.prisoners[captor as usize])
        };
        record.put_root_position(&Color::ALL.into_iter().fold(position, with_prisoners));
    }

    /// Sets the game's information, and the comment and marks of its last node.
    pub(super) fn describe(&self, record: &mut Record) {
        for (color, player) in Color::ALL.into_iter().zip(self.players) {
            let (name, rank) = split_rank(player.unwrap_or_default());
            record.set_player_name(color, name);
            record.set_info(by_color(color, RANK), rank);
        }
        match self.rules.map(|rules| (rules, rules.parse::<RuleSet>())) {
            Some((_, Ok(named))) => record.root_mut().set_rules(named),
            Some((spelt_out, Err(_))) => record.set_info("RU", spelt_out),
            None => {}
        }
        if let Some(stones) =
            self.handicap.filter(|stones| (2..record.size().area()).contains(stones))
        {
            record.set_info("HA", &stones.to_string());
        }
        let is_assumed =
            |&komi: &Score| Replay::new(record, &ReplayOptions::new()).game().komi() == komi;
        if let Some(komi) = self.komi.or(self.likely_komi.filter(|komi| !is_assumed(komi))) {
            record.root_mut().set_komi(komi);
        }
        let mut end = record.end_mut();
        end.set_comment(&self.comment.join("\n"));
        for (name, listed) in &self.lists {
            let drawn = end.as_node().property(name).into_iter().flat_map(Property::raw_values);
            let values: Vec<_> = drawn.map(str::to_owned).chain(listed.iter().cloned()).collect();
            end.put(name, values);
        }
    }
}

/// `At 5. Triangles: E6`, under a numbered figure.
fn is_about_a_move(text: &str) -> bool {
    let place = text.strip_prefix("At ").and_then(|rest| rest.split_once(". "));
    place.is_some_and(|(place, _)| place == "the start" || place.parse::<usize>().is_ok())
}

/// Whether a line only frames the board: a rule, a fence, column letters, or a program's heading.
pub(super) fn is_furniture(text: &str) -> bool {
    let mut words = text
        .split(|between: char| between.is_whitespace() || between == '|')
        .filter(|word| !word.is_empty());
    let is_columns = words
        .clone()
        .all(|word| word.len() <= 2 && word.bytes().all(|byte| byte.is_ascii_alphanumeric()))
        && matches!(
            (words.next(), words.next()),
            (Some("A" | "a"), None | Some("B" | "b"))
                | (Some("0"), Some("1"))
                | (Some("1"), Some("2"))
        );
    is_columns
        || !text.contains(char::is_alphanumeric)
        || matches!(text, "<pre>" | "</pre>" | "[code]" | "[/code]")
        || ["```", "ABCDE", "MoveNum:", "Comment:", "Comment on ", "b w: territory"]
            .iter()
            .any(|opening| text.starts_with(opening))
}

/// `Ko 3d` is a name and a rank.
fn split_rank(player: &str) -> (&str, &str) {
    let is_rank = |word: &str| {
        let grade = word
            .trim_start_matches(|digit: char| digit.is_ascii_digit())
            .trim_end_matches(['?', '*']);
        word.starts_with(|digit: char| digit.is_ascii_digit())
            && ["k", "d", "p", "K", "D", "P", "段", "级", "級", "단", "급"].contains(&grade)
    };
    player.rsplit_once(' ').filter(|&(_, last)| is_rank(last)).unwrap_or((player, ""))
}

/// A slip of the finger is the likeliest cause of a stone that should have been captured.
pub(super) fn warn_of_no_liberties(record: &Record, offset: usize, findings: &mut Findings) {
    let position = record.root_position(|_| Color::Black);
    for chain in position.board().chains().filter(|chain| chain.liberty_count() == 0) {
        let name = chain.stones().iter().next().map(|stone| format_point(stone, record.size()));
        let message = format!(
            "{}'s chain at {} has no liberties: kept it on the board",
            chain.color(),
            name.unwrap_or_default()
        );
        findings.add(WarningKind::NoLiberties, offset, message);
    }
}
