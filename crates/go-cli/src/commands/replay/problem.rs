//! A problem that is being solved. The record replies where it has the line, and else the reader.

use std::cell::OnceCell;

use go_core::{Color, Game, Move};
use go_notation::draw::Figure;
use go_notation::{Answer, Node, Replay, describe, gtp};
use go_score::read::{Basis, Goal, Judgement};

use crate::view::{View, count};

const NO_ANSWER: &str =
    "The record has no answer, and no group was found whose fate the next move decides.";

#[derive(Clone)]
pub(super) struct Problem<'record> {
    start: Replay<'record>,
    is_lesson: bool,
    /// It is read only when the record runs out.
    goal: OnceCell<Option<Goal>>,
    /// Where the attempt is in the record, until it leaves it.
    replay: Option<Replay<'record>>,
    pub(super) game: Game,
    /// `None` until a move is tried.
    pub(super) progress: Option<Answer>,
    pub(super) view: View,
}

impl<'record> Problem<'record> {
    pub(super) fn new(start: Replay<'record>, is_lesson: bool) -> Self {
        let (game, mut view) = (start.game().clone(), View::of_node(&start));
        view.text.push(format!("{} to play.", game.to_move()));
        let replay = Some(start.clone());
        Self { start, is_lesson, goal: OnceCell::new(), replay, game, progress: None, view }
    }

    pub(super) fn afresh(self) -> Self {
        Self { goal: self.goal, ..Self::new(self.start, self.is_lesson) }
    }

    /// The move must be legal.
    pub(super) fn play(&mut self, play: Move) {
        let Some(mut replay) = self.replay.take() else { return self.ask_reader(play, true) };
        let before = replay.node();
        let known = before.child_with_move(self.game.to_move(), play);
        let answer = replay.answer(play);
        // Where the record calls a move wrong and does not show why, the reader may.
        let is_bare = answer == Some(Answer::Wrong) && known.and_then(Node::first_child).is_none();
        match answer {
            Some(answer) if !is_bare || self.goal().is_none() => self.reply(answer, before, replay),
            _ => {
                self.ask_reader(play, answer.is_none());
                self.view.text.extend(known.into_iter().flat_map(describe::comment));
            }
        }
    }

    /// The record's right line, or else the reader's.
    pub(super) fn solution(&self) -> View {
        let (mut replay, start) = (self.start.clone(), self.start.node());
        if start.first_child().is_some() {
            replay.go_to_solution();
            let text = [vec!["The answer.".to_owned()], comments(start, replay.node())].concat();
            return View { figure: self.numbered(replay.game(), &[]), text };
        }
        let Some(solution) = self.goal().map(Goal::solution) else {
            return View::of_game(replay.game(), NO_ANSWER);
        };
        let text = vec![format!("The answer{}.", guess(&solution))];
        View { figure: self.numbered(replay.game(), solution.line()), text }
    }

    /// Shows the record's reply, which has taken the replay on from `before`.
    fn reply(&mut self, answer: Answer, before: Node<'_>, replay: Replay<'record>) {
        self.game = replay.game().clone();
        self.view = View { text: comments(before, replay.node()), ..View::of_node(&replay) };
        if let Some(scoring) = count::if_due(&replay) {
            self.view.figure = count::figure(&scoring);
            self.view.text.extend(count::summary(&scoring));
        }
        self.replay = Some(replay);
        match answer {
            Answer::Solved => self.conclude(answer, "Solved!"),
            Answer::RightSoFar => self.go_on(""),
            _ => {
                self.view.figure = self.numbered(&self.game, &[]);
                self.conclude(answer, "Wrong.");
            }
        }
    }

    /// `may_be_right` is false if the record has called the move wrong.
    fn ask_reader(&mut self, play: Move, may_be_right: bool) {
        self.game.force(self.game.to_move(), play);
        self.view = View { figure: Figure::of_game(&self.game), text: Vec::new() };
        let Some(goal) = self.goal().cloned() else {
            if self.start.node().first_child().is_some() {
                return self.conclude(Answer::Wrong, "That is not the answer that is given.");
            }
            let words = "No group at stake was found, so moves are not judged.";
            return self.conclude(Answer::RightSoFar, words);
        };
        let judgement = goal.judge(&self.game);
        let fate = goal.explain(&judgement, |point| gtp::format_point(point, self.game.size()));
        let guess = guess(&judgement);
        if !judgement.is_right() {
            self.view.figure = self.numbered(&self.game, judgement.line());
            judgement.line().iter().for_each(|&(color, play)| _ = self.game.force(color, play));
            self.conclude(Answer::Wrong, &format!("Wrong{guess}: {fate}."));
        } else if !may_be_right {
            self.conclude(Answer::Wrong, "Wrong, says the record.");
        } else if let Some((color, play)) = goal.resistance(&self.game, &judgement) {
            self.game.force(color, play);
            self.view.figure = Figure::of_game(&self.game);
            self.go_on(guess);
        } else {
            self.conclude(Answer::Solved, &format!("Solved{guess}: {fate}."));
        }
    }

    fn goal(&self) -> Option<&Goal> {
        self.goal.get_or_init(|| self.find_goal()).as_ref()
    }

    fn find_goal(&self) -> Option<Goal> {
        let (start, mut game) = (self.start.node(), self.start.game().clone());
        // A lesson's problem need not be one of life and death. If it is, it marks the group.
        let goal = match self.is_lesson {
            true => Goal::of_group(&game, start.points("TR").first()?)?,
            false => Goal::find(&game)?,
        };
        // Any problem may be about something else, so the goal must fit the record's answer.
        let answer = start.children().find(|child| child.is_right() != Some(false));
        let Some((color, play)) = answer.and_then(Node::play) else { return Some(goal) };
        game.force(color, play);
        goal.judge(&game).is_right().then_some(goal)
    }

    /// The game's moves since the start, from 1, and then some more.
    fn numbered(&self, game: &Game, more: &[(Color, Move)]) -> Figure {
        let played = game.moves().skip(self.start.game().move_count());
        Figure::of_line(self.start.game().board(), played.chain(more.iter().copied()))
    }

    fn go_on(&mut self, guess: &str) {
        let reply = self.game.last_move().map(|(color, play)| match play {
            Move::Pass => format!("{color} passes. "),
            _ => format!("{color} plays {}. ", gtp::format_move(play, self.game.size())),
        });
        let words = format!("Right so far{guess}. {}Your move.", reply.unwrap_or_default());
        self.conclude(Answer::RightSoFar, &words);
    }

    fn conclude(&mut self, answer: Answer, words: &str) {
        self.progress = Some(answer);
        self.view.text.insert(0, words.to_owned());
    }
}

/// Those of the nodes after `before`, as far as `last`.
fn comments(before: Node<'_>, last: Node<'_>) -> Vec<String> {
    let upward = std::iter::successors(Some(last), |node| node.parent());
    let nodes: Vec<Node<'_>> = upward.take_while(|&node| node != before).collect();
    nodes.into_iter().rev().flat_map(describe::comment).collect()
}

fn guess(judgement: &Judgement) -> &'static str {
    if judgement.basis() > Basis::Guess { "" } else { " (the reader's guess)" }
}
