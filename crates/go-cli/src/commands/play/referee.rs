//! The course of a game: asking for moves, then agreeing on the dead stones.

use go_core::{Color, Counting, Game, Move, Outcome, PointSet, Status, WinBy};
use go_notation::draw::Figure;
use go_notation::{describe, sgf};
use go_score::{Marks, Scoring, Standing};

use super::autosave::Autosave;
use super::computer::Computer;
use super::dialogue::{Dialogue, Request};
use crate::output::Failure;
use crate::view::{View, count};

const PLAY_HELP: &str = "Type a point such as D4, or pass, undo, resign or quit. \
    ?D4 asks about a stone, and score asks who is ahead.";
const COUNT_HELP: &str = "Type a stone's point to change it between dead and alive, \
    ?D4 to ask why, done to agree, or resume to play on.";
const COST_OF_RESUMING: &str = "Under these rules a stone played in your own territory costs a \
    point, unless your opponent answers it with a stone. Capturing dead stones to prove them dead \
    can so change the result; undo takes the moves back.";
const NO_RESULT: &str = "The game is left unfinished. With a border still open the count is \
    only an estimate, so no result is recorded.";

pub(super) enum Flow {
    GoOn,
    /// With no result.
    Stop,
    Over,
}

pub(super) struct Referee<'run> {
    pub(super) dialogue: Dialogue<'run>,
    pub(super) game: Game,
    pub(super) record: Autosave,
    pub(super) engines: [Option<Computer>; 2],
    /// The rules and komi, in words.
    pub(super) conditions: String,
}

impl Referee<'_> {
    pub(super) fn run(&mut self) -> Result<Flow, Failure> {
        self.dialogue.remark(&self.conditions);
        if self.has_person() {
            self.dialogue.remark(PLAY_HELP);
        }
        while !self.dialogue.console.gives_up() {
            let is_playing = self.game.status() == Status::Playing;
            match if is_playing { self.take_turn()? } else { self.count()? } {
                Flow::GoOn => {}
                end => return Ok(end),
            }
        }
        Ok(Flow::Stop)
    }

    fn take_turn(&mut self) -> Result<Flow, Failure> {
        let mut figure = Figure::of_game(&self.game);
        figure.set_title(&describe::last_move(&self.game));
        self.dialogue.show(&View { figure, text: vec![describe::prisoners(&self.game)] });
        // Two engines would go round a triple ko for ever.
        if !self.has_person() && self.game.repetitions() >= 2 {
            return self.finish(Outcome::Void, None);
        }
        match &mut self.engines[self.game.to_move() as usize] {
            Some(engine) => match engine.choose(&self.game)? {
                Some(play) => self.play(play),
                None => self.resign(),
            },
            None => self.ask_for_move(),
        }
    }

    /// Asks until the person moves, resigns, takes a move back or leaves.
    fn ask_for_move(&mut self) -> Result<Flow, Failure> {
        // A script knows what it is doing.
        let mut is_warned = !self.dialogue.is_live();
        loop {
            match self.dialogue.ask(&self.game.to_move().to_string(), &self.game)? {
                Request::Move(Move::Pass) if !is_warned && self.warn_of_open_borders() => {
                    is_warned = true
                }
                Request::Accept if is_warned && self.dialogue.is_live() => {
                    return self.play(Move::Pass);
                }
                Request::Move(play) => match self.game.preview(play) {
                    Ok(_) => return self.play(play),
                    Err(fault) => {
                        self.dialogue.forget_line();
                        self.dialogue.show(&View::of_refusal(&self.game, fault));
                    }
                },
                Request::Resign => return self.resign(),
                Request::Undo if self.undo()? => return Ok(Flow::GoOn),
                Request::Undo | Request::EmptyLine => {}
                Request::Quit | Request::EndOfInput => {
                    return self.stop("The game is left unfinished.");
                }
                Request::Help | Request::Accept | Request::Resume => self.dialogue.say(PLAY_HELP),
            }
        }
    }

    /// Says whether there were any.
    fn warn_of_open_borders(&mut self) -> bool {
        let scoring = count::in_play(&self.game, Marks::automatic(&self.game));
        let Some(borders) = count::explain(&scoring).open_borders() else { return false };
        let cost = "If the game ends now, those points count for nobody.";
        let text = vec![
            format!("Borders are still open: {borders}. {cost}"),
            "Pass all the same? Type yes, or a point to play on.".to_owned(),
        ];
        self.dialogue.forget_line();
        self.dialogue.show(&View { figure: Figure::of_game(&self.game), text });
        true
    }

    /// The move must be legal.
    fn play(&mut self, play: Move) -> Result<Flow, Failure> {
        let color = self.game.to_move();
        self.game.force(color, play);
        self.record.edit(|record| record.add_move(color, play)).map(|()| Flow::GoOn)
    }

    /// Takes back a person's last move, and any engine's answers to it.
    fn undo(&mut self) -> Result<bool, Failure> {
        let is_persons = |(color, _): (Color, Move)| self.engines[color as usize].is_none();
        let Some(answers) = self.game.moves().rev().position(is_persons) else {
            self.dialogue.say("There is no move to take back.");
            return Ok(false);
        };
        for _ in 0..=answers {
            self.game.undo_move();
            self.record.edit(|record| {
                record.undo_move();
                Ok(())
            })?;
        }
        // If the move followed two passes, they had chosen to play on.
        self.game.resume();
        Ok(true)
    }

    fn count(&mut self) -> Result<Flow, Failure> {
        let mut marks = Marks::automatic(&self.game);
        self.dialogue.remark("Both players have passed.");
        let mut scoring = self.show_count(&marks);
        while self.has_person() {
            match self.dialogue.ask("Count", &self.game)? {
                Request::Move(Move::Place(point)) => match marks.toggle(point) {
                    Ok(()) => scoring = self.show_count(&marks),
                    Err(error) => {
                        let cause = count::explain_error(error, &self.game);
                        self.dialogue.say(&format!("Refused: {cause}."));
                    }
                },
                Request::Help | Request::Resign | Request::Move(Move::Pass) => {
                    self.dialogue.say(COUNT_HELP)
                }
                Request::Resume => return Ok(self.resume()),
                Request::Undo => return self.undo().map(|_| Flow::GoOn),
                Request::Quit => return self.stop("The game is left uncounted."),
                Request::Accept | Request::EmptyLine | Request::EndOfInput => break,
            }
        }
        match scoring.standing() {
            Standing::Result => self.finish(scoring.outcome(), Some(scoring.territory_to_save())),
            _ => self.stop(NO_RESULT),
        }
    }

    fn show_count(&mut self, marks: &Marks) -> Scoring {
        let (scoring, style) =
            (count::in_play(&self.game, marks.clone()), self.dialogue.console.style);
        let mut view = View::of_count(&scoring, style);
        if !self.dialogue.is_on_terminal() {
            let account = count::account(&scoring, &self.conditions, style);
            view.text = account.lines().map(str::to_owned).collect();
        } else if scoring.estimate().is_none() && scoring.count().open_borders().len() > 0 {
            view.text.push("Open borders leave points that count for nobody.".to_owned());
        }
        view.text.extend(self.has_person().then(|| COUNT_HELP.to_owned()));
        self.dialogue.show(&view);
        scoring
    }

    fn resume(&mut self) -> Flow {
        let rules = self.game.rules();
        if rules.counting() == Counting::Territory && !rules.has_pass_stones() {
            self.dialogue.remark(COST_OF_RESUMING);
        }
        self.game.resume();
        Flow::GoOn
    }

    fn resign(&mut self) -> Result<Flow, Failure> {
        self.finish(Outcome::Win(self.game.to_move().opponent(), WinBy::Resignation), None)
    }

    fn finish(
        &mut self,
        outcome: Outcome,
        territory: Option<[PointSet; 2]>,
    ) -> Result<Flow, Failure> {
        self.record.edit(|record| record.finish(outcome, territory))?;
        self.dialogue.say(&format!("Game over: {outcome} ({}).", sgf::format_result(outcome)));
        Ok(Flow::Over)
    }

    fn stop(&self, last_words: &str) -> Result<Flow, Failure> {
        self.dialogue.say(last_words);
        Ok(Flow::Stop)
    }

    fn has_person(&self) -> bool {
        self.engines.iter().any(Option::is_none)
    }
}
