//! What the network is shown at once: positions in play, made-up fights, and a game at or near its end.

use go_core::Color;

use super::examples::Example;
use super::loss::Miss;
use crate::fights::Fight;
use crate::games::MarkedGame;
use crate::labels::Label;
use crate::random::Random;

const LABELS_PER_BATCH: usize = 5;
const FIGHTS_PER_BATCH: usize = 3;
/// Earlier positions lie up to this many moves before the end, and mostly far fewer.
const MOST_MOVES_LEFT: usize = 120;
/// How many of them come from the few games with a seki.
const SEKI_PERCENT: usize = 20;
/// Of so many fights or ends, the one that was last missed by most is shown.
const CANDIDATES: usize = 4;

pub struct Lessons<'a> {
    labels: &'a [Label],
    fights: &'a [Fight],
    games: &'a [MarkedGame],
    games_with_seki: Vec<&'a MarkedGame>,
}

impl<'a> Lessons<'a> {
    pub fn new(labels: &'a [Label], fights: &'a [Fight], games: &'a [MarkedGame]) -> Self {
        let games_with_seki = games.iter().filter(|game| game.has_seki()).collect();
        Self { labels, fights, games, games_with_seki }
    }
}

pub struct Batches<'a> {
    lessons: &'a Lessons<'a>,
    /// By how much each fight was last missed, and then each game's end.
    misses: Vec<f32>,
    /// Which of those the last batch began with.
    shown: Vec<usize>,
    random: Random,
}

impl<'a> Batches<'a> {
    pub fn new(lessons: &'a Lessons<'a>, random: Random) -> Self {
        let misses = vec![0.5; lessons.fights.len() + lessons.games.len()];
        Self { lessons, misses, shown: Vec::new(), random }
    }

    pub fn next(&mut self) -> Vec<Example> {
        let Lessons { labels, fights, games, .. } = *self.lessons;
        let viewer = Color::ALL[self.random.below(2)];
        self.shown.clear();
        let mut batch: Vec<Example> = (0..FIGHTS_PER_BATCH)
            .map(|_| Example::from_fight(&fights[self.hard_one(0, fights.len())], viewer))
            .collect();
        batch.push(match self.random.percent(45) {
            true => Example::from_game(&games[self.hard_one(fights.len(), games.len())], 0, viewer),
            false => self.earlier_position(viewer),
        });
        let mut any_label = || &labels[self.random.below(labels.len())];
        batch.extend((0..LABELS_PER_BATCH).map(|_| Example::from_label(any_label())));
        batch
    }

    /// Takes note of how the last batch went.
    pub fn note(&mut self, misses: &[Miss]) {
        for (&index, miss) in self.shown.iter().zip(misses) {
            self.misses[index] = miss.worst_chain;
        }
    }

    /// One of `count` examples, whose misses are kept from `first` on.
    fn hard_one(&mut self, first: usize, count: usize) -> usize {
        let drawn = [(); CANDIDATES].map(|()| self.random.below(count));
        let miss = |index: &usize| self.misses[first + index];
        let worst = drawn.into_iter().max_by(|one, other| miss(one).total_cmp(&miss(other)));
        self.shown.extend(worst.map(|index| first + index));
        worst.unwrap_or_default()
    }

    fn earlier_position(&mut self, viewer: Color) -> Example {
        let (Lessons { games, games_with_seki, .. }, random) = (self.lessons, &mut self.random);
        let with_seki = games_with_seki.get(random.below(games_with_seki.len())).copied();
        let any = &games[random.below(games.len())];
        let game = with_seki.filter(|_| random.percent(SEKI_PERCENT)).unwrap_or(any);
        let reach = 1 + random.below(MOST_MOVES_LEFT.min(game.move_count()));
        Example::from_game(game, 1 + random.below(reach), viewer)
    }
}
