//! An agent with a value for each of its parameters.

use super::{Design, Domain, Param};
use crate::error::{Result, bad_input, pick, quoted};

/// Large enough for any use, and small enough that no score overflows.
const MAX_WEIGHT: f64 = 1e6;

/// A built-in agent with its settings, written `NAME` or `NAME:key=value,...`.
///
/// ```
/// let spec: stacklab::AgentSpec = "Heuristic: h=11, v=2.5".parse()?;
/// assert_eq!(spec.to_string(), "heuristic:v=2.5");
/// # Ok::<(), stacklab::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct AgentSpec {
    pub(crate) design: &'static Design,
    values: Vec<f64>,
}

impl PartialEq for AgentSpec {
    fn eq(&self, other: &Self) -> bool {
        self.is(other.design) && self.values == other.values
    }
}

impl AgentSpec {
    pub(crate) fn new(design: &'static Design) -> Self {
        let mut spec = Self { design, values: design.params.iter().map(|param| param.default).collect() };
        if !design.bases.is_empty() {
            spec.rebase(spec.values[0]);
        }
        spec
    }

    pub(crate) fn is(&self, design: &Design) -> bool {
        self.design.name == design.name
    }

    pub(crate) fn values(&self) -> &[f64] {
        &self.values
    }

    pub(crate) fn params(&self) -> impl Iterator<Item = (usize, &'static Param)> + use<> {
        self.design.params.iter().enumerate()
    }

    pub(crate) fn index_of(&self, key: &str) -> Result<usize> {
        let keys: Vec<&str> = self.design.params.iter().map(|param| param.key).collect();
        pick(&format!("{} key", self.design.name), key, &keys).map_err(|error| {
            // People type the name that they saw on a slider, and the nearest key to that may be another setting.
            let letters = |text: &str| text.to_ascii_lowercase().replace(['-', '_', ' '], "");
            let typed = letters(key);
            match self.design.params.iter().find(|param| typed.len() > 2 && letters(param.label).starts_with(&typed)) {
                Some(Param { key: meant, label, .. }) => {
                    bad_input!("unknown {} key {}; did you mean `{meant}` ({label})?", self.design.name, quoted(key))
                }
                None => error,
            }
        })
    }

    /// The value of a parameter, or 0 if this agent has none of that name.
    pub(crate) fn get(&self, key: &str) -> f64 {
        self.params().find(|(_, param)| param.key == key).map_or(0.0, |(index, _)| self.values[index])
    }

    pub(crate) fn whole(&self, key: &str) -> usize {
        self.get(key) as usize
    }

    pub(crate) fn is_on(&self, key: &str) -> bool {
        self.get(key) != 0.0
    }

    /// Changes one value. Choosing another base also brings that base's defaults.
    pub(crate) fn set(&mut self, index: usize, value: f64) -> Result<()> {
        let Param { key, domain, .. } = self.design.params[index];
        let (min, max, step) = match domain {
            Domain::Weight { .. } => (-MAX_WEIGHT, MAX_WEIGHT, 0.0),
            _ => domain.range(),
        };
        if !value.is_finite() {
            return Err(bad_input!("`{key}` must be a finite number, not {value}"));
        }
        if !(min..=max).contains(&value) || step == 1.0 && value.fract() != 0.0 {
            let kind = if step == 1.0 { "a whole number" } else { "a number" };
            return Err(bad_input!("`{key}` must be {kind} from {min} to {max}"));
        }
        if index == 0 && !self.design.bases.is_empty() {
            self.rebase(value);
        }
        // Nine decimals are kept, so that every value is written and read back exactly. Adding zero turns -0 into 0.
        self.values[index] = (value * 1e9).round() / 1e9 + 0.0;
        Ok(())
    }

    pub(crate) fn with(&self, key: &str, value: f64) -> Result<Self> {
        let mut spec = self.clone();
        spec.set(self.index_of(key)?, value)?;
        Ok(spec)
    }

    /// The defaults that go with this spec's base.
    pub(crate) fn base(&self) -> Self {
        let mut base = Self::new(self.design);
        if !self.design.bases.is_empty() {
            base.rebase(self.values[0]);
        }
        base
    }

    /// Sets every parameter that any base mentions to what this base says, or else to its default.
    fn rebase(&mut self, base: f64) {
        let find = |base: &[(&str, f64)], key| base.iter().find(|(name, _)| *name == key).map(|&(_, value)| value);
        for (index, param) in self.params() {
            if self.design.bases.iter().any(|base| find(base, param.key).is_some()) {
                self.values[index] = find(self.design.bases[base as usize], param.key).unwrap_or(param.default);
            }
        }
        self.values[0] = base;
    }
}
