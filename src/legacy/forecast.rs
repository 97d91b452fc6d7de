//! The quick experiment beside the sliders: this setting against the last, and each slider along its range.

use crate::agents::Domain;
use crate::engine::Rules;
use crate::lab::grid::{Arm, Grid};
use crate::lab::{Measure, Paired, Player, Setup, Summary};

const GAMES: u64 = 2000;
const TRACK_GAMES: u64 = 100;
const TRACK_POINTS: usize = 7;
const MAX_PIECES: u64 = 5000;

pub(crate) struct Forecast {
    /// The current setting, the previous one, then the points of the tracks.
    pub grid: Grid,
    /// For each point of a track: the parameter and its value.
    points: Vec<(usize, f64)>,
}

impl Forecast {
    /// A short board with uniform pieces and the seat's own preview, where games end soon.
    pub fn rules(seat: &Rules, height: u8) -> Rules {
        Rules { height, preview: seat.preview, budget: seat.budget, ..Rules::RESEARCH }
    }

    /// `moved` is the parameter whose slider moved, if one did.
    pub fn new(current: &Player, previous: &Player, rules: Rules, moved: Option<usize>) -> Self {
        let mut grid = Grid::new(
            Setup { max_pieces: Some(MAX_PIECES), ..Setup::new(rules, GAMES) },
            [current, previous],
            Measure::Lines,
        );
        let mut points = Vec::new();
        let Ok(spec) = current.spec() else { return Self { grid, points } };
        for (index, param) in spec.params().iter().enumerate().filter(|(_, param)| !param.learning) {
            let (min, max, _) = param.domain.range();
            let values = if matches!(param.domain, Domain::Choice(_)) {
                Vec::new()
            } else {
                param.domain.spread(min, max, TRACK_POINTS)
            };
            for value in values {
                // Another rank table would take seconds to build, and the visitor has not asked for it.
                let player = spec.with(&param.key, value).map(|spec| current.with_spec(spec));
                if let Some(player) = player.ok().filter(|player| player.computed_tables() == current.computed_tables())
                {
                    let arm = Arm::new(&player, TRACK_GAMES, Measure::Lines);
                    if !param.main && moved != Some(index) {
                        continue;
                    }
                    grid.arms.push(arm);
                    points.push((index, value));
                }
            }
        }
        Self { grid, points }
    }

    pub fn current(&self) -> Option<Summary> {
        self.grid.arms[0].summary()
    }

    pub fn against_previous(&self) -> Option<Paired> {
        self.grid.pair(0, 1)
    }

    /// The mean lines at values along one parameter's range.
    pub fn track(&self, param: usize) -> Vec<(f64, f64)> {
        let along = self.points.iter().zip(&self.grid.arms[2..]).filter(|((index, _), _)| *index == param);
        along.filter_map(|(&(_, value), arm)| Some((value, arm.summary()?.mean))).collect()
    }
}
