//! A moment as a teacher would tell it.

use go_core::{Move, Point};

use super::cause::{is_near, main_stone};
use super::moment::{Kind, Moment};
use crate::tactics::attempt::Basis;
use crate::words::{Names, counted};

impl Moment {
    /// Puts it into English, whose wording may change. The first sentence stands alone, and says what it rests
    /// on. `name` writes a point as the reader knows it, such as `Q16`.
    pub fn explain(&self, name: impl Fn(Point) -> String) -> Vec<String> {
        let names = Names::new(name);
        let mut sentences = vec![format!("{} ({}).", self.lesson(&names), self.basis)];
        let points = self.cost.hundredths() / 100;
        sentences.push(format!("It cost {} about {points} points.", self.color));
        if let Some(number) = self.captured_at.filter(|_| self.is_about_fate()) {
            let place = main_stone(&self.stones).map(|stone| names.of(stone)).unwrap_or_default();
            sentences.push(format!("In the game, {place} was captured at move {number}."));
        }
        if !self.repeats.is_empty() {
            let numbers: Vec<String> = self.repeats.iter().map(usize::to_string).collect();
            let noun = if numbers.len() == 1 { "move" } else { "moves" };
            sentences.push(format!("Points were also lost here at {noun} {}.", numbers.join(", ")));
        }
        sentences
    }

    /// A caption for its [refutation](Self::refutation). `None` if that is only the play that the network
    /// expects, and shows nothing that was said.
    pub fn caption(&self, name: impl Fn(Point) -> String) -> Option<String> {
        let deed = match self.kind {
            Kind::GroupLost => "keep the group from making two eyes",
            Kind::KillMissed => "save the group",
            Kind::StonesLost | Kind::RanInLadder => "capture",
            Kind::CaptureMissed | Kind::BrokenLadder => "escape",
            Kind::SmallMove | Kind::WrongPoint => return None,
        };
        let (played, can) =
            (self.played.point().map_or("the pass".to_owned(), name), self.hedged("can"));
        let words =
            format!("After {played}, {} {can} {deed}, starting like this.", self.color.opponent());
        (!self.refutation.is_empty()).then_some(words)
    }

    fn hedged(&self, verb: &str) -> String {
        if self.basis > Basis::Guess { verb.to_owned() } else { format!("{verb} probably") }
    }

    fn lesson(&self, names: &Names<'_>) -> String {
        let name = |play: Move| play.point().map_or("a pass".to_owned(), |point| names.of(point));
        let (played, better, owner) = (name(self.played), name(self.better), self.owner);
        let place = main_stone(&self.stones).map(|stone| names.of(stone)).unwrap_or_default();
        let group = format!("{owner}'s group at {place}");
        let (stones, they) = match self.stones.len() {
            1 => (format!("{owner}'s stone at {place}"), "it"),
            count => (format!("{owner}'s {} at {place}", counted(count, "stone")), "they"),
        };
        let [could, can] = ["could", "can"].map(|verb| self.hedged(verb));
        let purpose = match (self.stones.is_empty(), owner == self.color) {
            (true, _) => String::new(),
            (_, true) => format!(", for the sake of {stones}"),
            (_, false) => format!(", to attack {stones}"),
        };
        let is_elsewhere = !is_near(self.better, &self.stones);
        match self.kind {
            Kind::GroupLost if is_elsewhere => {
                format!("{played} harms {group}: it {could} have lived, and now it {can} be killed")
            }
            Kind::KillMissed if is_elsewhere => {
                format!("{played} helps {group}: it {could} not have lived, and now it {can}")
            }
            Kind::GroupLost => {
                format!(
                    "{group} {could} have lived with {better}; after {played} it {can} be killed"
                )
            }
            Kind::KillMissed => {
                format!(
                    "{group} {could} have been killed with {better}; after {played} it {can} live"
                )
            }
            Kind::StonesLost => format!(
                "{stones} could have escaped with {better}; after {played} {they} can be captured"
            ),
            Kind::CaptureMissed => format!(
                "{stones} could have been captured with {better}; after {played} {they} can escape"
            ),
            Kind::RanInLadder => {
                format!("Running with {played} is in vain: a ladder catches {stones}")
            }
            Kind::BrokenLadder => {
                format!("The ladder with {played} does not work: {stones} can escape")
            }
            Kind::SmallMove if self.played == Move::Pass => {
                format!("It was too soon to pass: {better} was left{purpose}")
            }
            Kind::SmallMove if self.better == Move::Pass => {
                format!("{played} was worse than a pass")
            }
            Kind::SmallMove => format!("{played} was small: {better} was more urgent{purpose}"),
            Kind::WrongPoint => format!("{better} was the point here, not {played}{purpose}"),
        }
    }

    const fn is_about_fate(&self) -> bool {
        matches!(self.kind, Kind::GroupLost | Kind::StonesLost | Kind::RanInLadder)
    }
}
