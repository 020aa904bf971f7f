//! A problem that is being solved. The record replies where it has the line, and else the reader.

use std::cell::OnceCell;

use go_core::{Color, Game, Move};
use go_notation::draw::Figure;
use go_notation::{Answer, Node, Replay, describe, gtp};
use go_score::read::{Basis, Goal, Judgement, Reader};

use crate::view::{View, at_stake, count};

const NO_ANSWER: &str =
    "The record has no answer, and no group was found whose fate the next move decides.";

const NO_VERDICT: &str = "The record has this move, but does not say whether it is right.";
/// Each may take a reading.
const MOST_ANSWERS_TRIED: usize = 12;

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
        let wanted = Some((self.game.to_move(), play));
        let known =
            before.children().filter_map(Node::first_move).find(|node| node.play() == wanted);
        let answer = replay.answer(play);
        // Where the record calls a move wrong and does not show why, the reader may.
        let is_bare = answer == Some(Answer::Wrong) && known.and_then(Node::first_child).is_none();
        match (answer, known) {
            (Some(answer), _) if !is_bare || self.goal().is_none() => {
                self.reply(answer, before, replay)
            }
            (None, Some(node)) if self.follow_unmarked(node, replay) => {}
            _ => {
                self.ask_reader(play, answer.is_none());
                self.view.text.extend(known.into_iter().flat_map(describe::comment));
            }
        }
    }

    /// Plays a move of which the record gives no verdict, and the record's reply, unless the reader has
    /// something else to say.
    fn follow_unmarked(&mut self, node: Node<'record>, mut replay: Replay<'record>) -> bool {
        let before = replay.node();
        let reply = node.first_child().and_then(Node::first_move);
        let goes_on = reply.and_then(Node::first_child).is_some();
        if replay.go_to(node).is_err() {
            return false;
        }
        let judgement = self.goal().map(|goal| goal.judge(replay.game()));
        if judgement.as_ref().is_some_and(|judgement| !judgement.is_right() || !goes_on) {
            return false;
        }
        _ = replay.go_to(reply.unwrap_or(node));
        self.show(before, replay);
        match judgement {
            Some(judgement) => self.go_on(guess(&judgement)),
            None => self.conclude(Answer::RightSoFar, NO_VERDICT),
        }
        true
    }

    /// The record's right line, or else the reader's, or else the record's first.
    pub(super) fn solution(&self) -> View {
        let (mut replay, start) = (self.start.clone(), self.start.node());
        let heading = if replay.go_to_solution() {
            "The answer."
        } else if let Some(solution) = self.goal().map(Goal::solution) {
            let text = vec![format!("The answer{}.", guess(&solution))];
            return View { figure: self.numbered(replay.game(), solution.line()), text };
        } else if start.first_child().is_some() {
            _ = replay.go_to_end();
            "The record's first line. It calls none right."
        } else {
            return View::of_game(replay.game(), NO_ANSWER);
        };
        let text = [vec![heading.to_owned()], comments(start, replay.node())].concat();
        View { figure: self.numbered(replay.game(), &[]), text }
    }

    /// Shows the record's moves, which have taken the replay on from `before`.
    fn show(&mut self, before: Node<'_>, replay: Replay<'record>) {
        self.game = replay.game().clone();
        self.view = View { text: comments(before, replay.node()), ..View::of_node(&replay) };
        if let Some(scoring) = count::if_due(&replay) {
            self.view.figure = count::figure(&scoring);
            self.view.text.extend(count::summary(&scoring));
        }
        self.replay = Some(replay);
    }

    fn reply(&mut self, answer: Answer, before: Node<'_>, replay: Replay<'record>) {
        self.show(before, replay);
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
            let mut solved = self.start.clone();
            if solved.go_to_solution() {
                return self.refuse(solved.game());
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

    /// The last move is not that of the `solved` game. In the lesson, the opponent then takes its point.
    fn refuse(&mut self, solved: &Game) {
        let wanted =
            solved.moves().nth(self.game.move_count() - 1).and_then(|(_, play)| play.point());
        let (opponent, size) = (self.game.to_move(), self.game.size());
        let Some(point) = wanted.filter(|&point| self.is_lesson && self.game.play(point).is_ok())
        else {
            return self.conclude(Answer::Wrong, "That is not the answer that is given.");
        };
        self.view.figure = self.numbered(&self.game, &[]);
        let name = gtp::format_point(point, size);
        self.conclude(
            Answer::Wrong,
            &format!("Wrong: {opponent} can now play {name}, the point that you needed."),
        );
    }

    fn goal(&self) -> Option<&Goal> {
        self.goal.get_or_init(|| self.find_goal()).as_ref()
    }

    fn find_goal(&self) -> Option<Goal> {
        let (start, game) = (self.start.node(), self.start.game());
        // A lesson's problem need not be one of life and death. If it is, it marks the group.
        let goal = match self.is_lesson {
            true => Goal::of_group(game, start.points("TR").first()?)?,
            false => {
                let reader = Reader::new(game.rules());
                let at_stake = at_stake::in_problem(&reader, &self.start);
                at_stake.into_iter().find_map(|reading| Goal::new(reader.clone(), game, reading))?
            }
        };
        // Any problem may be about something else, so the goal must fit an answer of the record's.
        let first_moves = start.children().filter_map(Node::first_move).take(MOST_ANSWERS_TRIED);
        let mut answers: Vec<_> = first_moves.map(|node| (node.is_right(), node)).collect();
        let best = answers.iter().any(|&(is_right, _)| is_right == Some(true)).then_some(true);
        answers.retain(|&(is_right, _)| is_right == best);
        let fits = |(color, play)| {
            let mut game = game.clone();
            game.force(color, play);
            goal.judge(&game).is_right()
        };
        (answers.is_empty() || answers.iter().filter_map(|(_, node)| node.play()).any(fits))
            .then_some(goal)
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
