//! The first page, which serves until the new `session`, `ui` and `worker` can take over.

mod contest;
mod forecast;
pub(crate) mod protocol;
pub(crate) mod session;
#[cfg(feature = "web")]
pub(crate) mod ui;
#[cfg(feature = "web")]
pub(crate) mod wire;
#[cfg(feature = "web")]
pub(crate) mod worker;
