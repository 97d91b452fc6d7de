//! Page addresses: `#/view?v=1&key=value&...`. A `+` is a plus, as fumens need, and never a space.

use std::fmt;

use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, percent_decode_str, utf8_percent_encode};

use crate::error::{Result, check_version, pick};
use crate::text::{self, Limit};

const VERSION: u64 = 1;
/// What is not escaped keeps specs and fumens readable in a link.
const ESCAPED: &AsciiSet = &NON_ALPHANUMERIC
    .remove(b':')
    .remove(b',')
    .remove(b'=')
    .remove(b'.')
    .remove(b'-')
    .remove(b'_')
    .remove(b'@')
    .remove(b'/');

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Link {
    pub view: String,
    pub pairs: Vec<(String, String)>,
}

impl Link {
    pub fn new(view: &str) -> Self {
        Self { view: view.to_owned(), pairs: Vec::new() }
    }

    /// Reads the part of an address from its `#`.
    pub fn parse(fragment: &str) -> Result<Self> {
        Limit::LINK.check(fragment.len() as u64)?;
        Self::parse_kept(fragment)
    }

    /// Reads a link that the page wrote into its own storage, which may be longer than one that can be shared.
    pub fn parse_kept(fragment: &str) -> Result<Self> {
        let fragment = fragment.trim().trim_start_matches('#');
        let (view, query) = fragment.split_once('?').unwrap_or((fragment, ""));
        let mut link = Self::new(view.trim_matches('/'));
        for item in query.split('&').filter(|item| !item.is_empty()) {
            let (key, value) = item.split_once('=').unwrap_or((item, ""));
            let value = percent_decode_str(value).decode_utf8_lossy();
            if key.eq_ignore_ascii_case("v") {
                check_version("link", text::whole("the link's version", &value, 1..=u64::MAX)?, VERSION)?;
            } else {
                link.add(&key.to_ascii_lowercase(), value);
            }
        }
        Ok(link)
    }

    pub fn add(&mut self, key: &str, value: impl ToString) {
        self.pairs.push((key.to_owned(), value.to_string()));
    }

    pub fn all(&self, key: &str) -> impl Iterator<Item = &str> {
        self.pairs.iter().filter(move |(name, _)| name == key).map(|(_, value)| value.as_str())
    }

    /// The last value of a key.
    pub fn get(&self, key: &str) -> Option<&str> {
        self.all(key).last()
    }

    /// Refuses any key that is not known.
    pub fn allow(&self, known: &[&str]) -> Result<()> {
        for (key, _) in &self.pairs {
            pick("link key", key, known)?;
        }
        Ok(())
    }
}

impl fmt::Display for Link {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "#/{}", self.view)?;
        if !self.pairs.is_empty() {
            write!(f, "?v={VERSION}")?;
        }
        for (key, value) in &self.pairs {
            write!(f, "&{key}={}", utf8_percent_encode(value, ESCAPED))?;
        }
        Ok(())
    }
}
