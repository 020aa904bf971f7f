//! The checker: it plays every move of a certificate, and believes nothing else.

use go_core::{Color, Move, Point, PointSet, Position, Rules, Size};

use super::certificate::{Certificate, Claim, Node, Reply};
use super::ends::{has_no_room, is_pass_alive};
use super::zone::Zone;

/// A [`Certificate`] that has passed its [check](Certificate::check). There is no other way to make one.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Proof(Certificate);

impl From<Proof> for Certificate {
    fn from(proof: Proof) -> Self {
        proof.0
    }
}

/// Why a [`Certificate`] proves nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}: {reason}", node.map_or("at the start".to_owned(), |node| format!("in node {node}")))]
pub struct Refusal {
    node: Option<usize>,
    reason: &'static str,
}

impl Certificate {
    /// Checks it against a position, in time that is linear in its size. The rules say only whether
    /// suicide is allowed. A ko in the position binds the prover, if it is the prover's turn.
    ///
    /// # Errors
    /// If any move lacks an answer, any answer may be illegal, or any line ends too soon.
    pub fn check(self, position: &Position, rules: Rules) -> Result<Proof, Refusal> {
        let at_start = |reason| Refusal { node: None, reason };
        let owner = position.board().get(self.target).ok_or(at_start("the target is no stone"))?;
        let checker = Checker {
            certificate: &self,
            size: position.board().size(),
            owner,
            prover: if self.claim == Claim::Lives { owner } else { owner.opponent() },
            allows_suicide: rules.allows_suicide(),
        };
        checker.start(position).map_err(at_start)?;
        let mut graph = Vec::new();
        for (index, node) in self.nodes.iter().enumerate() {
            graph.push(checker.node(node).map_err(|reason| Refusal { node: Some(index), reason })?);
        }
        // A stone that is never captured lives, so only a kill must come to an end.
        require(self.claim == Claim::Lives || !has_cycle(&graph), "a kill goes round in a circle")
            .map_err(at_start)?;
        Ok(Proof(self))
    }
}

type Verdict<T = ()> = Result<T, &'static str>;

const fn require(holds: bool, otherwise: &'static str) -> Verdict {
    if holds { Ok(()) } else { Err(otherwise) }
}

struct Checker<'a> {
    certificate: &'a Certificate,
    size: Size,
    owner: Color,
    prover: Color,
    allows_suicide: bool,
}

impl Checker<'_> {
    fn start(&self, position: &Position) -> Verdict {
        let Certificate { claim, walls, moves_first, start, .. } = self.certificate;
        let board = Zone::of(position.board());
        require(self.all_breathe(&board), "a chain has no liberty")?;
        require(walls.is_subset(board.stones(self.prover)), "a wall is not the prover's")?;
        require(walls.is_empty() || *claim == Claim::Dies, "a life may not rest on walls")?;
        require(*moves_first || start.play == Move::Pass, "the foe moves first")?;
        let ko = position.ko().filter(|_| position.to_move() == self.prover);
        self.reply(board, &ko.into_iter().collect(), *start)
    }

    /// Gives the nodes that follow without a ko threat.
    fn node(&self, node: &Node) -> Verdict<Vec<usize>> {
        let (zone, target) = (&node.zone, self.certificate.target);
        require(zone.stones(self.owner).contains(target), "the target is not in the zone")?;
        require(self.all_breathe(zone), "a chain has no liberty in the zone")?;
        let mut followers = Vec::new();
        for play in zone.empty.iter().map(Move::Place).chain([Move::Pass]) {
            let mut after = zone.clone();
            let taken = self.play(&mut after, self.prover.opponent(), play);
            let is_suicide = play.point().is_some_and(|point| taken.contains(point));
            let is_illegal = is_suicide && (taken.len() == 1 || !self.allows_suicide);
            if is_illegal || (is_suicide && taken.contains(target)) {
                continue;
            }
            let reply = node.replies.iter().find(|(answered, _)| *answered == play);
            let (_, reply) = reply.ok_or("a move has no answer")?;
            self.reply(after, &taken, *reply)?;
            // To retake at once costs a threat, and threats run out.
            followers.extend(reply.next.filter(|_| Some(play) != node.ko.map(Move::Place)));
        }
        Ok(followers)
    }

    /// Checks the prover's move, after the foe has taken the stones `lost`.
    fn reply(&self, mut zone: Zone, lost: &PointSet, Reply { play, next }: Reply) -> Verdict {
        let target = self.certificate.target;
        require(zone.stones(self.owner).contains(target), "the target is lost or unknown")?;
        require(play.point().is_none_or(|at| zone.empty.contains(at)), "a point may be taken")?;
        let taken = self.play(&mut zone, self.prover, play);
        if let Move::Place(point) = play {
            require(zone.stones(self.prover).contains(point), "a move may be suicide")?;
            let is_retake = lost.len() == 1 && lost.contains(point) && taken.len() < 2;
            require(!is_retake, "a move may retake a ko")?;
        }
        let Some(next) = next else { return require(self.has_won(&zone), "a line ends too soon") };
        let node = self.certificate.nodes.get(next).ok_or("a node is missing")?;
        require(node.zone.is_part_of(&zone), "the next zone is not what the moves leave")?;
        require(node.ko.is_none_or(|ko| self.is_ko(&zone, play, &taken, ko)), "there is no ko")
    }

    fn play(&self, zone: &mut Zone, color: Color, play: Move) -> PointSet {
        let walls = &self.certificate.walls;
        play.point().map(|point| zone.play(color, point, self.size, walls)).unwrap_or_default()
    }

    fn all_breathe(&self, zone: &Zone) -> bool {
        let mut chains = zone.black.regions().chain(zone.white.regions());
        chains.all(|chain| zone.breathes(&chain, self.size, &self.certificate.walls))
    }

    /// Whether the move took one stone, at `ko`, and has only the foe's stones on its other sides.
    fn is_ko(&self, zone: &Zone, play: Move, taken: &PointSet, ko: Point) -> bool {
        let is_hemmed = |next| next == ko || zone.stones(self.prover.opponent()).contains(next);
        taken.iter().eq([ko])
            && play.point().is_some_and(|at| self.size.neighbors(at).all(is_hemmed))
    }

    fn has_won(&self, zone: &Zone) -> bool {
        let Certificate { claim, target, walls, .. } = self.certificate;
        let stone = (self.owner, *target);
        match claim {
            Claim::Lives => is_pass_alive(zone, self.size, stone, self.allows_suicide),
            Claim::Dies => {
                zone.empty.contains(*target) || has_no_room(zone, self.size, stone, walls)
            }
        }
    }
}

/// Strikes out nodes that nothing leads to. Any that are left lie on a cycle, or behind one.
fn has_cycle(graph: &[Vec<usize>]) -> bool {
    let mut ways_in = vec![0_usize; graph.len()];
    graph.iter().flatten().for_each(|&next| ways_in[next] += 1);
    let mut free: Vec<usize> = (0..graph.len()).filter(|&node| ways_in[node] == 0).collect();
    while let Some(node) = free.pop() {
        for &next in &graph[node] {
            ways_in[next] -= 1;
            free.extend((ways_in[next] == 0).then_some(next));
        }
    }
    ways_in.iter().any(|&ways| ways > 0)
}
