//! Agents as text: `NAME` or `NAME:key=value,...`.

use std::fmt;
use std::str::FromStr;

use percent_encoding::{percent_decode_str, utf8_percent_encode};

use super::{heuristic, source, text};
use crate::agents::{AgentSpec, DESIGNS, Design, Domain, Param, roles};
use crate::error::{Error, Result, bad_input, pick, quoted};

/// The key of an agent's name, which is written last.
pub(crate) const CALLED: &str = "called";

/// A design with one of the `key=value` lists that the program itself holds.
pub(crate) fn preset(design: &Design, settings: &str) -> AgentSpec {
    format!("{}:{settings}", design.name).parse().expect("a test reads every preset")
}

/// The three designs as they meet in the opening round: each is fallible, and any of them can win.
pub(crate) fn opening_seats() -> Vec<AgentSpec> {
    roles::OPENING_SEATS.iter().map(|&(design, settings)| preset(design, settings)).collect()
}

/// A spec as this module writes it, without its name.
pub(crate) fn without_name(written: &str) -> &str {
    match written.rsplit_once([':', ',']) {
        Some((rest, last)) if last.split_once('=').is_some_and(|(key, _)| key == CALLED) => rest,
        _ => written,
    }
}

/// Removes the setting that gives a name, and gives that name to the spec.
fn take_name(spec: AgentSpec, pairs: &mut Vec<(&str, &str)>) -> Result<AgentSpec> {
    let Some(index) = pairs.iter().position(|(key, _)| key.eq_ignore_ascii_case(CALLED)) else { return Ok(spec) };
    let name = percent_decode_str(pairs.remove(index).1).decode_utf8_lossy();
    Ok(spec.with_name(Some(AgentSpec::checked_name(&name)?)))
}

/// A parameter's value as it is written.
pub(crate) fn write_value(param: &Param, value: f64) -> String {
    match param.domain {
        Domain::Choice(names) => names[value as usize].to_owned(),
        _ => value.to_string(),
    }
}

pub(crate) fn read_value(param: &Param, written: &str) -> Result<f64> {
    let is_off = ["off", "none"].iter().any(|word| word.eq_ignore_ascii_case(written.trim()));
    match param.domain {
        domain if domain == Param::SWITCH => text::switch(&format!("`{}`", param.key), written).map(f64::from),
        Domain::Choice(names) => pick(&param.key, written, names).map(|index| index as f64),
        Domain::Bounded { min: 0.0, .. } if is_off => Ok(0.0),
        _ => text::number(written).map_err(|error| error.at(format_args!("`{}`", param.key))),
    }
}

impl FromStr for AgentSpec {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let rewritten = heuristic::expand_shorthand(text);
        let (name, mut pairs) =
            text::named_pairs(rewritten.as_deref().unwrap_or(text)).map_err(|error| source::with_hint(error, text))?;
        if name.eq_ignore_ascii_case("tbp") || pairs.iter().any(|(key, _)| key.eq_ignore_ascii_case("brain")) {
            return Err(bad_input!(
                "`tbp:` and `brain=` name a command or a file, so they work only on the command line"
            ));
        }
        if name.contains('=') {
            return Err(bad_input!("unknown agent {}; settings follow a colon, as in `heuristic:v=5`", quoted(name)));
        }
        let names: Vec<&str> = DESIGNS.iter().map(|design| design.name).collect();
        let mut spec = Self::new(DESIGNS[pick("agent", name, &names)?]);
        // A text brings parameters of its own, so it goes before them.
        spec = source::take(spec, &mut pairs)?;
        spec = take_name(spec, &mut pairs)?;
        let mut indexed = Vec::new();
        for (key, value) in pairs {
            indexed.push((spec.index_of(key)?, value));
        }
        // The first parameter may reset the others, so it goes first wherever it was written.
        indexed.sort_by_key(|&(index, _)| index);
        for (index, value) in indexed {
            spec.set(index, read_value(&spec.params()[index], value)?)?;
        }
        Ok(spec)
    }
}

/// Writes only what differs from the defaults.
impl fmt::Display for AgentSpec {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let base = self.base();
        let mut pairs = Vec::from_iter(source::setting(self));
        for (index, (param, &value)) in self.params().iter().zip(self.values()).enumerate() {
            // The first parameter chooses the base, and the base gives the defaults of the others.
            let default = if index == 0 { param.default } else { base.values()[index] };
            if value != default {
                pairs.push((&*param.key, write_value(param, value)));
            }
        }
        pairs.extend(self.name().map(|name| (CALLED, utf8_percent_encode(name, source::ESCAPED).to_string())));
        text::write_named(f, self.design.name, &pairs)
    }
}

impl AgentSpec {
    /// What to call it in a table: as it is written, but with a text's title and constants in place of the text.
    pub(crate) fn label(&self) -> String {
        const MOST_SETTINGS: usize = 8;
        if let Some(name) = self.name() {
            return format!("{name} ({})", self.with_name(None).label());
        }
        if source::setting(self).is_none() {
            return self.to_string();
        }
        let mut words = vec![self.design.name.to_owned()];
        words.extend(self.outline().title.map(|title| format!("\"{title}\"")));
        let settings = self.params().iter().zip(self.values());
        let shown: Vec<_> = settings.filter(|&(param, &value)| param.is_in_source || value != param.default).collect();
        for &(param, &value) in shown.iter().take(MOST_SETTINGS) {
            words.push(format!("{}={}", param.key, write_value(param, value)));
        }
        if shown.len() > MOST_SETTINGS {
            words.push("…".to_owned());
        }
        words.join(" ")
    }
}

super::serde_as_text!(AgentSpec);
