//! Teaching a network by self-play.
//!
//! A search sees further than the network that guides it. So the network learns to give each position the worth that
//! a search finds from there, which makes the next search better still. This is fitted value iteration.

mod descent;
mod facts;
mod lesson;
mod self_play;
mod weights;

use std::collections::VecDeque;

use self::descent::Descent;
use self::self_play::SelfPlay;
use self::weights::NetworkWeights;
use super::network::Network;
use super::style::PlayStyle;
use super::tree::Tree;
use crate::engine::{Aim, Random, Rules, Stream};

/// A round plays so many positions, and then takes so many steps of learning.
const LESSONS_A_ROUND: usize = 1000;
const LESSONS_A_STEP: usize = 250;

/// One stretch of training.
#[derive(Clone, Copy, Debug)]
pub struct Course {
    pub aim: Aim,
    pub seed: u64,
    pub rounds: usize,
    /// The search of the self-play.
    pub lookahead: usize,
    pub nodes: usize,
    /// How often each position is learned from.
    pub repeats: usize,
    /// The size of the first steps. It falls evenly to a twentieth of that.
    pub rate: f32,
}

/// How a stretch of rounds went.
#[derive(Clone, Copy, Debug, Default)]
pub struct Progress {
    pub rounds: usize,
    /// The means of what the searches found, and of the square of the network's error.
    pub worth: f32,
    pub squared_error: f32,
}

/// Trains a stored network, or a new one, and returns it in its stored form. It reports after each round.
pub fn train(course: Course, stored: Option<&[u8]>, mut report: impl FnMut(Progress)) -> Vec<u8> {
    let mut random = Random::new(Stream::Lab, course.seed, 0);
    let mut weights = stored.map_or_else(|| NetworkWeights::random(&mut random), NetworkWeights::from_bytes);
    let mut descent = Descent::new();
    let mut self_play = SelfPlay::new(course);
    let mut lessons = VecDeque::new();
    for round in 1..=course.rounds {
        let mut progress = Progress { rounds: round, ..Progress::default() };
        let network = Network::from_bytes(&weights.bytes());
        let mut tree = Tree::new(Rules::GUIDELINE, course.aim, &network, PlayStyle::PLAIN);
        for _ in 0..LESSONS_A_ROUND {
            let lesson = self_play.next_lesson(&mut tree);
            progress.worth += lesson.worth / LESSONS_A_ROUND as f32;
            lessons.push_back(lesson);
        }
        // Old lessons came from a worse network, so only the latest are kept: more of them as learning slows.
        let kept = LESSONS_A_ROUND * (10 + round / 12);
        lessons.drain(..lessons.len().saturating_sub(kept));

        let rate = course.rate * (1.0 - 0.95 * round as f32 / course.rounds as f32);
        let steps = course.repeats * LESSONS_A_ROUND / LESSONS_A_STEP;
        for _ in 0..steps {
            for _ in 0..LESSONS_A_STEP {
                let lesson = &lessons[random.below(lessons.len())];
                let error = descent.note(&weights, &lesson.varied_inputs(course.aim, &mut random), lesson.worth);
                progress.squared_error += error * error / (steps * LESSONS_A_STEP) as f32;
            }
            descent.step(&mut weights, rate);
        }
        report(progress);
    }
    weights.bytes()
}
