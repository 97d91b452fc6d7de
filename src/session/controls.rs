//! A person's controls: what the keys mean, and how they repeat.

use std::collections::BTreeMap;
use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};
use strum::VariantArray;

use crate::error::{Error, Result, bad_input};

/// Something that a key, a touch control or a game pad's button does. The keys are stored in this order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, VariantArray)]
pub enum Control {
    Left,
    Right,
    SoftDrop,
    HardDrop,
    Clockwise,
    Anticlockwise,
    HalfTurn,
    Hold,
    Restart,
}

impl Control {
    pub fn label(self) -> &'static str {
        match self {
            Self::Left => "Move left",
            Self::Right => "Move right",
            Self::SoftDrop => "Soft drop",
            Self::HardDrop => "Hard drop",
            Self::Clockwise => "Turn right",
            Self::Anticlockwise => "Turn left",
            Self::HalfTurn => "Half turn",
            Self::Hold => "Hold",
            Self::Restart => "Restart",
        }
    }

    fn default_keys(self) -> &'static [&'static str] {
        match self {
            Self::Left => &["ArrowLeft"],
            Self::Right => &["ArrowRight"],
            Self::SoftDrop => &["ArrowDown"],
            Self::HardDrop => &["Space"],
            Self::Clockwise => &["KeyX", "ArrowUp"],
            Self::Anticlockwise => &["KeyZ"],
            Self::HalfTurn => &["KeyA"],
            Self::Hold => &["KeyC"],
            Self::Restart => &["KeyR"],
        }
    }
}

/// One of the timings that players call handling.
#[derive(Clone, Copy, Debug, PartialEq, Eq, VariantArray)]
pub enum Handling {
    /// Delayed auto shift: the milliseconds before a held sideways key repeats.
    Das,
    /// Auto repeat rate: the milliseconds between repeats. 0 goes straight to the wall.
    Arr,
    /// Soft drop, as a multiple of gravity. [`Controls::INSTANT_DROP`] goes straight to the floor.
    SoftDrop,
}

impl Handling {
    pub fn range(self) -> RangeInclusive<u32> {
        match self {
            Self::Das => 0..=500,
            Self::Arr => 0..=200,
            Self::SoftDrop => 1..=Controls::INSTANT_DROP,
        }
    }

    pub fn label(self) -> &'static str {
        match self {
            Self::Das => "Delay",
            Self::Arr => "Repeat",
            Self::SoftDrop => "Soft drop",
        }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(try_from = "WrittenControls", into = "WrittenControls")]
pub struct Controls {
    das: u32,
    arr: u32,
    soft_drop: u32,
    pub half_turn: bool,
    /// Each control's physical keys, by their `KeyboardEvent.code`.
    keys: BTreeMap<Control, Vec<String>>,
}

impl Default for Controls {
    fn default() -> Self {
        let mut controls = Self { das: 167, arr: 33, soft_drop: 20, half_turn: false, keys: BTreeMap::new() };
        for &control in Control::VARIANTS {
            controls.set_keys(control, control.default_keys().iter().map(|&code| code.to_owned()).collect());
        }
        controls
    }
}

impl Controls {
    pub const INSTANT_DROP: u32 = 41;
    pub const MAX_KEYS: usize = 2;

    pub fn timing(&self, handling: Handling) -> u32 {
        match handling {
            Handling::Das => self.das,
            Handling::Arr => self.arr,
            Handling::SoftDrop => self.soft_drop,
        }
    }

    pub fn set_timing(&mut self, handling: Handling, value: f64) -> Result<()> {
        let (min, max) = handling.range().into_inner();
        if value.fract() != 0.0 || !(f64::from(min)..=f64::from(max)).contains(&value) {
            return Err(bad_input!("{} must be a whole number from {min} to {max}", handling.label()));
        }
        match handling {
            Handling::Das => self.das = value as u32,
            Handling::Arr => self.arr = value as u32,
            Handling::SoftDrop => self.soft_drop = value as u32,
        }
        Ok(())
    }

    /// The same keys with the default timings.
    pub fn with_default_handling(&self) -> Self {
        Self { keys: self.keys.clone(), ..Self::default() }
    }

    /// The same timings with the default keys.
    pub fn with_default_keys(&self) -> Self {
        Self { keys: Self::default().keys, ..self.clone() }
    }

    pub fn keys(&self, control: Control) -> &[String] {
        self.keys.get(&control).map_or(&[], Vec::as_slice)
    }

    pub fn set_keys(&mut self, control: Control, codes: Vec<String>) {
        self.keys.insert(control, codes);
    }

    /// What a physical key does, if anything.
    pub fn control(&self, code: &str) -> Option<Control> {
        let (control, _) = self.find(code)?;
        self.is_on(control).then_some(control)
    }

    /// Only the half turn can be switched off.
    pub fn is_on(&self, control: Control) -> bool {
        control != Control::HalfTurn || self.half_turn
    }

    /// Whether a modifier such as `Control` plays, so that holding it is no browser shortcut.
    pub fn uses_modifier(&self, modifier: &str) -> bool {
        self.keys.values().flatten().any(|code| code.starts_with(modifier))
    }

    /// The control that has this key, and which of its keys it is.
    fn find(&self, code: &str) -> Option<(Control, usize)> {
        self.keys.iter().find_map(|(&control, keys)| {
            let slot = keys.iter().position(|key| key.eq_ignore_ascii_case(code))?;
            Some((control, slot))
        })
    }

    /// Makes `code` a control's first or second key. If it was another control's only key, the two swap.
    pub fn bind(&mut self, control: Control, slot: usize, code: &str) -> Result<()> {
        if ["Enter", "Escape", "Tab", ""].contains(&code) || code.starts_with("Meta") {
            return Err(bad_input!("{} is reserved; choose another key", key_name(code)));
        }
        if let Some((owner, owners_slot)) = self.find(code) {
            if owner == control {
                return Ok(());
            }
            if self.keys(owner).len() > 1 {
                self.unbind(owner, owners_slot);
            } else if let Some(replaced) = self.keys(control).get(slot).cloned() {
                self.set_keys(owner, vec![replaced]);
            } else if !self.is_on(owner) {
                // It is not listed, so the visitor could not give it another key first.
                self.set_keys(owner, Vec::new());
            } else {
                return Err(bad_input!("{} is the only key for “{}”", key_name(code), owner.label()));
            }
        }
        let keys = self.keys.entry(control).or_default();
        match keys.get_mut(slot) {
            Some(key) => code.clone_into(key),
            None => keys.push(code.to_owned()),
        }
        Ok(())
    }

    /// Takes a key from a control, unless it is the last.
    pub fn unbind(&mut self, control: Control, slot: usize) {
        let keys = self.keys.entry(control).or_default();
        if keys.len() > 1 && slot < keys.len() {
            keys.remove(slot);
        }
    }
}

/// The stored form.
#[derive(Serialize, Deserialize)]
struct WrittenControls {
    delay: u32,
    repeat: u32,
    soft_drop: u32,
    half_turn: bool,
    /// The keys of each control before Restart.
    keys: [Vec<String>; 8],
    restart_keys: Vec<String>,
}

impl From<Controls> for WrittenControls {
    fn from(controls: Controls) -> Self {
        Self {
            delay: controls.das,
            repeat: controls.arr,
            soft_drop: controls.soft_drop,
            half_turn: controls.half_turn,
            keys: std::array::from_fn(|index| controls.keys(Control::VARIANTS[index]).to_vec()),
            restart_keys: controls.keys(Control::Restart).to_vec(),
        }
    }
}

impl TryFrom<WrittenControls> for Controls {
    type Error = Error;

    fn try_from(written: WrittenControls) -> Result<Self> {
        let keys = Control::VARIANTS.iter().copied().zip(written.keys.into_iter().chain([written.restart_keys]));
        let mut controls = Self { half_turn: written.half_turn, keys: keys.collect(), ..Self::default() };
        controls.set_timing(Handling::Das, written.delay.into())?;
        controls.set_timing(Handling::Arr, written.repeat.into())?;
        controls.set_timing(Handling::SoftDrop, written.soft_drop.into())?;
        Ok(controls)
    }
}

/// A key's code as it is shown.
pub fn key_name(code: &str) -> &str {
    match code {
        "ArrowLeft" => "←",
        "ArrowRight" => "→",
        "ArrowUp" => "↑",
        "ArrowDown" => "↓",
        "ControlLeft" => "Left Ctrl",
        "ControlRight" => "Right Ctrl",
        "ShiftLeft" => "Left Shift",
        "ShiftRight" => "Right Shift",
        "AltLeft" => "Left Alt",
        "AltRight" => "Right Alt",
        _ => code.strip_prefix("Key").or(code.strip_prefix("Digit")).unwrap_or(code),
    }
}
