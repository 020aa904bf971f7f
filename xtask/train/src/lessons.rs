//! What the network is shown at each step: ends of games, earlier positions and made-up fights.

use anyhow::{Result, ensure};

use crate::course::Course;
use crate::examples::Example;
use crate::fights;
use crate::games::MarkedGame;
use crate::gradient::Gradient;
use crate::random::Random;
use crate::walls;

const ENDS_PER_STEP: usize = 2;
const EARLIER_PER_STEP: usize = 4;
const FIGHTS_PER_STEP: usize = 9;

/// Earlier positions lie up to this many moves before the end, and mostly far fewer.
const MOST_MOVES_LEFT: usize = 150;

pub struct Lessons<'a> {
    course: &'a Course,
    games: &'a [MarkedGame],
    games_with_seki: Vec<usize>,
    /// The end of each game.
    ends: Deck,
    fights: Deck,
    random: Random,
}

impl<'a> Lessons<'a> {
    pub fn new(games: &'a [MarkedGame], course: &'a Course, mut random: Random) -> Result<Self> {
        let mut fights = Vec::new();
        for game in games {
            let mut made_up: Vec<_> =
                fights::make_up(game, course, &mut random).take(course.fights_per_game).collect();
            for _ in 0..course.openings_per_game {
                made_up.extend(fights::opening(game, course, &mut random));
            }
            for _ in 0..course.walls_per_game {
                made_up.extend(walls::compose(&mut random));
            }
            fights.extend(made_up.iter().map(Example::from_fight));
        }
        ensure!(!fights.is_empty(), "the games are too few or too short to train on");
        Ok(Self {
            games_with_seki: (0..games.len()).filter(|&game| games[game].has_seki()).collect(),
            ends: Deck::new(games.iter().map(|game| Example::from_game(game, 0)).collect()),
            fights: Deck::new(fights),
            course,
            games,
            random,
        })
    }

    /// Adds one step's examples to the gradient.
    pub fn teach(&mut self, gradient: &mut Gradient<'_>) {
        for _ in 0..ENDS_PER_STEP {
            self.ends.teach(gradient, &mut self.random);
        }
        for _ in 0..EARLIER_PER_STEP {
            gradient.add(&self.earlier_position());
        }
        for _ in 0..FIGHTS_PER_STEP {
            self.fights.teach(gradient, &mut self.random);
        }
    }

    fn earlier_position(&mut self) -> Example {
        let Self { course, games, games_with_seki, random, .. } = self;
        let game = if !games_with_seki.is_empty() && random.percent(course.seki_percent) {
            games_with_seki[random.below(games_with_seki.len())]
        } else {
            random.below(games.len())
        };
        let reach = 1 + random.below(MOST_MOVES_LEFT);
        Example::from_game(&games[game], 1 + random.below(reach))
    }
}

/// Examples that come up more often while the network gets them wrong.
struct Deck {
    examples: Vec<Example>,
    last_errors: Vec<f32>,
}

impl Deck {
    fn new(examples: Vec<Example>) -> Self {
        Self { last_errors: vec![f32::INFINITY; examples.len()], examples }
    }

    fn teach(&mut self, gradient: &mut Gradient<'_>, random: &mut Random) {
        let [first, others @ ..] = [(); 4].map(|()| random.below(self.examples.len()));
        let worse = |one: usize, other: usize| {
            if self.last_errors[one] >= self.last_errors[other] { one } else { other }
        };
        let worst = others.into_iter().fold(first, worse);
        self.last_errors[worst] = gradient.add(&self.examples[worst]);
    }
}
