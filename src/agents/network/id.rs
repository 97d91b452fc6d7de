//! How a spec names its network: one that is built in by its name, and a visitor's by the checksum of its file.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::file::Network;
use crate::error::{ParseError, pick};

/// A spec that names no network means the first, so once released that one must never change.
const BUILT_IN: [&str; 2] = ["dellacherie", "survivor"];
/// Their files. They stand apart from the names so that the page, which needs only those, does not carry them.
static FILES: [&[u8]; BUILT_IN.len()] =
    [include_bytes!("dellacherie.safetensors"), include_bytes!("survivor.safetensors")];

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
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
            _ => pick("built-in network", text, &BUILT_IN).map(Self::BuiltIn),
        }
    }
}

/// The network, if the program carries it.
pub(in crate::agents) fn built_in(id: NetworkId) -> Option<Network> {
    let NetworkId::BuiltIn(index) = id else { return None };
    Network::read(FILES.get(index)?).ok()
}

impl fmt::Display for NetworkId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::BuiltIn(index) => f.write_str(BUILT_IN[index]),
            Self::Checksum(checksum) => write!(f, "{checksum:08x}"),
        }
    }
}
