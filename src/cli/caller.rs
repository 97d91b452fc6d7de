//! A program that runs commands within its own process, as the Python package does.

use crate::agents::Agent;
use crate::error::Result;

/// What such a program provides to a command.
pub trait Caller: Send + Sync {
    /// Called several times a second, on any thread, with the share of the games that is done if that is known.
    ///
    /// # Errors
    /// An error stops the command.
    fn poll(&self, progress: Option<f64>) -> Result<()>;

    /// The agent that is written `python:NAME`.
    ///
    /// # Errors
    /// If there is none of that name.
    fn function(&self, name: &str) -> Result<Box<dyn Agent>>;
}
