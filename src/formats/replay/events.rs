//! One event of a replay, in words or packed into three bytes.

use arrayvec::ArrayVec;

use crate::engine::{Event, Move, Orientation, Piece, Placement, ROWS, Spin, WIDTH};
use crate::error::{Result, bad_input, pick_variant, quoted};
use crate::text;

pub(super) fn parse(written: &str) -> Result<Event> {
    let unknown = || bad_input!("{} is not a move, `hold` or `garbage N`", quoted(written));
    // One word more than the longest event has, so that a longer line matches nothing.
    let words: ArrayVec<&str, 7> = written.split_whitespace().take(7).collect();
    match words[..] {
        [word] if word.eq_ignore_ascii_case("hold") => Ok(Event::Hold),
        [word, lines] if word.eq_ignore_ascii_case("garbage") => {
            Ok(Event::Garbage(text::whole("garbage", lines, 1..=255)? as u8))
        }
        [piece, x, y, orientation, ref spin @ .., points] => {
            let placement = Placement {
                piece: piece.parse().ok().and_then(Piece::from_letter).ok_or_else(unknown)?,
                orientation: pick_variant("orientation", orientation)?,
                x: text::whole("x", x, 0..=WIDTH as u64 - 1)? as i8,
                y: text::whole("y", y, 0..=ROWS as u64 - 1)? as i8,
            };
            let spin = match spin {
                [] => Spin::None,
                [word] if word.eq_ignore_ascii_case("mini") => Spin::Mini,
                [word] if word.eq_ignore_ascii_case("full") => Spin::Full,
                _ => return Err(unknown()),
            };
            let drop_points = text::whole("drop points", points, 0..=255)? as u8;
            Ok(Event::Lock { mv: Move { placement, spin }, drop_points })
        }
        _ => Err(unknown()),
    }
}

/// A quick look, which checks nothing: no other event starts with this letter.
pub(super) fn is_garbage(written: &str) -> bool {
    written.trim_start().starts_with(['g', 'G'])
}

pub(super) type Packed = [u8; 3];

// A packed event is a 16-bit code, then a byte for the garbage lines or the drop points. docs/formats.md has the codes.
const HOLD: usize = 0;
const GARBAGE: usize = 1;
const FIRST_MOVE: usize = 2;
const SPINS: [Spin; 3] = [Spin::None, Spin::Mini, Spin::Full];

pub(super) fn pack(event: Event) -> Packed {
    let (code, amount) = match event {
        Event::Hold => (HOLD, 0),
        Event::Garbage(lines) => (GARBAGE, lines),
        Event::Lock { mv: Move { placement, spin }, drop_points } => {
            // The parts of a move are the digits of one number, each in a base of its own.
            let mut code = placement.piece as usize;
            code = code * Orientation::ALL.len() + placement.orientation as usize;
            code = code * SPINS.len() + spin as usize;
            code = code * ROWS + placement.y as usize;
            code = code * WIDTH + placement.x as usize;
            (FIRST_MOVE + code, drop_points)
        }
    };
    let [low, high] = (code as u16).to_le_bytes();
    [low, high, amount]
}

pub(super) fn is_packed_garbage([low, high, _]: Packed) -> bool {
    usize::from(u16::from_le_bytes([low, high])) == GARBAGE
}

pub(super) fn unpack([low, high, amount]: Packed) -> Result<Event> {
    let code = usize::from(u16::from_le_bytes([low, high]));
    let unknown = || bad_input!("no event is packed as {code} and {amount}");
    match (code, amount) {
        (HOLD, 0) => Ok(Event::Hold),
        (GARBAGE, 1..) => Ok(Event::Garbage(amount)),
        (HOLD | GARBAGE, _) => Err(unknown()),
        _ => {
            let mut rest = code - FIRST_MOVE;
            let mut take_digit = |base: usize| {
                let digit = rest % base;
                rest /= base;
                digit
            };
            let x = take_digit(WIDTH) as i8;
            let y = take_digit(ROWS) as i8;
            let spin = SPINS[take_digit(SPINS.len())];
            let orientation = Orientation::ALL[take_digit(Orientation::ALL.len())];
            let &piece = Piece::ALL.get(rest).ok_or_else(unknown)?;
            let placement = Placement { piece, orientation, x, y };
            Ok(Event::Lock { mv: Move { placement, spin }, drop_points: amount })
        }
    }
}
