//! The JSON envelope of everything stored as text: a format name and a version.

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::text::Limit;
use crate::error::{Error, Result, bad_input, quoted};

/// A kind of document.
///
/// Keys are read in lower case, so a user's text, such as a name, must be stored as a value and never as a key.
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

/// The envelope alone. Reading it skips the body without keeping any of it.
#[derive(Deserialize)]
struct Header {
    #[serde(default)]
    format: String,
    #[serde(default)]
    version: u64,
}

pub(crate) fn write<T: Document>(body: &T) -> String {
    let envelope = Envelope { format: format!("stacklab-{}", T::KIND), version: T::VERSION, body };
    // The documents hold only strings, numbers and lists, which always serialize.
    serde_json::to_string(&envelope).unwrap_or_default()
}

/// Refuses a version that this release cannot know.
pub(crate) fn check_version(kind: &str, found: u64, newest: u64) -> Result<()> {
    if found == 0 {
        return Err(bad_input!("damaged {kind}: it has no version"));
    }
    if found > newest {
        return Err(bad_input!(
            "{kind} format {found} is from a newer version of Stacklab; this one reads up to format {newest}"
        ));
    }
    Ok(())
}

/// A document of the right kind whose body is still to be read, so that its version can decide the body's type.
pub(crate) struct Opened {
    pub version: u64,
    kind: &'static str,
    json: Vec<u8>,
}

impl Opened {
    pub fn new(text: &str, kind: &'static str) -> Result<Self> {
        Limit::FILE.check(text.len() as u64)?;
        let text = text.trim_start_matches('\u{feff}').trim_end_matches('\u{1a}');
        let is_not_ours = || bad_input!("this is not a Stacklab {kind} file");
        if !text.trim_start().starts_with('{') {
            return Err(is_not_ours());
        }
        let json = normalize(text);
        let header: Header = serde_json::from_slice(&json).map_err(|error| damaged(kind, &error))?;
        match header.format.trim().to_ascii_lowercase().strip_prefix("stacklab-") {
            Some(found) if found == kind => Ok(Self { version: header.version, kind, json }),
            Some(found) => Err(bad_input!("this is a {} file, not a {kind} file", quoted(found))),
            None => Err(is_not_ours()),
        }
    }

    pub fn body<T: DeserializeOwned>(&self) -> Result<T> {
        serde_json::from_slice(&self.json).map_err(|error| damaged(self.kind, &error))
    }
}

fn damaged(kind: &str, cause: &serde_json::Error) -> Error {
    // The cause may quote a value of any length.
    let cause: String = cause.to_string().chars().filter(|c| !c.is_control()).take(300).collect();
    bad_input!("damaged {kind}: {cause}")
}

/// JSON as an editor or a mail program may have left it, made strict: keys are trimmed, keys and words such as `TRUE`
/// are put in lower case, and no-break spaces between values become plain ones. Values in quotes stay as they are.
///
/// This works on the text because a parsed tree of JSON takes some thirty times the memory.
fn normalize(text: &str) -> Vec<u8> {
    let mut json = Vec::with_capacity(text.len());
    let mut rest = text;
    while let Some(&byte) = rest.as_bytes().first() {
        if byte == b'"' {
            let (string, after) = rest.split_at(string_length(rest));
            if after.trim_start().starts_with(':') {
                let key = string[1..string.len() - 1].trim();
                json.push(b'"');
                json.extend(key.bytes().map(|byte| byte.to_ascii_lowercase()));
                json.push(b'"');
            } else {
                json.extend_from_slice(string.as_bytes());
            }
            rest = after;
        } else if byte.is_ascii() {
            json.push(byte.to_ascii_lowercase());
            rest = &rest[1..];
        } else if let Some(after) = rest.strip_prefix('\u{a0}') {
            json.push(b' ');
            rest = after;
        } else {
            // This is no JSON. The parser will say so, and where.
            json.extend_from_slice(rest.as_bytes());
            break;
        }
    }
    json
}

/// The length in bytes of the JSON string that `text` starts with, quotes included. One with no end takes it all.
fn string_length(text: &str) -> usize {
    let bytes = text.as_bytes();
    let mut at = 1;
    while at < bytes.len() {
        match bytes[at] {
            b'"' => return at + 1,
            b'\\' => at += 2,
            _ => at += 1,
        }
    }
    bytes.len()
}
