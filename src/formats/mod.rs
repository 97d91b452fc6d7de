//! Text and files, in and out. docs/formats.md describes each format.

pub(crate) mod board;
pub(crate) mod bot;
mod contest;
pub(crate) mod document;
pub(crate) mod fumen;
pub(crate) mod fumen_moves;
pub(crate) mod link;
pub(crate) mod position;
pub(crate) mod replay;
pub(crate) mod roster;
mod rules;
pub(crate) mod sequence;
pub(crate) mod sheet;
pub(crate) mod source;
pub(crate) mod spec;
pub(crate) mod text;

// What belongs to one agent.
mod heuristic;
pub(crate) mod pagerank;
pub(crate) mod substate;

#[cfg(test)]
pub(crate) mod testing;
#[cfg(test)]
mod tests;

// Others reach the files of computed and learned tables by these names, and need not know whose they are.
pub(crate) use {pagerank as ranks, substate as brain};

/// The common CRC-32, as in zip and PNG.
pub(crate) static CRC: crc::Crc<u32> = crc::Crc::<u32>::new(&crc::CRC_32_ISO_HDLC);

/// Makes serde read and write a type as the text of its `Display` and `FromStr`.
macro_rules! serde_as_text {
    ($type:ty) => {
        impl serde::Serialize for $type {
            fn serialize<S: serde::Serializer>(&self, serializer: S) -> std::result::Result<S::Ok, S::Error> {
                serializer.serialize_str(&self.to_string())
            }
        }

        impl<'de> serde::Deserialize<'de> for $type {
            fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> std::result::Result<Self, D::Error> {
                <String as serde::Deserialize>::deserialize(deserializer)?.parse().map_err(serde::de::Error::custom)
            }
        }
    };
}
pub(crate) use serde_as_text;
