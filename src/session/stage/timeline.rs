//! A seat's figures along its game, for the live chart.

use strum::{Display, VariantArray};

use crate::engine::Game;

/// A longer game keeps every second sample, then every fourth, so that memory and drawing stay flat.
const MAX_SAMPLES: usize = 160;

/// What the chart can show.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, VariantArray)]
#[strum(serialize_all = "lowercase")]
pub enum Statistic {
    Points,
    Lines,
    #[strum(serialize = "garbage sent")]
    Attack,
    #[strum(serialize = "stack height")]
    Height,
    Holes,
    /// In a dig race.
    #[strum(serialize = "garbage left")]
    RowsLeft,
}

/// The figures after one piece.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Snapshot {
    pub pieces: u64,
    /// In the order of the statistics.
    figures: [u64; Statistic::VARIANTS.len()],
}

impl Statistic {
    fn of(self, game: &Game) -> u64 {
        match self {
            Self::Points => game.score(),
            Self::Lines => game.lines(),
            Self::Attack => game.attack,
            Self::Height => game.board.max_height().into(),
            Self::Holes => game.board.holes().into(),
            Self::RowsLeft => game.view().dig.left().into(),
        }
    }
}

impl Snapshot {
    fn of(game: &Game) -> Self {
        Self { pieces: game.pieces(), figures: std::array::from_fn(|index| Statistic::VARIANTS[index].of(game)) }
    }

    pub fn read(&self, statistic: Statistic) -> u64 {
        self.figures[statistic as usize]
    }
}

#[derive(Clone)]
pub(super) struct Timeline {
    samples: Vec<Snapshot>,
    pieces_a_sample: u64,
}

impl Timeline {
    pub fn new(game: &Game) -> Self {
        Self { samples: vec![Snapshot::of(game)], pieces_a_sample: 1 }
    }

    pub fn add(&mut self, game: &Game) {
        if !game.pieces().is_multiple_of(self.pieces_a_sample) {
            return;
        }
        self.samples.push(Snapshot::of(game));
        if self.samples.len() > MAX_SAMPLES {
            self.pieces_a_sample *= 2;
            self.samples.retain(|sample| sample.pieces.is_multiple_of(self.pieces_a_sample));
        }
    }

    /// The samples, ending with the game as it stands.
    pub fn up_to(&self, game: &Game) -> Vec<Snapshot> {
        let earlier = self.samples.iter().filter(|sample| sample.pieces < game.pieces());
        earlier.copied().chain([Snapshot::of(game)]).collect()
    }
}
