//! The climb from level to level.
//!
//! Every game here has a *weight*: how many excursions of the normal play it stands for. Copying a game divides its
//! weight, and dropping games at random raises that of the rest, so the expected weight of the top-outs stays true
//! whichever levels are chosen.

use serde::{Deserialize, Serialize};

use super::danger::danger;
use super::gather::Gathered;
use crate::engine::{Game, Random};

/// The spacing of the levels is adjusted so that about this share of the paths reaches each.
const WANTED_SHARE: f64 = 0.5;
const SPACINGS: [f64; 2] = [4.0, 40.0];
/// If none of N paths gets up, the chance that one does is below 3 / N, with 95% confidence.
const RULE_OF_THREE: f64 = 3.0;
/// A path that neither rises nor calms down for this long is taken to be out of trouble.
const MAX_PATH_LENGTH: u64 = 100_000;

#[derive(Clone, Debug, Serialize, Deserialize)]
struct Weighted {
    game: Game,
    weight: f64,
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
struct Level {
    danger: u32,
    /// The weight that got this far, top-outs included.
    reached: f64,
}

#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
struct Trajectory {
    weight: f64,
    /// The lowest level that it has fallen to, as an index.
    lowest_level: usize,
    pieces: u64,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) struct Climb {
    paths: usize,
    calm: u32,
    spacing: f64,
    /// The levels reached so far. Paths start at the last.
    levels: Vec<Level>,
    /// The danger of the next level.
    goal: u32,
    /// The games at the last level, and the index among them of each path that is still to play.
    starts: Vec<Weighted>,
    waiting: Vec<usize>,
    start_weight: f64,
    path: Trajectory,
    /// The games that have reached the goal.
    arrived: Vec<Weighted>,
    top_outs: f64,
}

impl Climb {
    pub fn new(gathered: Gathered, paths: usize) -> Self {
        Self {
            paths,
            calm: gathered.levels.calm,
            spacing: f64::from(gathered.levels.spacing),
            levels: Vec::new(),
            goal: gathered.levels.first.unwrap_or(0),
            starts: Vec::new(),
            waiting: Vec::new(),
            start_weight: 1.0,
            path: Trajectory::default(),
            arrived: gathered.games.into_iter().map(|game| Weighted { game, weight: 1.0 }).collect(),
            top_outs: f64::from(gathered.top_outs),
        }
    }

    pub fn top_outs(&self) -> f64 {
        self.top_outs
    }

    /// At the end: the most weight that could well have got beyond the last level.
    pub fn unseen_top_outs(&self) -> f64 {
        RULE_OF_THREE * self.start_weight
    }

    /// The game that the next path starts from, with fresh pieces to come. There is none when no game is left.
    pub fn next_path(&mut self, random: &mut Random) -> Option<Game> {
        loop {
            if self.waiting.is_empty() && !self.arrived.is_empty() {
                self.begin_level(random);
            }
            let mut game = self.starts[self.waiting.pop()?].game.clone();
            // One move may have passed more than one level.
            if danger(&game) >= self.goal {
                self.arrived.push(Weighted { game, weight: self.start_weight });
                continue;
            }
            game.reseed(random.bits());
            self.path = Trajectory { weight: self.start_weight, lowest_level: self.levels.len() - 1, pieces: 0 };
            return Some(game);
        }
    }

    /// Looks at the path's game after a move.
    pub fn path_ends(&mut self, game: &Game, random: &mut Random) -> bool {
        if game.is_lost() {
            self.top_outs += self.path.weight;
            return true;
        }
        let danger = danger(game);
        if danger >= self.goal {
            self.arrived.push(Weighted { game: game.clone(), weight: self.path.weight });
            return true;
        }
        self.path.pieces += 1;
        danger <= self.calm || self.path.pieces >= MAX_PATH_LENGTH || !self.survives_roulette(danger, random)
    }

    /// Most pieces would go into paths on their long way down to calm, which seldom turn back. So at each level that a
    /// path falls below, it is dropped by chance or else gains the weight of those that were (Russian roulette).
    fn survives_roulette(&mut self, danger: u32, random: &mut Random) -> bool {
        while self.path.lowest_level > 0 && danger < self.levels[self.path.lowest_level - 1].danger {
            let upper = self.levels[self.path.lowest_level];
            let lower = self.levels[self.path.lowest_level - 1];
            // Weights grow more slowly than the chance of a return shrinks, so no rare path outweighs all the others.
            let chance = (upper.reached / lower.reached).sqrt().clamp(0.25, 1.0);
            if random.fraction() >= chance {
                return false;
            }
            self.path.weight /= chance;
            self.path.lowest_level -= 1;
        }
        true
    }

    /// Makes the goal the level to start from, and shares the paths among the games that reached it.
    fn begin_level(&mut self, random: &mut Random) {
        self.starts = std::mem::take(&mut self.arrived);
        let weight: f64 = self.starts.iter().map(|start| start.weight).sum();
        let reached = weight + self.top_outs;
        if let Some(last) = self.levels.last() {
            let share = (reached / last.reached).min(0.99);
            self.spacing *= (libm::log(WANTED_SHARE) / libm::log(share)).sqrt().clamp(0.5, 1.5);
        }
        self.spacing = self.spacing.clamp(SPACINGS[0], SPACINGS[1]);
        self.levels.push(Level { danger: self.goal, reached });
        self.goal += self.spacing.round() as u32;

        // Systematic resampling: the paths lie evenly along the summed weights, from a random offset.
        self.start_weight = weight / self.paths as f64;
        let mut next_path_at = random.fraction() * self.start_weight;
        let mut weight_so_far = 0.0;
        for (index, start) in self.starts.iter().enumerate() {
            weight_so_far += start.weight;
            while next_path_at < weight_so_far {
                self.waiting.push(index);
                next_path_at += self.start_weight;
            }
        }
    }
}
