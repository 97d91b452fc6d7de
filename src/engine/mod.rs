//! The game itself: pieces, boards, rules, move generation and scoring.
//!
//! x runs right from 0 and y up from 0.

mod aim;
mod board;
pub(crate) mod board_text;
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

pub(crate) use aim::Aim;
pub(crate) use board::{ROWS, WIDTH};
pub(crate) use contest::Contest;
pub(crate) use dealer::Randomizer;
pub(crate) use dig::DigRows;
pub(crate) use field::{Cell, Field};
pub(crate) use finesse::fewest_presses;
pub(crate) use game::{Lock, Start};
pub(crate) use garbage::Settlement;
pub(crate) use hold::take_piece;
pub(crate) use keys::{Active, Key};
pub(crate) use measure::Outcome;
pub(crate) use movegen::{Code, Found, MoveList, find_moves, legal_moves, straight_drops};
pub(crate) use objective::{Merit, Objective};
pub(crate) use path::key_path;
pub(crate) use piece::Shape;
pub(crate) use random::{Random, Stream};
pub(crate) use record::{ColouredGame, Event, Record};
pub(crate) use referee::{HoldsGame, Referee, Timing};
pub(crate) use rules::RuleSet;
pub(crate) use scoring::{Chain, Clear, burn, seconds_per_row};
