//! Stacklab's falling-block engine, and the interface by which an [`Agent`] plays it.
//!
//! ```
//! use stacklab::{AgentSpec, Game, Rules};
//!
//! let mut agent = "linear:preset=dellacherie".parse::<AgentSpec>()?.build()?;
//! let mut game = Game::new(Rules::GUIDELINE, 7);
//! while game.end().is_none() && game.pieces() < 100 {
//!     let choice = agent.choose(&game.view())?;
//!     game.play(choice.chosen())?;
//! }
//! assert!(game.lines() >= 35);
//! # Ok::<(), stacklab::Error>(())
//! ```

// Each module uses only those before it. The hidden ones are shared by this package's own programs, and are no part of
// the API. `scripts/test` finds dead code in them by building with all of them private.
#[doc(hidden)]
pub mod error;

#[doc(hidden)]
pub mod text;

#[doc(hidden)]
pub mod engine;

#[doc(hidden)]
pub mod agents;

#[doc(hidden)]
pub mod formats;

#[doc(hidden)]
pub mod lab;

#[cfg(any(test, feature = "browser"))]
#[doc(hidden)]
pub mod protocol;

#[cfg(any(test, feature = "web"))]
#[doc(hidden)]
pub mod session;

#[cfg(feature = "browser")]
mod wire;

#[cfg(feature = "web")]
mod ui;

#[cfg(any(test, feature = "worker"))]
#[doc(hidden)]
pub mod worker;

#[cfg(feature = "cli")]
mod cli;

#[cfg(feature = "cli")]
#[doc(hidden)]
pub mod python;

#[cfg(test)]
#[path = "../tests/fuzz/mod.rs"]
mod fuzz;

pub use agents::{Agent, AgentSpec, Candidate, Choice, Explanation, Features, Layer, Network};
pub use engine::{Board, End, Game, IllegalMove, Measure, Move, Orientation, Piece, Placement, Rules, Spin, View};
pub use error::{Error, ParseError};
pub use lab::{Comparison, ComparisonError, Difference};

// For the programs and benchmarks of this package alone.
#[cfg(feature = "cli")]
#[doc(hidden)]
pub use cli::main as run_cli;
#[doc(hidden)]
pub use engine::perft;
#[cfg(feature = "web")]
#[doc(hidden)]
pub use ui::main as run_page;
#[cfg(feature = "worker")]
#[doc(hidden)]
pub use worker::main as run_worker;
