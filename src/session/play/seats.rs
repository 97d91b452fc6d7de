//! The seats of the play view. A worker keeps an agent for each id.

use crate::session::stage::SeatId;

pub const PERSON: SeatId = SeatId(1);
pub const RIVAL: SeatId = SeatId(2);
/// Where the par of a dig race is played, out of sight.
pub(super) const PAR: SeatId = SeatId(3);
