//! What an editor shows, as plain data.

pub(super) mod complete;
pub(super) mod highlight;
pub(super) mod outline;
mod pictures;
pub(super) mod reference;
