//! How a spec names its network: one that is built in by its name, and a visitor's by the checksum of its file.

use std::fmt;

use super::file::Network;
use crate::error::{ParseError, pick};

/// Each with its name. A spec that names no network means the first, so once released that one must never change.
const BUILT_IN: &[(&str, &[u8])] = &[("dellacherie", include_bytes!("dellacherie.safetensors"))];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NetworkId {
    /// By its place among those.
    BuiltIn(usize),
    Checksum(u32),
}

impl NetworkId {
    pub const DEFAULT: Self = Self::BuiltIn(0);

    pub fn of(network: &Network) -> Self {
        Self::Checksum(network.checksum())
    }

    pub fn parse(text: &str) -> Result<Self, ParseError> {
        match u32::from_str_radix(text, 16) {
            Ok(checksum) if text.len() == 8 => Ok(Self::Checksum(checksum)),
            _ => {
                let names: Vec<&str> = BUILT_IN.iter().map(|&(name, _)| name).collect();
                pick("built-in network", text, &names).map(Self::BuiltIn)
            }
        }
    }

    /// The network, if the program carries it.
    pub fn built_in(self) -> Option<Network> {
        let Self::BuiltIn(index) = self else { return None };
        Some(Network::read(BUILT_IN[index].1).expect("a test plays every preset"))
    }
}

impl fmt::Display for NetworkId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::BuiltIn(index) => f.write_str(BUILT_IN[index].0),
            Self::Checksum(checksum) => write!(f, "{checksum:08x}"),
        }
    }
}
