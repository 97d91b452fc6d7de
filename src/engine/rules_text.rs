//! Rules as text: `NAME` or `NAME:key=value,...`.

use std::fmt;
use std::str::FromStr;

use strum::{IntoStaticStr, VariantArray, VariantNames};

use super::Rules;
use crate::error::{Error, ParseError, Result, pick_variant};
use crate::text::{self, serde_as_text};

/// What may be changed in a rule set, in the order in which it is written.
#[derive(Clone, Copy, PartialEq, IntoStaticStr, VariantArray, VariantNames)]
#[strum(serialize_all = "snake_case")]
enum RuleKey {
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
    /// Reads rules as [`str::parse`] does, but with an error that can be matched.
    ///
    /// # Errors
    /// If a name, a key or a value is wrong, or two options cannot go together.
    pub fn parse(text: &str) -> Result<Self, ParseError> {
        let (name, pairs) = text::named_pairs(text)?;
        let mut rules = Self::of(pick_variant("rule set", name)?);
        for (key, value) in pairs {
            rules = rules.with(key, value)?;
        }
        Ok(rules)
    }

    /// Every option with its value as written.
    pub(crate) fn options(&self) -> Vec<(&'static str, String)> {
        <RuleKey as VariantArray>::VARIANTS.iter().map(|&key| (key.into(), self.value(key))).collect()
    }

    fn value(&self, key: RuleKey) -> String {
        let switch = |is_on: bool| if is_on { "on" } else { "off" }.to_owned();
        match key {
            RuleKey::Height => self.height.to_string(),
            RuleKey::Preview => self.preview.to_string(),
            RuleKey::Hold => switch(self.hold),
            RuleKey::Randomizer => self.randomizer.to_string(),
            RuleKey::Budget => switch(self.budget),
            RuleKey::Rising => switch(self.rising),
            RuleKey::HalfTurn => switch(self.half_turn),
            RuleKey::Dig => self.dig.to_string(),
        }
    }

    /// These rules with one option changed.
    pub(crate) fn with(self, key: &str, value: &str) -> Result<Self, ParseError> {
        let key: RuleKey = pick_variant("rule option", key)?;
        // Tetrix has a height that no other rule set may have.
        if self.value(key) == value {
            return Ok(self);
        }
        let name: &str = key.into();
        let mut rules = self;
        rules.set_option(key, value).map_err(|error| ParseError::bad_value(name, error))?;
        let conflict = if rules.rising && rules.dig > 0 {
            "a dig race brings its own garbage, so `dig` cannot go with `rising`".to_owned()
        } else if self.set.is_fixed() && !matches!(key, RuleKey::Rising | RuleKey::Dig) && rules != self {
            format!("the {} rules are fixed: `{name}` can change only under guideline or research", self.set)
        } else {
            return Ok(rules);
        };
        Err(ParseError::NotAllowed(conflict))
    }

    fn set_option(&mut self, key: RuleKey, value: &str) -> Result<()> {
        let name: &str = key.into();
        match key {
            RuleKey::Height => {
                self.height = text::whole(name, value, Self::MIN_ROWS.into()..=Self::MAX_ROWS.into())? as u8
            }
            RuleKey::Preview => self.preview = text::whole(name, value, 0..=Self::MAX_PREVIEW as u64)? as u8,
            RuleKey::Hold => self.hold = text::switch(name, value)?,
            RuleKey::Randomizer => self.randomizer = pick_variant(name, value)?,
            RuleKey::Budget => self.budget = text::switch(name, value)?,
            RuleKey::Rising => self.rising = text::switch(name, value)?,
            RuleKey::HalfTurn => self.half_turn = text::switch(name, value)?,
            RuleKey::Dig => self.dig = text::whole(name, value, 0..=Self::MAX_DIG_ROWS.into())? as u16,
        }
        Ok(())
    }
}

impl FromStr for Rules {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        Ok(Self::parse(text)?)
    }
}

/// Writes only what differs from the named rule set.
impl fmt::Display for Rules {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let default = Self::of(self.set).options();
        let changed: Vec<_> = self.options().into_iter().filter(|option| !default.contains(option)).collect();
        text::write_named(f, &self.set.to_string(), &changed)
    }
}

serde_as_text!(Rules);
