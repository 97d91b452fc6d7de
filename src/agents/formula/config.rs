//! The formula agent's parameters: those of its search, and those that its text brings.

use super::language::names::Name;
use super::language::parser::parse;
use super::language::program::{Formula, Slider};
use crate::agents::beam::Reach;
use crate::agents::settings::TablesRead;
use crate::agents::source::{Checked, SourceError};
use crate::agents::{Domain, Param, Settings, config};
use crate::error::quoted;

/// The key of the rank table's range, which only a formula that reads that table has.
const RANGE: &str = "range";
const DEFAULT_RANGE: u8 = 4;
/// The keys of a spec that are no parameters.
const OTHER_KEYS: [&str; 5] = ["text", "example", "file", "brain", "called"];
/// Any more sliders than this go under "More settings".
const MAX_MAIN_SLIDERS: usize = 40;

config! {
    /// A spec is applied in this order. The look-ahead comes last, since its cost depends on the other two.
    pub(super) struct Config {
        beam: usize = Param::new("beam", "Beam width", Domain::whole(1, 256), Reach::ONE_PIECE.width as f64,
            "Boards kept at each step of the look-ahead."),
        hold: bool = Param::switch("hold", "Use hold", false,
            "Whether it swaps pieces, where the rules allow."),
        lookahead: usize = Param::new("lookahead", "Look-ahead", Domain::whole(0, 6), 0.0,
            "Previewed pieces that it places before it judges."),
    }
}

pub(super) fn formula(settings: &Settings) -> Formula {
    parse(settings.source().unwrap_or_default()).expect("a spec holds only a text that was checked")
}

pub(super) fn rank_range(settings: &Settings) -> u8 {
    let range = settings.iter().find(|(param, _)| param.key == RANGE && !param.is_in_source);
    range.map_or(DEFAULT_RANGE, |(_, value)| value.number() as u8)
}

pub(super) fn check_text(text: &str) -> Result<Checked, SourceError> {
    let formula = parse(text)?;
    let tables_read =
        TablesRead { computed: formula.uses(Name::SurfaceRank), learned: formula.uses(Name::LearnedValue) };
    let mut params = Vec::new();
    if tables_read.computed {
        let help = "The biggest step between columns that `surface_rank` knows.";
        params.push(Param::new(RANGE, "Range", Domain::whole(2, 4), DEFAULT_RANGE.into(), help));
    }
    let settings = [Config::params(), params.clone()].concat();
    for (index, slider) in formula.sliders.iter().enumerate() {
        let param = slider_param(slider);
        if OTHER_KEYS.contains(&&*param.key) || settings.iter().any(|setting| setting.key == param.key) {
            let cause = format!("{} is a setting of the agent, so a slider needs another name", quoted(&slider.name));
            return Err(SourceError::new(text, slider.name_span.clone(), cause));
        }
        params.push(Param { main: index < MAX_MAIN_SLIDERS, ..param });
    }
    Ok(Checked { params, tables_read })
}

fn slider_param(slider: &Slider) -> Param {
    const STEPS: [f64; 7] = [0.5, 0.1, 0.05, 0.01, 0.001, 0.000_1, 0.000_01];
    let [min, max] = slider.range();
    // No step is 1, which would make a sweep keep to whole numbers.
    let step = STEPS.into_iter().find(|step| (max - min) / step >= 200.0).unwrap_or(1e-6);
    let domain = Domain::Weight { min, max, step };
    let help = "A constant of the formula. Moving it rewrites the number in the text.";
    Param {
        is_in_source: true,
        ..Param::new(slider.name.to_lowercase(), slider.name.clone(), domain, slider.value, help)
    }
}
