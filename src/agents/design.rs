//! How an agent describes itself and its parameters.

/// The values that a parameter takes. All are stored as numbers; a choice is its index.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Domain {
    /// Any real number, open to the tuner. The range is only the slider's.
    Weight {
        min: f64,
        max: f64,
        step: f64,
    },
    /// A number within the range; a whole one if the step is 1.
    Bounded {
        min: f64,
        max: f64,
        step: f64,
    },
    Choice(&'static [&'static str]),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Param {
    pub key: &'static str,
    pub label: &'static str,
    pub help: &'static str,
    pub domain: Domain,
    pub default: f64,
    /// Shown without opening "More settings".
    pub main: bool,
    /// Affects what is learned, not how a given table is played.
    pub learning: bool,
}

impl Param {
    pub const SWITCH: Domain = Domain::Choice(&["off", "on"]);

    pub const fn new(key: &'static str, label: &'static str, domain: Domain, default: f64, help: &'static str) -> Self {
        Self { key, label, help, domain, default, main: false, learning: false }
    }

    pub const fn main(self) -> Self {
        Self { main: true, ..self }
    }

    pub const fn learning(self) -> Self {
        Self { learning: true, ..self }
    }
}

impl Domain {
    pub const fn whole(min: u32, max: u32) -> Self {
        Self::Bounded { min: min as f64, max: max as f64, step: 1.0 }
    }

    /// The lowest value, the highest and the step of a slider.
    pub const fn range(self) -> (f64, f64, f64) {
        match self {
            Self::Weight { min, max, step } | Self::Bounded { min, max, step } => (min, max, step),
            Self::Choice(names) => (0.0, (names.len() - 1) as f64, 1.0),
        }
    }

    /// Up to `count` distinct slider positions, evenly spread from `from` to `to`.
    pub fn spread(self, from: f64, to: f64, count: usize) -> Vec<f64> {
        let whole = self.range().2 == 1.0;
        let at = |i: usize| from + (to - from) * i as f64 / (count.max(2) - 1) as f64;
        let mut values: Vec<f64> =
            (0..count).map(|i| if whole { at(i).round() } else { (at(i) * 1e6).round() / 1e6 }).collect();
        values.dedup();
        values
    }
}

#[derive(Debug, PartialEq)]
pub(crate) struct Design {
    pub name: &'static str,
    pub title: &'static str,
    /// The idea and its author, in a line.
    pub summary: &'static str,
    /// How to read what it draws on its board.
    pub legend: &'static str,
    pub params: &'static [Param],
    /// If not empty, the first parameter is a choice whose every option brings its own defaults for the others.
    pub bases: &'static [&'static [(&'static str, f64)]],
    /// Ready-made settings, as a label and the `key=value` list.
    pub presets: &'static [(&'static str, &'static str)],
}
