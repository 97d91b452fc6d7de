//! Rules as text: `NAME` or `NAME:key=value,...`.

use std::fmt;
use std::str::FromStr;

use strum::{IntoStaticStr, VariantArray, VariantNames};

use super::text;
use crate::engine::{RuleSet, Rules};
use crate::error::{Error, Result, bad_input, pick_variant};

/// What may be changed in a rule set, in the order in which it is written.
#[derive(Clone, Copy, PartialEq, IntoStaticStr, VariantArray, VariantNames)]
#[strum(serialize_all = "snake_case")]
enum Key {
    Height,
    Preview,
    Hold,
    Randomizer,
    Budget,
    Rising,
    HalfTurn,
    Dig,
}

impl Rules {
    /// Every option with its value as written.
    pub(crate) fn options(&self) -> Vec<(&'static str, String)> {
        <Key as VariantArray>::VARIANTS.iter().map(|&key| (key.into(), self.value(key))).collect()
    }

    fn value(&self, key: Key) -> String {
        let switch = |is_on: bool| if is_on { "on" } else { "off" }.to_owned();
        match key {
            Key::Height => self.height.to_string(),
            Key::Preview => self.preview.to_string(),
            Key::Hold => switch(self.hold),
            Key::Randomizer => self.randomizer.to_string(),
            Key::Budget => switch(self.budget),
            Key::Rising => switch(self.rising),
            Key::HalfTurn => switch(self.half_turn),
            Key::Dig => self.dig.to_string(),
        }
    }

    /// These rules with one option changed.
    pub(crate) fn with(self, key: &str, value: &str) -> Result<Self> {
        let key: Key = pick_variant("rule option", key)?;
        // Tetrix has a height that no other rule set may have.
        if self.value(key) == value {
            return Ok(self);
        }
        let name: &str = key.into();
        let mut rules = self;
        match key {
            Key::Height => {
                let allowed = u64::from(Rules::LEAST_ROWS)..=u64::from(Rules::MOST_ROWS);
                rules.height = text::whole(name, value, allowed)? as u8;
            }
            Key::Preview => rules.preview = text::whole(name, value, 0..=Self::MAX_PREVIEW as u64)? as u8,
            Key::Hold => rules.hold = text::switch(name, value)?,
            Key::Randomizer => rules.randomizer = pick_variant(name, value)?,
            Key::Budget => rules.budget = text::switch(name, value)?,
            Key::Rising => rules.rising = text::switch(name, value)?,
            Key::HalfTurn => rules.half_turn = text::switch(name, value)?,
            Key::Dig => rules.dig = text::whole(name, value, 0..=Self::MOST_DIG_ROWS.into())? as u16,
        }
        if rules.rising && rules.dig > 0 {
            return Err(bad_input!("a dig race brings its own garbage, so `dig` cannot go with `rising`"));
        }
        if self.set == RuleSet::Tetrix && !matches!(key, Key::Rising | Key::Dig) && rules != self {
            return Err(bad_input!("the tetrix rules are fixed: `{name}` can change only under guideline or research"));
        }
        Ok(rules)
    }
}

impl FromStr for Rules {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let (name, pairs) = text::named_pairs(text)?;
        let mut rules = Self::of(pick_variant("rule set", name)?);
        for (key, value) in pairs {
            rules = rules.with(key, value)?;
        }
        Ok(rules)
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
