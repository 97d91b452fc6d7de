//! What the place where a task runs provides to it: models, outside bots and a clock.

use crate::agents::{Agent, Model, ModelId};
use crate::error::{Result, bad_input};

/// A thread pool on the command line, or a worker in the page.
pub trait Host {
    fn model(&self, id: ModelId) -> Result<Model>;

    /// Starts an outside bot.
    fn bot(&self, _command: &str) -> Result<Box<dyn Agent>> {
        Err(bad_input!("outside bots work only on the command line"))
    }

    /// The agent that plays by a Python function.
    fn function(&self, _name: &str) -> Result<Box<dyn Agent>> {
        Err(bad_input!("a Python function plays only in the Python package"))
    }

    /// A clock in seconds. It decides when a task pauses and what speed is reported, never a move.
    fn now(&self) -> f64;
}

/// The end of a slice of work. A fast agent's move costs less than a look at the clock, and a slow agent's takes a good
/// part of a slice, so this looks less often for as long as moves prove quick.
pub struct Deadline<'a> {
    host: &'a dyn Host,
    until: f64,
    last_look: f64,
    moves_between_looks: u32,
    moves_since_look: u32,
}

impl<'a> Deadline<'a> {
    const SECONDS_BETWEEN_LOOKS: f64 = 0.0005;
    const MAX_MOVES_BETWEEN_LOOKS: u32 = 256;

    pub fn new(host: &'a dyn Host, until: f64) -> Self {
        Self { host, until, last_look: host.now(), moves_between_looks: 1, moves_since_look: 0 }
    }

    /// Call this after each move, so that every slice makes at least one.
    #[inline]
    pub fn has_passed(&mut self) -> bool {
        self.moves_since_look += 1;
        if self.moves_since_look < self.moves_between_looks {
            return false;
        }
        let now = self.host.now();
        if now - self.last_look < Self::SECONDS_BETWEEN_LOOKS {
            self.moves_between_looks = Self::MAX_MOVES_BETWEEN_LOOKS.min(2 * self.moves_between_looks);
        }
        self.last_look = now;
        self.moves_since_look = 0;
        now > self.until
    }
}
