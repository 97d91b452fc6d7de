//! The JSON envelope of everything stored as text: a format name and a version.

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use crate::error::{Error, Result, bad_input, quoted};
use crate::text::Limit;

/// A kind of document.
pub trait Document: Serialize + DeserializeOwned {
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

pub fn write<T: Document>(body: &T) -> String {
    let envelope = Envelope { format: format!("stacklab-{}", T::KIND), version: T::VERSION, body };
    // The documents hold only strings, numbers and lists, which always serialize.
    serde_json::to_string(&envelope).unwrap_or_default()
}

/// A document of the right kind whose body is still to be read, so that its version can decide the body's type.
pub struct Opened {
    pub version: u64,
    kind: &'static str,
    json: String,
}

impl Opened {
    pub fn new(text: &str, kind: &'static str) -> Result<Self> {
        Limit::FILE.check(text.len() as u64)?;
        let text = text.trim_start_matches('\u{feff}');
        let is_not_ours = || bad_input!("this is not a Stacklab {kind} file");
        if !text.trim_start().starts_with('{') {
            return Err(is_not_ours());
        }
        let header: Header = serde_json::from_str(text).map_err(|error| damaged(kind, &error))?;
        match header.format.strip_prefix("stacklab-") {
            Some(found) if found == kind => Ok(Self { version: header.version, kind, json: text.to_owned() }),
            Some(found) => Err(bad_input!("this is a {} file, not a {kind} file", quoted(found))),
            None => Err(is_not_ours()),
        }
    }

    pub fn body<T: DeserializeOwned>(&self) -> Result<T> {
        serde_json::from_str(&self.json).map_err(|error| damaged(self.kind, &error))
    }
}

fn damaged(kind: &str, cause: &serde_json::Error) -> Error {
    // The cause may quote a value of any length.
    let cause: String = cause.to_string().chars().filter(|c| !c.is_control()).take(300).collect();
    bad_input!("damaged {kind}: {cause}")
}
