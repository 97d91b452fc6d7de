//! The game itself: pieces, boards, rules, move generation and scoring.
//!
//! x runs right from 0 and y up from 0.

mod aim;
mod board;
pub mod board_text;
mod contest;
mod dealer;
mod dig;
mod field;
mod finesse;
mod game;
mod garbage;
mod hold;
mod keys;
mod measure;
mod movegen;
mod objective;
mod path;
mod perft;
mod piece;
mod placement;
mod random;
mod record;
mod referee;
mod rules;
mod rules_text;
mod scoring;
mod srs;
mod tetrix;
mod view;

#[cfg(test)]
pub(crate) mod testing;
#[cfg(test)]
mod tests;

pub use board::Board;
pub use game::{End, Game, IllegalMove};
pub use measure::Measure;
pub use perft::perft;
pub use piece::{Orientation, Piece};
pub use placement::{Move, Placement, Spin};
pub use rules::Rules;
pub use view::View;

pub use aim::Aim;
pub use board::{ROWS, WIDTH};
pub use contest::Contest;
pub use dealer::Randomizer;
pub use dig::DigRows;
pub use field::{Cell, Field};
pub use finesse::fewest_presses;
pub use game::{Lock, Start};
pub use garbage::Settlement;
pub use hold::take_piece;
pub use keys::{Active, Key};
pub use measure::Outcome;
pub(crate) use movegen::{Code, Found, MoveList, find_moves, legal_moves, list_moves, straight_drops};
pub use objective::{Merit, Objective};
pub use path::key_path;
pub use piece::Shape;
pub use random::{Random, Stream};
pub use record::{ColouredGame, Event, Record};
pub use referee::{HoldsGame, Referee, Timing};
pub use rules::RuleSet;
pub use scoring::{Chain, Clear, burn, seconds_per_row};
