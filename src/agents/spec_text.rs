//! Agents as text: `NAME` or `NAME:key=value,...`.

use std::fmt;
use std::str::FromStr;

use percent_encoding::{AsciiSet, CONTROLS, percent_decode_str, utf8_percent_encode};

use super::heuristic::shorthand;
use super::{AgentSpec, DESIGNS, Design, Domain, NetworkId, Param, roles};
use crate::error::{Error, ParseError, Result, pick};
use crate::text::{self, Pairs, serde_as_text};

/// The key of an agent's name, which is written last.
pub const CALLED: &str = "called";
/// The keys that give a formula: its text with percent escapes, or one of the design's examples.
pub const TEXT: &str = "text";
pub const EXAMPLE: &str = "example";
/// The key that names a network.
pub const MODEL: &str = "model";

/// What would end a spec in a list of settings, a line of a roster or a pair of quotes.
const ESCAPED: &AsciiSet =
    &CONTROLS.add(b'%').add(b',').add(b' ').add(b'#').add(b';').add(b':').add(b'"').add(b'\'').add(b'<').add(b'>');

/// A design with one of the `key=value` lists that the program itself holds.
pub fn preset(design: &Design, settings: &str) -> AgentSpec {
    format!("{}:{settings}", design.name).parse().expect("a test reads every preset")
}

/// The three designs as they meet in the opening round: each is fallible, and any of them can win.
pub fn opening_seats() -> Vec<AgentSpec> {
    roles::OPENING_SEATS.iter().map(|&(design, settings)| preset(design, settings)).collect()
}

/// A spec as this module writes it, without its name.
pub fn without_name(written: &str) -> &str {
    match written.rsplit_once([':', ',']) {
        Some((rest, last)) if last.split_once('=').is_some_and(|(key, _)| key == CALLED) => rest,
        _ => written,
    }
}

/// The key and value that carry a spec's text, unless that is the default one.
pub fn setting(spec: &AgentSpec) -> Option<(&'static str, String)> {
    let default = spec.design.language?.examples[0].text;
    let text = spec.source().filter(|&text| text != default)?;
    Some((TEXT, utf8_percent_encode(text, ESCAPED).to_string()))
}

/// Removes a setting from the list, and returns its value.
fn take<'a>(pairs: &mut Pairs<'a>, wanted: &str) -> Option<&'a str> {
    let index = pairs.iter().position(|(key, _)| key.eq_ignore_ascii_case(wanted))?;
    Some(pairs.remove(index).1)
}

fn not_allowed(cause: &str) -> ParseError {
    ParseError::NotAllowed(cause.to_owned())
}

/// Removes the setting that gives a text, and gives that text to the spec.
fn take_source(spec: AgentSpec, pairs: &mut Pairs<'_>) -> Result<AgentSpec, ParseError> {
    let Some(language) = spec.design.language else { return Ok(spec) };
    let text = match (take(pairs, TEXT), take(pairs, EXAMPLE)) {
        (None, None) => return Ok(spec),
        (Some(_), Some(_)) => return Err(not_allowed("give only one of `text=` and `example=`")),
        (Some(escaped), None) => {
            let decoded = percent_decode_str(escaped).decode_utf8();
            decoded
                .map_err(|_| ParseError::bad_value(TEXT, "the escapes in `text=` are not UTF-8; was it cut short?"))?
        }
        (None, Some(key)) => {
            let keys: Vec<&str> = language.examples.iter().map(|example| example.key).collect();
            language.examples[pick("example", key, &keys)?].text.into()
        }
    };
    Ok(spec.with_source(&text)?)
}

/// Splits a spec into the design and its settings.
fn split(text: &str) -> Result<(&'static Design, Pairs<'_>), ParseError> {
    let has_comma_after_text = text.split_once("text=").is_some_and(|(_, rest)| rest.contains(','));
    let (name, pairs) = text::named_pairs(text).map_err(|error| match error {
        ParseError::Malformed(cause) if has_comma_after_text => {
            ParseError::Malformed(cause + "; a comma inside `text=` is written `%2C`")
        }
        _ => error,
    })?;
    if name.eq_ignore_ascii_case("tbp") || pairs.iter().any(|(key, _)| key.eq_ignore_ascii_case("brain")) {
        return Err(not_allowed("`tbp:` and `brain=` name a command or a file, so they work only on the command line"));
    }
    if pairs.iter().any(|(key, _)| key.eq_ignore_ascii_case("file")) {
        return Err(not_allowed(
            "`file=` names a file, so it works only on the command line, for a formula or a network",
        ));
    }
    if name.contains('=') {
        let advice = "; settings follow a colon, as in `heuristic:v=5`".to_owned();
        return Err(ParseError::Unknown { what: "agent".to_owned(), word: name.to_owned(), nearest: None, advice });
    }
    let names: Vec<&str> = DESIGNS.iter().map(|design| design.name).collect();
    Ok((DESIGNS[pick("agent", name, &names)?], pairs))
}

/// A parameter's value as it is written.
pub fn write_value(param: &Param, value: f64) -> String {
    param.domain.value_at(value).to_string()
}

pub fn read_value(param: &Param, written: &str) -> Result<f64> {
    let is_off = ["off", "none"].iter().any(|word| word.eq_ignore_ascii_case(written.trim()));
    match param.domain {
        domain if domain == Domain::SWITCH => text::switch(&format!("`{}`", param.key), written).map(f64::from),
        Domain::Choice(names) => Ok(pick(&param.key, written, names)? as f64),
        Domain::Bounded { min: 0.0, .. } if is_off => Ok(0.0),
        _ => text::number(written).map_err(|error| error.at(format_args!("`{}`", param.key))),
    }
}

impl AgentSpec {
    /// Reads a spec as [`str::parse`] does, but with an error that can be matched.
    ///
    /// # Errors
    /// If the name, a key, a value or a formula is wrong, or the spec names a file or a command.
    pub fn parse(text: &str) -> Result<Self, ParseError> {
        let expanded = shorthand::expand(text);
        let (design, mut pairs) = split(expanded.as_deref().unwrap_or(text))?;
        // A text brings parameters of its own, so it goes before them.
        let mut spec = take_source(Self::new(design), &mut pairs)?;
        if design.plays_network
            && let Some(written) = take(&mut pairs, MODEL)
        {
            spec =
                spec.with_network(NetworkId::parse(written)?).map_err(|error| ParseError::bad_value(MODEL, error))?;
        }
        if let Some(escaped) = take(&mut pairs, CALLED) {
            let name = percent_decode_str(escaped).decode_utf8_lossy();
            let name = Self::checked_name(&name).map_err(|error| ParseError::bad_value(CALLED, error))?;
            spec = spec.with_name(Some(name));
        }
        let mut indexed = Vec::new();
        for (key, value) in pairs {
            indexed.push((spec.index_of(key)?, value));
        }
        // A choice of base resets the others, so it goes first wherever it was written.
        indexed.sort_by_key(|&(index, _)| (!spec.params()[index].chooses_base, index));
        for (index, written) in indexed {
            let outcome = read_value(&spec.params()[index], written).and_then(|number| spec.set(index, number));
            outcome.map_err(|error| ParseError::bad_value(&spec.params()[index].key, error))?;
        }
        Ok(spec)
    }

    /// What to call it in a table: as it is written, but with a text's title and constants in place of the text.
    pub(crate) fn label(&self) -> String {
        const MAX_SETTINGS: usize = 8;
        if let Some(name) = self.name() {
            return format!("{name} ({})", self.with_name(None).label());
        }
        if setting(self).is_none() {
            return self.to_string();
        }
        let mut words = vec![self.design.name.to_owned()];
        words.extend(self.outline().title.map(|title| format!("\"{title}\"")));
        let mut shown = self.settings().iter().filter(|&(param, value)| param.is_in_source || value != param.default);
        words.extend(shown.by_ref().take(MAX_SETTINGS).map(|(param, value)| format!("{}={value}", param.key)));
        if shown.next().is_some() {
            words.push("…".to_owned());
        }
        words.join(" ")
    }
}

impl FromStr for AgentSpec {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        Ok(Self::parse(text)?)
    }
}

/// Writes only what differs from the defaults.
impl fmt::Display for AgentSpec {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut pairs = Vec::from_iter(setting(self));
        pairs.extend(self.network().filter(|&id| id != NetworkId::DEFAULT).map(|id| (MODEL, id.to_string())));
        for ((param, value), default) in self.settings().iter().zip(self.settings().defaults()) {
            if value != default {
                pairs.push((&*param.key, value.to_string()));
            }
        }
        pairs.extend(self.name().map(|name| (CALLED, utf8_percent_encode(name, ESCAPED).to_string())));
        text::write_named(f, self.design.name, &pairs)
    }
}

serde_as_text!(AgentSpec);
