//! The search for a certificate. Nothing here is trusted: the checker has the last word.

pub(crate) mod search;
mod solved;
mod steps;
mod zones;

use go_core::{Color, Move, Position, Rules};

use super::life::attempts::LONGEST_LINE;
use super::life::fight::Fight;
use super::life::network::Network;
use super::life::region::Region;
use super::life::terms::Side;
use crate::proof::{Certificate, Claim, Proof};
use crate::shape::bitboard::{Rectangle, Window, with_words_for};
use crate::shape::connection::parts_at;
use crate::tactics::budget::Budget;
use search::Prover;
use steps::Unfolding;

/// The lines beyond a region into which a zone may grow, by the prover's side. It takes room to stop
/// a crawl along the edge.
const MARGINS: [usize; 2] = [5, 3];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Aim {
    TwoEyes,
    /// By two eyes or in seki.
    Life,
    Death,
    /// The attacker may rely on the region's safe stones.
    DeathWithinWalls,
}

impl Aim {
    const fn prover(self) -> Side {
        match self {
            Self::TwoEyes | Self::Life => Side::Defender,
            Self::Death | Self::DeathWithinWalls => Side::Attacker,
        }
    }
}

/// What is to be proved of a region's target.
#[derive(Clone, Copy)]
pub(super) struct Theorem<'a> {
    pub(super) position: &'a Position,
    pub(super) rules: Rules,
    /// Where the prover looks for its own moves.
    pub(super) region: &'a Region,
    pub(super) aim: Aim,
    /// A pass if the foe moves first. With none, the prover chooses.
    pub(super) first_move: Option<Move>,
}

/// Why there is no proof.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Unproved {
    /// The foe has an answer, as far as the prover can see.
    Refuted,
    OutOfEffort,
}

impl Theorem<'_> {
    pub(super) fn prove(&self, network: &Network, budget: &Budget) -> Result<Proof, Unproved> {
        let _span = tracing::debug_span!("prove", aim = ?self.aim).entered();
        if self.position.board().get(self.region.target) != Some(self.region.defender) {
            return Err(Unproved::Refuted);
        }
        let certificate = with_words_for!(self.rectangle(), N => {
            let fight = self.fight::<N>();
            self.certificate(&mut Prover::new(&fight, self.aim, network, budget))?
        });
        certificate.check(self.position, self.rules).map_err(|refusal| {
            tracing::warn!(%refusal, "the checker refused a certificate");
            Unproved::OutOfEffort
        })
    }

    pub(super) fn rectangle(&self) -> Rectangle {
        Rectangle::around(
            self.position.board().size(),
            &self.region.points,
            MARGINS[self.aim.prover() as usize],
        )
    }

    pub(super) fn fight<const N: usize>(&self) -> Fight<N> {
        let (board, window) = (self.position.board(), Window::new(self.rectangle()));
        Fight::to_prove(
            board,
            self.rules,
            self.region,
            window,
            (self.aim.prover(), self.aim == Aim::DeathWithinWalls),
        )
    }

    pub(super) fn certificate<const N: usize>(
        &self,
        prover: &mut Prover<N>,
    ) -> Result<Certificate, Unproved> {
        let (fight, color) = (prover.fight, self.region.color_of(self.aim.prover()));
        let state = fight.start(self.position, self.aim.prover(), color == self.position.to_move());
        let step = prover.prove(&state, self.first_move)?;
        let mut unfolding = Unfolding::new(fight, &prover.steps);
        let mut start = unfolding.reply(step);
        start.play = self.first_move.unwrap_or(start.play);
        let (nodes, known) = unfolding.nodes();
        Ok(Certificate {
            claim: if self.aim.prover() == Side::Defender { Claim::Lives } else { Claim::Dies },
            target: self.region.target,
            walls: parts_at(&fight.window.unpack(fight.walls), &known),
            moves_first: start.play != Move::Pass,
            start,
            nodes,
        })
    }
}

/// A line of a certificate for people to follow: the foe keeps taking the point that the prover
/// would play next.
pub(super) fn main_line(certificate: &Certificate, position: &Position) -> Vec<(Color, Move)> {
    let Some(owner) = position.board().get(certificate.target) else { return Vec::new() };
    let prover = if certificate.claim == Claim::Lives { owner } else { owner.opponent() };
    let (mut reply, mut line) = (certificate.start, vec![(prover, certificate.start.play)]);
    while let Some(node) = reply.next.and_then(|next| certificate.nodes.get(next)) {
        let answer = |play: Move| Some(node.replies.iter().find(|(tried, _)| *tried == play)?.1);
        let vital = answer(Move::Pass).and_then(|threat| threat.play.point()).map(Move::Place);
        let Some((play, next)) =
            vital.zip(vital.and_then(answer)).filter(|_| line.len() < LONGEST_LINE)
        else {
            break;
        };
        line.extend([(prover.opponent(), play), (prover, next.play)]);
        reply = next;
    }
    let mut position = position.clone();
    line.into_iter().take_while(|&(color, play)| position.play_as(color, play).is_ok()).collect()
}
