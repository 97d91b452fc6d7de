//! The sub-state agent's learned tables as files, and the ones that ship with the program.

use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::document::check_version;
use super::spec::preset;
use crate::agents::substate::{self, Brain, BrainKind, Learner};
use crate::agents::{AgentSpec, ComputedTable, ComputedTableId, LearnedTable};
use crate::error::{Result, bad_input};
use crate::formats::CRC;

const MAGIC: &[u8] = b"stacklab-brain";
const VERSION: u8 = 1;
/// The learners, in the order of their numbers in a file.
const LEARNERS: [Learner; 2] = [Learner::Table, Learner::Td];
/// No training gives a value near this, and a sum of such values cannot overflow.
const LARGEST_VALUE: f32 = 1e12;

/// The magic, a byte each for the version, learner and range, the pieces learned from, the values and a CRC-32.
/// Numbers are little-endian. The values come as all their first bytes, then all their second, which compresses better.
pub(crate) fn write(table: &LearnedTable) -> Vec<u8> {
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

pub(crate) fn read(bytes: &[u8]) -> Result<LearnedTable> {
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

/// The files that `scripts/train-brains` made, each with the spec whose table it is. They only save the wait.
fn built_in_files() -> [(AgentSpec, &'static [u8]); 5] {
    let spec = |settings| preset(&substate::DESIGN, settings);
    [
        (spec(""), include_bytes!("brains/table-3.brain")),
        (spec("range=2"), include_bytes!("brains/table-2.brain")),
        (spec("learner=td"), include_bytes!("brains/td-3.brain")),
        (spec("learner=td,range=2"), include_bytes!("brains/td-2.brain")),
        (spec(substate::OPENING), include_bytes!("brains/opening.brain")),
    ]
}

/// The table, if the program carries a copy of it.
pub(crate) fn built_in(id: ComputedTableId) -> Option<ComputedTable> {
    let ComputedTableId::Learned(recipe) = id else { return None };
    let (_, file) = built_in_files().into_iter().find(|(spec, _)| spec.recipe() == Some(recipe))?;
    Some(ComputedTable::Learned(recipe, read(file).ok()?))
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
