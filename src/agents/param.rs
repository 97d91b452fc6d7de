//! One parameter of an agent, described well enough to make its slider, its text and its sweep.

use std::borrow::Cow;
use std::fmt;

use strum::{VariantArray, VariantNames};

/// The value of one parameter.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum ParamValue {
    Number(f64),
    Switch(bool),
    Choice { index: usize, name: &'static str },
}

impl ParamValue {
    /// Its place along a slider or in a menu, by which the page, a sweep and the tuner move it.
    pub fn number(self) -> f64 {
        match self {
            Self::Number(number) => number,
            Self::Switch(is_on) => is_on.into(),
            Self::Choice { index, .. } => index as f64,
        }
    }
}

/// Writes it as a spec does.
impl fmt::Display for ParamValue {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Number(number) => write!(f, "{number}"),
            Self::Switch(is_on) => f.write_str(if is_on { "on" } else { "off" }),
            Self::Choice { name, .. } => f.write_str(name),
        }
    }
}

/// The values that a parameter takes.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Domain {
    /// Any real number, open to the tuner. The range is only the slider's.
    Weight {
        min: f64,
        max: f64,
        step: f64,
    },
    /// A number within the range; a whole one if the step is 1.
    Bounded {
        min: f64,
        max: f64,
        step: f64,
    },
    Choice(&'static [&'static str]),
}

/// An enum whose variants are the options of a parameter.
pub trait Choices: Copy + PartialEq + VariantArray + VariantNames {
    /// As [`ParamValue::number`].
    fn number(self) -> f64 {
        <Self as VariantArray>::VARIANTS.iter().take_while(|&&other| other != self).count() as f64
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Param {
    /// Its name in a spec.
    pub key: Cow<'static, str>,
    /// Its name beside a slider.
    pub label: Cow<'static, str>,
    pub help: &'static str,
    pub domain: Domain,
    pub default: ParamValue,
    /// Each option of this choice is a base, which brings its own defaults for other parameters.
    pub chooses_base: bool,
    /// Its default under each base, if that depends on the base.
    pub by_base: Vec<f64>,
    /// Shown without opening "More settings".
    pub main: bool,
    /// Affects what is learned, not how a given table is played.
    pub learning: bool,
    /// The switch that turns learning on.
    pub switches_learning: bool,
    /// A constant in the spec's text. Its default is whatever the text says, so it never differs from that.
    pub is_in_source: bool,
}

impl Param {
    pub fn new(
        key: impl Into<Cow<'static, str>>,
        label: impl Into<Cow<'static, str>>,
        domain: Domain,
        default: f64,
        help: &'static str,
    ) -> Self {
        let (key, label) = (key.into(), label.into());
        Self {
            key,
            label,
            help,
            domain,
            default: domain.value_at(default),
            chooses_base: false,
            by_base: Vec::new(),
            main: false,
            learning: false,
            switches_learning: false,
            is_in_source: false,
        }
    }

    pub fn switch(key: &'static str, label: &'static str, default: bool, help: &'static str) -> Self {
        Self::new(key, label, Domain::SWITCH, default.into(), help)
    }

    pub fn choice<T: Choices>(key: &'static str, label: &'static str, default: T, help: &'static str) -> Self {
        Self::new(key, label, Domain::Choice(<T as VariantNames>::VARIANTS), default.number(), help)
    }

    pub fn choosing_base(self) -> Self {
        Self { chooses_base: true, ..self }
    }

    pub fn by_base(self, defaults: impl Into<Vec<f64>>) -> Self {
        Self { by_base: defaults.into(), ..self }
    }

    pub fn main(self) -> Self {
        Self { main: true, ..self }
    }

    pub fn learning(self) -> Self {
        Self { learning: true, ..self }
    }

    pub fn learning_switch(self) -> Self {
        Self { learning: true, switches_learning: true, ..self }
    }

    pub fn is_weight(&self) -> bool {
        matches!(self.domain, Domain::Weight { .. })
    }
}

/// Lets a field of a config take one parameter or a list of them.
impl AsRef<[Param]> for Param {
    fn as_ref(&self) -> &[Param] {
        std::slice::from_ref(self)
    }
}

impl Domain {
    pub const SWITCH: Self = Self::Choice(&["off", "on"]);

    pub const fn whole(min: u32, max: u32) -> Self {
        Self::Bounded { min: min as f64, max: max as f64, step: 1.0 }
    }

    pub const fn number(min: f64, max: f64, step: f64) -> Self {
        Self::Bounded { min, max, step }
    }

    /// The value with this [`ParamValue::number`], which must be in range.
    pub fn value_at(self, number: f64) -> ParamValue {
        match self {
            _ if self == Self::SWITCH => ParamValue::Switch(number != 0.0),
            Self::Choice(names) => ParamValue::Choice { index: number as usize, name: names[number as usize] },
            Self::Weight { .. } | Self::Bounded { .. } => ParamValue::Number(number),
        }
    }

    /// The lowest value, the highest and the step of a slider.
    pub const fn range(self) -> (f64, f64, f64) {
        match self {
            Self::Weight { min, max, step } | Self::Bounded { min, max, step } => (min, max, step),
            Self::Choice(names) => (0.0, (names.len() - 1) as f64, 1.0),
        }
    }

    /// How far from zero its slider goes.
    pub fn reach(self) -> f64 {
        let (min, max, _) = self.range();
        min.abs().max(max.abs())
    }

    /// Up to `count` distinct slider positions, evenly spread from `from` to `to`.
    pub fn spread(self, from: f64, to: f64, count: usize) -> Vec<f64> {
        let (_, _, step) = self.range();
        let gaps = (count.max(2) - 1) as f64;
        let mut values = Vec::new();
        for index in 0..count {
            let value = from + (to - from) * index as f64 / gaps;
            values.push(if step == 1.0 { value.round() } else { (value * 1e6).round() / 1e6 });
        }
        values.dedup();
        values
    }
}
