//! Agents as text: `NAME` or `NAME:key=value,...`.

use std::fmt;
use std::str::FromStr;

use super::text;
use crate::agents::{AgentSpec, DESIGNS, Domain, Param};
use crate::error::{Error, Result, bad_input, pick, quoted};
use crate::order::sort_by;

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

/// Rewrites Yokota's `h11:c10:v0`, with or without the agent's name before it.
fn from_yokota(text: &str) -> Option<String> {
    let lower = text.trim().to_ascii_lowercase();
    let pair = |term: &str| {
        let (key, value) = term.trim().split_at_checked(1)?;
        (matches!(key, "h" | "c" | "v") && !value.contains(',') && text::number(value).is_ok())
            .then(|| format!("{key}={value}"))
    };
    let pairs: Option<Vec<String>> = lower.strip_prefix("heuristic:").unwrap_or(&lower).split(':').map(pair).collect();
    Some(format!("heuristic:{}", pairs?.join(",")))
}

impl FromStr for AgentSpec {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let rewritten = from_yokota(text);
        let (name, pairs) = text::named_pairs(rewritten.as_deref().unwrap_or(text))?;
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
        let mut indexed =
            pairs.iter().map(|&(key, value)| Ok((spec.index_of(key)?, value))).collect::<Result<Vec<_>>>()?;
        // The first parameter may reset the others, so it goes first wherever it was written.
        sort_by(&mut indexed, |a, b| a.0.cmp(&b.0));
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
        let default = |index: usize| if index == 0 { self.params()[0].default } else { base.values()[index] };
        let changed = self.params().iter().enumerate().filter(|&(index, _)| self.values()[index] != default(index));
        let pairs: Vec<_> =
            changed.map(|(index, param)| (&*param.key, write_value(param, self.values()[index]))).collect();
        text::write_named(f, self.design.name, &pairs)
    }
}

super::serde_as_text!(AgentSpec);
