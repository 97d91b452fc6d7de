//! The Web Worker: decode, step, reply.

#[cfg(feature = "worker")]
mod cache;
#[cfg(feature = "worker")]
mod messages;
mod service;

#[cfg(feature = "worker")]
pub use messages::main;
#[cfg(test)]
pub use service::Service;
