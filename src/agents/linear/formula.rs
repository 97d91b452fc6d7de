//! The linear agent as a formula: a slider and a product for each weight that is not 0.

use super::config::Config;
use crate::agents::Settings;
use crate::agents::source::Translation;

pub(super) fn translate(settings: &Settings) -> Option<Translation> {
    let reach = Config::of(settings).reach();
    let mut sliders = String::new();
    let mut products = Vec::new();
    for (param, weight) in settings.iter() {
        if !param.is_weight() || weight.number() == 0.0 {
            continue;
        }
        let key = &*param.key;
        let (low, high, _) = param.domain.range();
        sliders += &format!("w_{key} = {weight} [{low}, {high}]\n");
        // This agent counts the landing of every move that it looks ahead to.
        let name = if key == "landing" && reach.lookahead > 0 { "total_landing" } else { key };
        products.push(format!("w_{key} * {name}"));
    }
    let score = if products.is_empty() { "0".to_owned() } else { products.join("\n      + ") };
    let text = format!("# A weighted sum\n{sliders}score = {score}\n");
    Some(Translation { text, reach })
}
