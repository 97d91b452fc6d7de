//! An agent's text inside its spec: `text=` with percent escapes, or `example=` for one of the design's examples.

use percent_encoding::{AsciiSet, CONTROLS, percent_decode_str, utf8_percent_encode};

use crate::agents::AgentSpec;
use crate::error::{Error, Result, bad_input, pick};

pub(crate) const TEXT: &str = "text";
pub(crate) const EXAMPLE: &str = "example";

/// What would end a spec in a list of settings, a line of a roster or a pair of quotes.
pub(super) const ESCAPED: &AsciiSet =
    &CONTROLS.add(b'%').add(b',').add(b' ').add(b'#').add(b';').add(b':').add(b'"').add(b'\'').add(b'<').add(b'>');

/// The key and value that carry a spec's text, unless that is the usual one.
pub(crate) fn setting(spec: &AgentSpec) -> Option<(&'static str, String)> {
    let usual = spec.design.language?.examples[0].text;
    let text = spec.source().filter(|&text| text != usual)?;
    Some((TEXT, utf8_percent_encode(text, ESCAPED).to_string()))
}

/// Removes the setting that gives a text, and gives that text to the spec.
pub(super) fn take(spec: AgentSpec, settings: &mut Vec<(&str, &str)>) -> Result<AgentSpec> {
    let Some(language) = spec.design.language else { return Ok(spec) };
    let mut take = |wanted: &str| {
        let index = settings.iter().position(|(key, _)| key.eq_ignore_ascii_case(wanted))?;
        Some(settings.remove(index).1)
    };
    if take("file").is_some() {
        return Err(bad_input!("`file=` names a file, so it works only on the command line"));
    }
    let text = match (take(TEXT), take(EXAMPLE)) {
        (None, None) => return Ok(spec),
        (Some(_), Some(_)) => return Err(bad_input!("give only one of `text=` and `example=`")),
        (Some(escaped), None) => {
            let decoded = percent_decode_str(escaped).decode_utf8();
            decoded.map_err(|_| bad_input!("the escapes in `text=` are not UTF-8; was it cut short?"))?
        }
        (None, Some(key)) => {
            let keys: Vec<&str> = language.examples.iter().map(|example| example.key).collect();
            language.examples[pick("example", key, &keys)?].text.into()
        }
    };
    Ok(spec.with_source(&text)?)
}

/// Adds to the error of a list of settings that could not be split, if a comma in a text is the likely cause.
pub(super) fn with_hint(error: Error, spec: &str) -> Error {
    let has_comma_after_text = spec.split_once("text=").is_some_and(|(_, rest)| rest.contains(','));
    if has_comma_after_text { bad_input!("{error}; a comma inside `text=` is written `%2C`") } else { error }
}
