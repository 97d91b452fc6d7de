//! The learner that the chapter teaches: Sarjant's design, without this project's two additions.

use crate::agents::AgentSpec;
use crate::agents::substate::{BrainKind, Learner};
use crate::error::Result;

pub(crate) const KIND: BrainKind = BrainKind { learner: Learner::Table, range: 3 };

pub(super) fn plain_learner() -> Result<AgentSpec> {
    "substate:overlap=best,discount=0".parse()
}
