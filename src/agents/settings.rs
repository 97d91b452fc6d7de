//! Parameters, each with its value.

use std::sync::Arc;

use super::param::{Domain, Param, ParamValue};
use crate::error::{Result, bad_input};

/// Large enough for any use, and small enough that no score overflows.
const MAX_WEIGHT: f64 = 1e6;

/// What an agent reads its config from. The list of parameters belongs to the settings and not to the design, so two
/// specs of one design may have different ones.
#[derive(Clone, Debug, PartialEq)]
pub struct Settings {
    params: Arc<[Param]>,
    values: Vec<ParamValue>,
    /// The text of a design that has a language.
    source: Option<Arc<str>>,
    tables_read: TablesRead,
}

/// The kinds of table that a text reads.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(super) struct TablesRead {
    pub computed: bool,
    pub learned: bool,
}

impl Settings {
    /// Every parameter at its default.
    pub fn new(params: Vec<Param>) -> Self {
        let values = params.iter().map(|param| param.default).collect();
        let mut settings = Self { params: params.into(), values, source: None, tables_read: TablesRead::default() };
        settings.reset();
        settings
    }

    /// Settings for another text, with its parameters. Those that are no part of a text keep their values.
    pub(super) fn with_source(&self, text: &str, params: Vec<Param>, tables_read: TablesRead) -> Self {
        let mut settings = Self { source: Some(text.into()), tables_read, ..Self::new(params) };
        for (old, value) in self.iter().filter(|(old, _)| !old.is_in_source) {
            if let Some(index) = settings.params.iter().position(|new| new == old) {
                settings.values[index] = value;
            }
        }
        settings
    }

    pub fn source(&self) -> Option<&str> {
        self.source.as_deref()
    }

    pub(super) fn tables_read(&self) -> TablesRead {
        self.tables_read
    }

    pub fn params(&self) -> &[Param] {
        &self.params
    }

    pub fn value(&self, index: usize) -> ParamValue {
        self.values[index]
    }

    pub fn iter(&self) -> impl Iterator<Item = (&Param, ParamValue)> {
        self.params.iter().zip(self.values.iter().copied())
    }

    /// Each parameter's default under the base that is chosen.
    pub fn defaults(&self) -> Vec<ParamValue> {
        let base = self.iter().find(|(param, _)| param.chooses_base).map_or(0, |(_, choice)| choice.number() as usize);
        let default =
            |param: &Param| param.by_base.get(base).map_or(param.default, |&number| param.domain.value_at(number));
        self.params.iter().map(default).collect()
    }

    /// Puts every value back to its default, but for the choice of base.
    pub(super) fn reset(&mut self) {
        self.reset_where(|param| !param.chooses_base);
    }

    fn reset_where(&mut self, is_reset: impl Fn(&Param) -> bool) {
        for (index, default) in self.defaults().into_iter().enumerate() {
            if is_reset(&self.params[index]) {
                self.values[index] = default;
            }
        }
    }

    /// Changes one value to that with this [`ParamValue::number`], if its parameter allows it. A choice of base also
    /// resets whatever depends on the base.
    pub fn set(&mut self, index: usize, value: f64) -> Result<()> {
        let Param { ref key, domain, chooses_base, .. } = self.params[index];
        let (min, max, step) = match domain {
            Domain::Weight { .. } => (-MAX_WEIGHT, MAX_WEIGHT, 0.0),
            _ => domain.range(),
        };
        if !value.is_finite() {
            return Err(bad_input!("`{key}` must be a finite number, not {value}"));
        }
        let must_be_whole = step == 1.0;
        if !(min..=max).contains(&value) || (must_be_whole && value.fract() != 0.0) {
            let kind = if must_be_whole { "a whole number" } else { "a number" };
            return Err(bad_input!("`{key}` must be {kind} from {min} to {max}"));
        }
        // Nine decimals are kept, so that every value is written and read back exactly. Adding zero turns -0 into 0.
        self.values[index] = domain.value_at((value * 1e9).round() / 1e9 + 0.0);
        self.reset_where(|param| chooses_base && !param.by_base.is_empty());
        Ok(())
    }

    /// Changes one value to a constant of the program, which needs no check.
    pub(super) fn put(&mut self, index: usize, value: ParamValue) {
        self.values[index] = value;
    }
}
