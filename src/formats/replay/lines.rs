//! A JSON list of short strings, held as one text.

use std::fmt::{self, Display, Write};

use serde::de::{DeserializeSeed, SeqAccess, Visitor};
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
        while list.next_element_seed(NextLine(&mut lines))?.is_some() {}
        Ok(lines)
    }
}

/// Reads one string straight onto the end of the text.
struct NextLine<'a>(&'a mut Lines);

impl<'de> DeserializeSeed<'de> for NextLine<'_> {
    type Value = ();

    fn deserialize<D: Deserializer<'de>>(self, deserializer: D) -> Result<(), D::Error> {
        deserializer.deserialize_str(self)
    }
}

impl Visitor<'_> for NextLine<'_> {
    type Value = ();

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a string")
    }

    fn visit_str<E>(self, string: &str) -> Result<(), E> {
        let Self(lines) = self;
        if string.contains('\n') {
            lines.text.push_str(&string.replace('\n', " "));
        } else {
            lines.text.push_str(string);
        }
        lines.text.push('\n');
        lines.count += 1;
        Ok(())
    }
}
