//! Small changes to a valid text that leave the rest of it as it was typed.

use super::parser::parse;
use super::program::default_range;

/// The text with another value for a slider.
pub fn with_constant(text: &str, key: &str, value: f64) -> String {
    let mut text = text.to_owned();
    let sliders = parse(&text).map(|formula| formula.sliders).unwrap_or_default();
    if let Some(slider) = sliders.iter().find(|slider| slider.name.to_lowercase() == key) {
        let mut written = value.to_string();
        // A range that follows from the value would shift under the hand that drags it, so it gets written down.
        if slider.range.is_none() && default_range(value) != slider.range() {
            let [low, high] = slider.range();
            written += &format!(" [{low}, {high}]");
        }
        text.replace_range(slider.value_span.clone(), &written);
    }
    text
}

/// The text with a `draw` line that names this term.
pub fn with_drawn(text: &str, term: &str) -> String {
    match parse(text).ok().and_then(|formula| formula.draw) {
        Some((_, span)) => format!("{}{term}{}", &text[..span.start], &text[span.end..]),
        None => format!("{}\ndraw {term}\n", text.trim_end()),
    }
}
