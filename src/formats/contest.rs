//! Contests as text: their names in lower case.

use std::str::FromStr;

use crate::engine::Contest;
use crate::error::{Error, Result, pick_variant};

impl FromStr for Contest {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        pick_variant("contest", text)
    }
}

super::serde_as_text!(Contest);
