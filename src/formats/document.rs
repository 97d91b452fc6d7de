//! The JSON envelope of everything stored as text: a format name and a version.

use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::Value;

use super::text::{self, Limit};
use crate::error::{Result, bad_input, quoted};

/// A kind of document.
pub(crate) trait Document: Serialize + DeserializeOwned {
    /// The format is named `stacklab-` and this.
    const KIND: &'static str;
    const VERSION: u64;
}

#[derive(Serialize)]
struct Envelope<'a, T> {
    format: String,
    version: u64,
    #[serde(flatten)]
    body: &'a T,
}

pub(crate) fn write<T: Document>(body: &T) -> String {
    let envelope = Envelope { format: format!("stacklab-{}", T::KIND), version: T::VERSION, body };
    // The documents hold only strings, numbers and lists, which always serialize.
    serde_json::to_string(&envelope).unwrap_or_default()
}

pub(crate) fn read<T: Document>(text: &str) -> Result<T> {
    serde_json::from_value(open(text, T::KIND, T::VERSION)?).map_err(|error| damaged(T::KIND, error))
}

/// Refuses a version that this release cannot know.
pub(crate) fn check_version(kind: &str, found: u64, newest: u64) -> Result<()> {
    match found {
        0 => Err(bad_input!("damaged {kind}: it has no version")),
        _ if found > newest => Err(bad_input!(
            "{kind} format {found} is from a newer version of Stacklab; this one reads up to format {newest}"
        )),
        _ => Ok(()),
    }
}

fn damaged(kind: &str, cause: serde_json::Error) -> crate::error::Error {
    let cause: String = cause.to_string().chars().filter(|c| !c.is_control()).take(300).collect();
    bad_input!("damaged {kind}: {cause}")
}

fn open(text: &str, kind: &str, newest: u64) -> Result<Value> {
    Limit::FILE.check(text.len() as u64)?;
    let text = text::tidy(text);
    if !text.trim_start().starts_with('{') {
        return Err(bad_input!("this is not a Stacklab {kind} file"));
    }
    let mut value: Value = serde_json::from_str(&lower_literals(&text)).map_err(|error| damaged(kind, error))?;
    lower_keys(&mut value);
    let format = value["format"].as_str().unwrap_or_default().trim().to_ascii_lowercase();
    match format.strip_prefix("stacklab-") {
        Some(found) if found == kind => {
            check_version(kind, value["version"].as_u64().unwrap_or(0), newest).map(|()| value)
        }
        Some(found) => Err(bad_input!("this is a {} file, not a {kind} file", quoted(found))),
        None => Err(bad_input!("this is not a Stacklab {kind} file")),
    }
}

/// Lowers the letters outside strings, as in `TRUE`.
fn lower_literals(json: &str) -> String {
    let (mut in_string, mut escaped) = (false, false);
    let lower = |c: char| {
        (in_string, escaped) = (in_string != (c == '"' && !escaped), c == '\\' && !escaped);
        if in_string { c } else { c.to_ascii_lowercase() }
    };
    json.chars().map(lower).collect()
}

fn lower_keys(value: &mut Value) {
    match value {
        Value::Array(items) => items.iter_mut().for_each(lower_keys),
        Value::Object(fields) => {
            for (key, mut field) in std::mem::take(fields) {
                lower_keys(&mut field);
                fields.insert(key.trim().to_ascii_lowercase(), field);
            }
        }
        _ => {}
    }
}

/// Whether text is a document of this kind from a later release.
pub(crate) fn is_newer<T: Document>(text: &str) -> bool {
    open(text, T::KIND, u64::MAX).is_ok() && open(text, T::KIND, T::VERSION).is_err()
}
