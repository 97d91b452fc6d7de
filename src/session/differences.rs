//! How two settings of an agent differ. A formula's parameters come with its text, so they are matched by key.

use crate::agents::source::Style;
use crate::agents::spec_text::write_value;
use crate::agents::{AgentSpec, Param};

/// A description names no more settings than this.
const MAX_NAMED: usize = 2;

/// Whether a change is to the same agent, and to how it plays: not to whether it keeps learning, to its name or to a comment.
pub fn plays_differently(old: &AgentSpec, new: &AgentSpec) -> bool {
    old.is(new.design)
        && (!changed_params(new, old).is_empty() || has_other_code(old, new) || old.network() != new.network())
}

/// A setting by how it differs from a later one of the same design: `Cover-up 0`.
pub fn describe_against(spec: &AgentSpec, later: &AgentSpec) -> String {
    if !plays_differently(spec, later) {
        return "the same setting".to_owned();
    }
    let changed = changed_params(spec, later);
    if changed.len() <= MAX_NAMED && spec.network() == later.network() && differs_only_in(spec, later, &changed) {
        let words = changed.iter().map(|&(param, value)| format!("{} {}", param.label, write_value(param, value)));
        words.collect::<Vec<_>>().join(", ")
    } else if spec.source().is_some() {
        "the earlier formula".to_owned()
    } else {
        format!("“{}”", spec.label())
    }
}

/// The settings that set an agent apart from others of its design, if any do: `Search: original`.
pub fn describe_among(spec: &AgentSpec, others: &[&AgentSpec]) -> Option<String> {
    let mut words: Vec<String> = Vec::new();
    for (param, value) in others.iter().flat_map(|other| changed_params(spec, other)) {
        let setting = format!("{}: {}", param.label, write_value(param, value));
        if !words.contains(&setting) {
            words.push(setting);
        }
    }
    if words.len() > MAX_NAMED {
        words.truncate(MAX_NAMED);
        words.push("…".to_owned());
    }
    (!words.is_empty()).then(|| words.join(", "))
}

fn value_of(spec: &AgentSpec, key: &str) -> Option<f64> {
    spec.params().iter().position(|param| param.key == key).map(|index| spec.values()[index])
}

/// The parameters that both have and in which they differ, with their values in `spec`.
fn changed_params<'a>(spec: &'a AgentSpec, other: &AgentSpec) -> Vec<(&'a Param, f64)> {
    let mut changed = Vec::new();
    for (param, value) in spec.params().iter().zip(spec.values()) {
        if !param.switches_learning && value_of(other, &param.key).is_some_and(|others| others != value) {
            changed.push((param, value));
        }
    }
    changed
}

/// Whether moving these sliders would turn the text of `spec` into that of `later`.
fn differs_only_in(spec: &AgentSpec, later: &AgentSpec, changed: &[(&Param, f64)]) -> bool {
    let mut moved = spec.clone();
    for (param, _) in changed.iter().filter(|(param, _)| param.is_in_source) {
        let Some(Ok(next)) = value_of(later, &param.key).map(|value| moved.with(&param.key, value)) else {
            return false;
        };
        moved = next;
    }
    !has_other_code(&moved, later)
}

/// Whether two texts differ in more than spacing, comments and the term that they draw.
fn has_other_code(old: &AgentSpec, new: &AgentSpec) -> bool {
    if old.source() == new.source() {
        return false;
    }
    let drawn = new.outline().drawn;
    let code_drawing_the_same = |spec: &AgentSpec| match drawn.as_ref().map(|term| spec.with_drawn(term)) {
        Some(Ok(redrawn)) => code(&redrawn),
        _ => code(spec),
    };
    code_drawing_the_same(old) != code_drawing_the_same(new)
}

/// The words and signs of a text.
fn code(spec: &AgentSpec) -> Vec<String> {
    let (Some(language), Some(text)) = (spec.design.language, spec.source()) else { return Vec::new() };
    let mut words = Vec::new();
    for piece in (language.highlight)(text).into_iter().filter(|piece| piece.style != Style::Comment) {
        let word: String = text[piece.span].split_whitespace().collect();
        if !word.is_empty() {
            words.push(word);
        }
    }
    words
}
