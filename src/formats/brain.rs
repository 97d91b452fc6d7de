//! Learned tables as files, and the ones that ship with the program.

use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::document::check_version;
use crate::agents::substate::{Brain, BrainKind, Learner};
use crate::agents::{LearnedKind, LearnedTable};
use crate::error::{Result, bad_input};
use crate::formats::CRC;

const MAGIC: &[u8] = b"stacklab-brain";
const VERSION: u8 = 1;

/// The magic, a byte each for the version, learner and range, the pieces learned from, the values and a CRC-32.
/// Numbers are little-endian. The values come as all their first bytes, then all their second, which compresses better.
pub(crate) fn write(table: &LearnedTable) -> Vec<u8> {
    let brain = table.brain();
    let mut bytes =
        [MAGIC, &[VERSION, brain.kind.learner as u8, brain.kind.range], &brain.pieces.to_le_bytes()].concat();
    (0..4).for_each(|plane| bytes.extend(brain.values.iter().map(|value| value.to_le_bytes()[plane])));
    bytes.extend(CRC.checksum(&bytes).to_le_bytes());
    bytes
}

pub(crate) fn read(bytes: &[u8]) -> Result<LearnedTable> {
    let damaged = || bad_input!("the learned table is cut off or damaged");
    let rest = bytes.strip_prefix(MAGIC).ok_or_else(|| bad_input!("this is not a Stacklab learned table"))?;
    let (&[version, learner, range], rest) = rest.split_first_chunk().ok_or_else(damaged)?;
    check_version("learned table", version.into(), VERSION.into())?;
    let (pieces, rest) = rest.split_first_chunk().ok_or_else(damaged)?;
    let (values, checksum) = rest.split_last_chunk().ok_or_else(damaged)?;
    let kind =
        BrainKind { learner: *[Learner::Table, Learner::Td].get(usize::from(learner)).ok_or_else(damaged)?, range };
    let count = values.len() / 4;
    let is_whole = (2..=3).contains(&range) && values.len() == 4 * kind.entries();
    let values: Vec<f32> =
        (0..count).map(|at| f32::from_le_bytes([0, 1, 2, 3].map(|plane| values[plane * count + at]))).collect();
    let is_sound = CRC.checksum(&bytes[..bytes.len() - 4]).to_le_bytes() == *checksum
        && values.iter().all(|value| value.abs() <= 1e12);
    (is_whole && is_sound)
        .then_some(Brain { kind, pieces: u64::from_le_bytes(*pieces), values }.into())
        .ok_or_else(damaged)
}

impl LearnedTable {
    /// The table that `scripts/train-brains` made for this kind.
    pub fn built_in(LearnedKind(kind): LearnedKind) -> Result<Self> {
        read(match (kind.learner, kind.range) {
            (Learner::Table, 2) => include_bytes!("brains/table-2.brain"),
            (Learner::Table, _) => include_bytes!("brains/table-3.brain"),
            (Learner::Td, 2) => include_bytes!("brains/td-2.brain"),
            (Learner::Td, _) => include_bytes!("brains/td-3.brain"),
        })
    }
}

impl Serialize for LearnedTable {
    fn serialize<S: Serializer>(&self, serializer: S) -> std::result::Result<S::Ok, S::Error> {
        serializer.serialize_bytes(&write(self))
    }
}

impl<'de> Deserialize<'de> for LearnedTable {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> std::result::Result<Self, D::Error> {
        read(&serde_bytes::ByteBuf::deserialize(deserializer)?).map_err(serde::de::Error::custom)
    }
}
