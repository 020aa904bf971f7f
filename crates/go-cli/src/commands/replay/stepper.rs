//! What the stepper is doing, and how each key and typed word changes that.

use go_core::{Game, Move};
use go_notation::{Answer, Motion, Navigator, Node, Record, Replay, describe, gtp};

use super::problem::Problem;
use crate::driver::GameReport;
use crate::output::Style;
use crate::view::{self, Question, View, count};

#[derive(Clone, Copy)]
pub(super) enum Action {
    Go(Motion),
    Type(char),
    Erase,
    /// Does what was typed, or else goes forward.
    Enter,
    /// Drops what was typed, asked or tried; with none of them, quits.
    Escape,
    Scroll(isize),
    Leave(Exit),
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Exit {
    Quit,
    NextGame,
    PreviousGame,
}

#[derive(Clone)]
pub(super) enum Mode<'record> {
    Record,
    /// The record's game, and moves of the user's own.
    Trial(Box<Game>),
    Problem(Box<Problem<'record>>),
}

#[derive(Clone)]
pub(super) struct Stepper<'record> {
    style: Style,
    is_lesson: bool,
    pub(super) title: Option<String>,
    /// Whether there is a game before this one, and one after.
    pub(super) neighbors: [bool; 2],
    pub(super) navigator: Navigator<'record>,
    pub(super) mode: Mode<'record>,
    /// The answer to the last thing typed. The next key puts it away.
    pub(super) aside: Option<View>,
    /// The count, where the players got as far as one.
    count: Option<View>,
    /// Once asked for, the estimate stays.
    pub(super) shows_lead: bool,
    pub(super) typed: String,
    /// The lines of text that have been scrolled away.
    pub(super) scroll: usize,
}

impl<'record> Stepper<'record> {
    /// What follows the `question` is hidden.
    pub(super) fn new(
        record: &'record Record,
        question: Option<Node<'record>>,
        subject: &GameReport<'_, '_>,
        mut navigator: Navigator<'record>,
        from: Option<usize>,
    ) -> Self {
        navigator.set_barrier(question);
        // A lesson has something to say before its problem.
        let mut before =
            std::iter::successors(question.and_then(Node::parent), |node| node.parent());
        let is_lesson = question
            .is_some_and(|start| start.property("N").is_some_and(|name| name.value() == "Problem"))
            && before.any(|node| node.play().is_some() || node.comment().is_some());
        let opening = match from {
            Some(number) => Motion::ToMove(number),
            None if navigator.barrier().is_some() && !is_lesson => Motion::End,
            None => Motion::Start,
        };
        let name = subject.is_one_of_several().then(|| subject.name());
        let mut stepper = Self {
            style: subject.style(),
            is_lesson,
            title: describe::title(record.root()).or(name),
            neighbors: [false; 2],
            navigator,
            mode: Mode::Record,
            aside: None,
            count: None,
            shows_lead: false,
            typed: String::new(),
            scroll: 0,
        };
        stepper.go(opening);
        stepper
    }

    pub(super) fn replay(&self) -> &Replay<'record> {
        self.navigator.replay()
    }

    /// The game on the screen.
    pub(super) fn game(&self) -> &Game {
        match &self.mode {
            Mode::Record => self.replay().game(),
            Mode::Trial(game) => game,
            Mode::Problem(problem) => &problem.game,
        }
    }

    /// Whether players, prisoners and komi are beside the point. The lesson teaches those too.
    pub(super) const fn is_bare_problem(&self) -> bool {
        matches!(self.mode, Mode::Problem(_)) && !self.is_lesson
    }

    /// What the moves that were tried in a problem have come to.
    pub(super) fn progress(&self) -> Option<Answer> {
        if let Mode::Problem(problem) = &self.mode { problem.progress } else { None }
    }

    pub(super) fn apply(&mut self, action: Action) -> Option<Exit> {
        match action {
            Action::Type(letter) => self.typed.extend((self.typed.len() < 12).then_some(letter)),
            Action::Erase => _ = self.typed.pop(),
            Action::Scroll(lines) => self.scroll = self.scroll.saturating_add_signed(lines),
            _ => return self.act(action),
        }
        None
    }

    fn act(&mut self, action: Action) -> Option<Exit> {
        let (typed, had_aside) = (std::mem::take(&mut self.typed), self.aside.take().is_some());
        self.scroll = 0;
        let has_tried = matches!(self.mode, Mode::Trial(_)) || self.progress().is_some();
        let is_forward = matches!(action, Action::Enter | Action::Go(Motion::Forward(1)));
        match action {
            Action::Enter if !typed.is_empty() => self.obey(&typed.to_lowercase()),
            Action::Escape if !typed.is_empty() => {}
            Action::Escape | Action::Enter if had_aside => {}
            Action::Go(Motion::Back(1)) if has_tried => self.take_back(),
            Action::Enter if self.progress() == Some(Answer::Wrong) => self.return_to_record(),
            Action::Escape | Action::Go(Motion::LeaveVariation) if has_tried => {
                self.return_to_record()
            }
            Action::Escape | Action::Leave(Exit::Quit) => return Some(Exit::Quit),
            _ if is_forward && self.progress() == Some(Answer::Solved) => {
                return self.act(Action::Leave(Exit::NextGame));
            }
            _ if is_forward && has_tried => {}
            Action::Enter => self.go(Motion::Forward(1)),
            Action::Go(motion) => self.go(motion),
            Action::Leave(exit) if self.neighbors[usize::from(exit == Exit::NextGame)] => {
                return Some(exit);
            }
            Action::Leave(Exit::NextGame) => self.say("This is the last game."),
            _ => self.say("This is the first game."),
        }
        None
    }

    fn go(&mut self, motion: Motion) {
        let has_gone = self.navigator.go(motion);
        // The motion may have led to another problem of the same record.
        if self.navigator.barrier().is_some() && !self.is_lesson {
            let question = self.navigator.replay().node().problem_start();
            self.navigator.set_barrier(question.or(self.navigator.barrier()));
        }
        self.return_to_record();
        let missing = match motion {
            _ if has_gone => return,
            Motion::NextComment | Motion::PreviousComment => "further comment on this line",
            Motion::NextFork | Motion::PreviousFork => "further fork on this line",
            Motion::ToVariation(number) => &format!("variation {number} here"),
            _ => return,
        };
        self.say(&format!("There is no {missing}."));
    }

    fn return_to_record(&mut self) {
        let replay = self.navigator.replay();
        self.mode = match std::mem::replace(&mut self.mode, Mode::Record) {
            _ if self.navigator.barrier() != Some(replay.node()) => Mode::Record,
            Mode::Problem(problem) => Mode::Problem(Box::new(problem.afresh())),
            _ => Mode::Problem(Box::new(Problem::new(replay.clone(), self.is_lesson))),
        };
        self.count = count::if_due(replay).map(|scoring| View::of_count(&scoring, self.style));
    }

    fn take_back(&mut self) {
        let recorded = self.replay().game().move_count();
        match &mut self.mode {
            Mode::Trial(game) if game.move_count() > recorded + 1 => _ = game.undo_move(),
            _ => self.return_to_record(),
        }
    }

    fn obey(&mut self, word: &str) {
        let size = self.game().size();
        let variation = word.strip_prefix(['v', ':']).and_then(|number| number.parse().ok());
        match (
            word.trim_start_matches('#').parse(),
            Question::parse(word, size),
            gtp::parse_move(word, size),
            variation,
        ) {
            _ if word == "?" => self.typed = word.to_owned(),
            (Ok(number), ..) => self.go(Motion::ToMove(number)),
            (_, Some(Ok(question)), ..) => {
                self.shows_lead |= matches!(question, Question::WhoIsAhead);
                self.aside = Some(question.answer(self.game(), self.style))
            }
            (_, _, Ok(play), _) => self.try_move(play),
            (.., Some(number)) => self.go(Motion::ToVariation(number)),
            _ if word == "answer" => self.reveal(),
            (_, Some(Err(cause)), ..) | (_, _, Err(cause), _) => self.say(&format!("{cause}.")),
        }
    }

    /// Shows a problem's answer, and lets the user step through it.
    fn reveal(&mut self) {
        let Mode::Problem(problem) = &self.mode else {
            return self.say("There is no problem here.");
        };
        self.aside = Some(problem.solution());
        if self.replay().node().first_child().is_some() {
            self.navigator.set_barrier(None);
        }
        self.return_to_record();
    }

    fn try_move(&mut self, play: Move) {
        if self.progress() == Some(Answer::Wrong) {
            self.return_to_record();
        }
        let (color, mut game) = (self.game().to_move(), self.game().clone());
        game.resume();
        if let Err(fault) = game.play(play) {
            self.aside = Some(View::of_refusal(&game, fault));
            return;
        }
        match &mut self.mode {
            Mode::Problem(problem) if problem.progress != Some(Answer::Solved) => {
                problem.play(play)
            }
            Mode::Record if self.navigator.go(Motion::Play(color, play)) => self.return_to_record(),
            _ => self.mode = Mode::Trial(Box::new(game)),
        }
    }

    fn say(&mut self, words: &str) {
        self.aside = Some(View { text: vec![words.to_owned()], ..self.view() });
    }

    /// The board, and what there is to say of it.
    pub(super) fn view(&self) -> View {
        let (replay, node) = (self.replay(), self.replay().node());
        match (&self.aside, &self.mode, self.navigator.refusal()) {
            (Some(aside), ..) => aside.clone(),
            (_, Mode::Problem(problem), _) => problem.view.clone(),
            (_, Mode::Trial(game), _) => View::of_game(game, "This move is not in the record."),
            (.., Some(refusal)) => {
                let mut view = View::of_refusal(replay.game(), refusal.rule());
                view.text.insert(0, format!("Move {} is illegal.", refusal.move_number()));
                view.text.push("--force plays on.".to_owned());
                view
            }
            _ => {
                let View { figure, text: comment } = View::of_node(replay);
                let forced =
                    replay.forced_moves().last().filter(|forced| forced.node() == node.id());
                let result = Vec::from_iter(view::recorded_result(node));
                let mut view = self.count.clone().unwrap_or(View { figure, text: result });
                view.text.extend(forced.map(|forced| format!("Forced {forced}.")));
                view.text.extend(comment);
                view
            }
        }
    }
}
