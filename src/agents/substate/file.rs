//! The sub-state agent's learned tables as files.

use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::brain::{Brain, BrainKind, Learner};
use crate::agents::LearnedTable;
use crate::error::{Result, bad_input, check_version};

/// The common CRC-32, as in zip and PNG.
pub static CRC: crc::Crc<u32> = crc::Crc::<u32>::new(&crc::CRC_32_ISO_HDLC);

const MAGIC: &[u8] = b"stacklab-brain";
const VERSION: u8 = 1;
/// The learners, in the order of their numbers in a file.
const LEARNERS: [Learner; 2] = [Learner::Table, Learner::Td];
/// No training gives a value near this, and a sum of such values cannot overflow.
const LARGEST_VALUE: f32 = 1e12;

/// The magic, a byte each for the version, learner and range, the pieces learned from, the values and a CRC-32.
/// Numbers are little-endian. The values come as all their first bytes, then all their second, which compresses better.
pub fn write(table: &LearnedTable) -> Vec<u8> {
    let brain = table.brain();
    let mut bytes = MAGIC.to_vec();
    bytes.extend([VERSION, brain.kind.learner as u8, brain.kind.range]);
    bytes.extend(brain.pieces.to_le_bytes());
    for plane in 0..size_of::<f32>() {
        bytes.extend(brain.values.iter().map(|value| value.to_le_bytes()[plane]));
    }
    bytes.extend(CRC.checksum(&bytes).to_le_bytes());
    bytes
}

pub(in crate::agents) fn is_like_file(bytes: &[u8]) -> bool {
    bytes.starts_with(MAGIC)
}

pub fn read(bytes: &[u8]) -> Result<LearnedTable> {
    let rest = bytes.strip_prefix(MAGIC).ok_or_else(|| bad_input!("this is not a Stacklab learned table"))?;
    if let Some(&version) = rest.first() {
        check_version("learned table", version.into(), VERSION.into())?;
    }
    let brain = read_if_sound(bytes).ok_or_else(|| bad_input!("the learned table is cut off or damaged"))?;
    Ok(brain.into())
}

fn read_if_sound(bytes: &[u8]) -> Option<Brain> {
    let (covered, checksum) = bytes.split_last_chunk()?;
    let (&[_version, learner, range], rest) = covered.strip_prefix(MAGIC)?.split_first_chunk()?;
    let (pieces, planes) = rest.split_first_chunk()?;
    if CRC.checksum(covered) != u32::from_le_bytes(*checksum) || !(2..=3).contains(&range) {
        return None;
    }
    let kind = BrainKind { learner: *LEARNERS.get(usize::from(learner))?, range };
    let count = kind.entries();
    if planes.len() != count * size_of::<f32>() {
        return None;
    }
    let value = |index: usize| f32::from_le_bytes(std::array::from_fn(|plane| planes[plane * count + index]));
    let values: Vec<f32> = (0..count).map(value).collect();
    let is_in_range = values.iter().all(|value| value.abs() <= LARGEST_VALUE);
    is_in_range.then(|| Brain { kind, pieces: u64::from_le_bytes(*pieces), values })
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
