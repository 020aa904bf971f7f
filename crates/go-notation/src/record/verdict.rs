//! What one node of a problem says of its line, in the marks and words of the collections in use.

use std::borrow::Cow;

use go_core::Color;

use super::node::Node;

/// They tell the program of goproblems.com which replies to play.
const PROGRAM_TAGS: [&str; 3] = ["CHOICE", "FORCE", "NOTTHIS"];

const RIGHT: [&str; 6] = ["correct", "solved", "success", "well done", "solution", "a solution"];
const WRONG: [&str; 9] = [
    "wrong",
    "incorrect",
    "not correct",
    "not right",
    "fail",
    "fails",
    "failed",
    "failure",
    "a failure",
];
/// What may come before those at the start of a sentence.
const LEAD_INS: [&str; 13] = [
    "this", "that", "it", "move", "line", "one", "is", "'s", "also", "yes,", "no,", "sorry,",
    "still",
];
const RIGHT_IN_CJK: [&str; 5] = ["正解", "正确", "正確", "정답", "정해"];
const WRONG_IN_CJK: [&str; 9] =
    ["不正解", "不正确", "不正確", "失败", "失敗", "错误", "錯誤", "오답", "실패"];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Verdict {
    Right,
    Wrong,
    /// It speaks of right or wrong, but perhaps of another move, or of the opponent.
    Unclear,
}

impl Verdict {
    pub(super) fn of(node: Node<'_>, solver: Color) -> Option<Self> {
        let in_words = ["N", "C"].map(|name| Self::in_text(&node.property(name)?.value(), solver));
        let all = in_words.into_iter().chain([Self::in_marks(node, solver)]).flatten();
        all.min_by_key(|&verdict| verdict == Self::Unclear)
    }

    pub(super) const fn when(is_right: bool) -> Self {
        if is_right { Self::Right } else { Self::Wrong }
    }

    fn in_marks(node: Node<'_>, solver: Color) -> Option<Self> {
        let is_solvers = node.play().is_some_and(|(color, _)| color == solver);
        let is_right = node.properties().find_map(|property| match property.name() {
            "CH" => Some(true),
            "WV" => Some(false),
            "TE" if is_solvers => Some(true),
            "BM" if is_solvers => Some(false),
            "GB" => Some(solver == Color::Black),
            "GW" => Some(solver == Color::White),
            _ => None,
        });
        is_right.map(Self::when)
    }

    /// A verdict that opens the text holds, whatever follows.
    fn in_text(text: &str, solver: Color) -> Option<Self> {
        let text = without_tags(text);
        let small = text.trim().to_lowercase().replace('’', "'");
        if small.strip_prefix('+').is_some_and(|rest| !rest.starts_with(char::is_numeric)) {
            return Some(Self::Right);
        }
        let mut sentences = small.split_inclusive(['.', '!', '?', '\n']);
        let opening = sentences.next().and_then(|first| Self::in_sentence(first, solver));
        let later = sentences.find_map(|sentence| Self::in_sentence(sentence, solver));
        let is_mentioned = small
            .split(|between: char| !between.is_alphabetic())
            .any(|word| RIGHT.contains(&word) || WRONG.contains(&word));
        let found = [
            (small == "-").then_some(Self::Wrong),
            opening,
            has_tag(&text, "RIGHT").then_some(Self::Right),
            has_tag(&text, "WRONG").then_some(Self::Wrong),
            Self::in_cjk(&text, solver),
            later,
            is_mentioned.then_some(Self::Unclear),
        ];
        found.into_iter().flatten().min_by_key(|&verdict| verdict == Self::Unclear)
    }

    /// "Correct.", "This is also correct", "Failure for White".
    fn in_sentence(sentence: &str, solver: Color) -> Option<Self> {
        let mut rest = sentence.trim_start_matches(|mark: char| !mark.is_alphanumeric());
        while let Some(after) = after_any(&LEAD_INS, rest) {
            rest = after;
        }
        // "Right side first" is no verdict.
        let bare_right =
            after_any(&["right"], rest).filter(|end| !end.starts_with(char::is_alphabetic));
        let right = after_any(&RIGHT, rest).or(bare_right).map(|after| (true, after));
        let (is_right, after) = right.or(after_any(&WRONG, rest).map(|after| (false, after)))?;
        let words: Vec<&str> = after.split([' ', '.', '!']).take(2).collect();
        Some(match words[..] {
            _ if after.trim_end().ends_with('?') => Self::Unclear,
            // "Correct is A", "Correct move is A".
            ["is" | "was" | "would", ..] | [_, "is" | "was" | "would"]
                if is_right && after.starts_with(char::is_alphabetic) =>
            {
                Self::Unclear
            }
            ["for" | "by", side] if side.eq_ignore_ascii_case(&solver.opponent().to_string()) => {
                Self::Unclear
            }
            _ => Self::when(is_right),
        })
    }

    /// By the first such word, unless it is said of the opponent, as in 白失败.
    fn in_cjk(text: &str, solver: Color) -> Option<Self> {
        let lists = [(&RIGHT_IN_CJK[..], true), (&WRONG_IN_CJK[..], false)];
        let places = lists.into_iter().flat_map(|(words, is_right)| {
            words.iter().filter_map(move |word| Some((text.find(word)?, is_right)))
        });
        let (place, is_right) = places.min()?;
        let opponent =
            if solver == Color::Black { ['白', '白', '백'] } else { ['黑', '黒', '흑'] };
        let subject = text[..place].trim_end_matches([' ', '棋', '方', '的', 'の', '의']);
        Some(if subject.ends_with(opponent) { Self::Unclear } else { Self::when(is_right) })
    }
}

/// What follows the first of the `phrases` that the text starts with as whole words.
fn after_any<'a>(phrases: &[&str], text: &'a str) -> Option<&'a str> {
    let mut rests = phrases.iter().filter_map(|phrase| text.strip_prefix(phrase));
    rests.find(|rest| !rest.starts_with(char::is_alphabetic)).map(str::trim_start)
}

/// A tag may touch small letters, but COPYRIGHT is another word.
fn has_tag(text: &str, tag: &str) -> bool {
    text.split(|letter: char| !letter.is_ascii_uppercase()).any(|capitals| capitals == tag)
        || text.match_indices(tag).any(|(at, _)| {
            let mut after = text[at + tag.len()..].chars().skip(1);
            !text[..at].ends_with(char::is_uppercase)
                && after.next().is_some_and(char::is_lowercase)
        })
}

fn without_tags(text: &str) -> Cow<'_, str> {
    let present = PROGRAM_TAGS.into_iter().filter(|tag| text.contains(tag));
    present.fold(text.into(), |text, tag| text.replace(tag, "").into())
}

impl<'a> Node<'a> {
    /// The comment as a person should see it: in a set position, without the tags for a program.
    pub(crate) fn shown_comment(self) -> Option<Cow<'a, str>> {
        let comment = self.comment()?;
        let is_set = self.record().main_line().take(2).any(Node::has_setup);
        let is_prose = !comment.contains(char::is_lowercase) && comment.split(' ').nth(3).is_some();
        match without_tags(&comment) {
            Cow::Owned(rest) if is_set && !is_prose => {
                Some(rest.trim().to_owned().into()).filter(|rest: &Cow<'_, str>| !rest.is_empty())
            }
            _ => Some(comment),
        }
    }
}
