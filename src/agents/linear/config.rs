//! The linear agent's parameters.

use super::presets::{PRESETS, Preset};
use crate::agents::beam::Reach;
use crate::agents::config::FromValues;
use crate::agents::eval::{Feature, Features};
use crate::agents::{Domain, Param, ParamValue, config};

config! {
    pub(super) struct Config {
        /// It has done its work by the time that the config is read: it chose the defaults of the weights.
        _preset: Preset = Param::choice("preset", "Weights", Preset::Dt20,
            "The set of weights that the sliders start from.").choosing_base(),
        weights: Features = feature_weights(),
        attack: f32 = weight("attack", "Attack", 50.0, "Garbage lines that the move sends.")
            .by_base(PRESETS.map(|preset| preset.attack)),
        burn: f32 = weight("burn", "Burn", 50.0, "Lines cleared by neither a spin nor four at once.")
            .by_base(PRESETS.map(|preset| preset.burn)),
        lookahead: usize = Param::new("lookahead", "Look-ahead", Domain::whole(0, 6), 1.0,
            "Previewed pieces that it places before it judges.").by_base(PRESETS.map(|preset| preset.lookahead)),
        beam: usize = Param::new("beam", "Beam width", Domain::whole(1, 256), 6.0,
            "Boards kept at each step of the look-ahead.").by_base(PRESETS.map(|preset| preset.beam)),
        hold: bool = Param::switch("hold", "Use hold", true,
            "Whether it swaps pieces, where the rules allow."),
    }
}

impl Config {
    pub fn reach(&self) -> Reach {
        Reach { lookahead: self.lookahead, width: self.beam, hold: self.hold }
    }
}

/// A weight whose slider runs from `-reach` to `reach`.
fn weight(key: &'static str, label: &'static str, reach: f64, help: &'static str) -> Param {
    let step = if reach > 5.0 { 0.05 } else { 0.005 };
    Param::new(key, label, Domain::Weight { min: -reach, max: reach, step }, 0.0, help)
}

/// A parameter for each of the linear agent's rows in the table of features.
fn feature_weights() -> Vec<Param> {
    let mut params = Vec::new();
    for feature in Feature::linear() {
        let row = feature.row();
        params.push(
            Param { main: row.main, ..weight(row.key, row.label, row.reach, row.help) }
                .by_base(PRESETS.map(|preset| preset.weight(feature))),
        );
    }
    params
}

/// Reads the values of [`feature_weights`].
impl FromValues for Features {
    fn read(values: &mut impl Iterator<Item = ParamValue>) -> Self {
        let mut weights = Self::default();
        for feature in Feature::linear() {
            weights[feature] = f32::read(values);
        }
        weights
    }
}
