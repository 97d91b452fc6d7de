//! How fast an agent plays beside a person.

use strum::{Display, VariantArray, VariantNames};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, VariantArray, VariantNames)]
#[strum(serialize_all = "lowercase")]
pub enum Pace {
    Beginner,
    Casual,
    Steady,
    Strong,
    Expert,
    Hopeless,
}

impl Pace {
    pub fn pieces_a_second(self) -> f64 {
        match self {
            Self::Beginner => 0.4,
            Self::Casual => 0.8,
            Self::Steady => 1.3,
            Self::Strong => 2.0,
            Self::Expert => 3.2,
            Self::Hopeless => 8.0,
        }
    }
}
