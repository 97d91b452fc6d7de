//! Rules as text: `NAME` or `NAME:key=value,...`.

use std::fmt;
use std::str::FromStr;

use super::text;
use crate::engine::{RuleSet, Rules};
use crate::error::{Error, Result, bad_input, pick, pick_variant};

const KEYS: [&str; 7] = ["height", "preview", "hold", "randomizer", "budget", "rising", "half_turn"];

impl Rules {
    /// Every option with its value as written.
    pub(crate) fn options(&self) -> [(&'static str, String); 7] {
        let switch = |on: bool| if on { "on" } else { "off" }.to_owned();
        let values = [
            self.height.to_string(),
            self.preview.to_string(),
            switch(self.hold),
            self.randomizer.to_string(),
            switch(self.budget),
            switch(self.rising),
            switch(self.half_turn),
        ];
        let mut keys = KEYS.into_iter();
        values.map(|value| (keys.next().unwrap_or_default(), value))
    }

    /// These rules with one option changed.
    pub(crate) fn with(self, key: &str, value: &str) -> Result<Self> {
        let index = pick("rule option", key, &KEYS)?;
        let (mut rules, key) = (self, KEYS[index]);
        if self.options()[index].1 == value {
            return Ok(self);
        }
        match key {
            "height" => rules.height = text::whole(key, value, 6..=20)? as u8,
            "preview" => rules.preview = text::whole(key, value, 0..=Self::MAX_PREVIEW as u64)? as u8,
            "randomizer" => rules.randomizer = pick_variant(key, value)?,
            "hold" => rules.hold = text::switch(key, value)?,
            "budget" => rules.budget = text::switch(key, value)?,
            "rising" => rules.rising = text::switch(key, value)?,
            _ => rules.half_turn = text::switch(key, value)?,
        }
        if self.set == RuleSet::Tetrix && key != "rising" && rules != self {
            return Err(bad_input!("the tetrix rules are fixed: `{key}` can change only under guideline or research"));
        }
        Ok(rules)
    }
}

impl FromStr for Rules {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let (name, pairs) = text::named_pairs(text)?;
        let rules = Self::of(pick_variant("rule set", name)?);
        pairs.into_iter().try_fold(rules, |rules, (key, value)| rules.with(key, value))
    }
}

/// Writes only what differs from the named rule set.
impl fmt::Display for Rules {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let usual = Self::of(self.set).options();
        let changed: Vec<_> = self.options().into_iter().filter(|option| !usual.contains(option)).collect();
        text::write_named(f, &self.set.to_string(), &changed)
    }
}

super::serde_as_text!(Rules);
