//! A JSON list of short strings, held as one text.

use std::fmt::{self, Display, Write};

use serde::de::{SeqAccess, Visitor};
use serde::{Deserialize, Deserializer, Serialize, Serializer};

/// Each string is a line. A `Vec<String>` of moves would take several times the memory of the file that it came from.
#[derive(Clone, Debug, Default, PartialEq)]
pub(super) struct Lines {
    text: String,
    count: usize,
}

impl Lines {
    pub fn of(items: impl IntoIterator<Item = impl Display>) -> Self {
        let mut lines = Self::default();
        for item in items {
            // Writing to a string cannot fail.
            let _ = writeln!(lines.text, "{item}");
            lines.count += 1;
        }
        lines
    }

    /// The strings, each with a line end after it.
    pub fn text(&self) -> &str {
        &self.text
    }

    pub fn count(&self) -> usize {
        self.count
    }
}

impl Serialize for Lines {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.text.split_terminator('\n'))
    }
}

impl<'de> Deserialize<'de> for Lines {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_seq(ListVisitor)
    }
}

struct ListVisitor;

impl<'de> Visitor<'de> for ListVisitor {
    type Value = Lines;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a list of strings")
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut list: A) -> Result<Lines, A::Error> {
        let mut lines = Lines::default();
        while let Some(mut string) = list.next_element::<String>()? {
            if string.contains('\n') {
                string = string.replace('\n', " ");
            }
            lines.text.extend([&string, "\n"]);
            lines.count += 1;
        }
        Ok(lines)
    }
}
