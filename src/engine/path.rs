//! The plain search over key presses: slow, obviously right, and able to say which keys to press.

use super::{Active, Board, Key, Move, Piece, ROWS, Rules, WIDTH};

/// A state of the piece that the search has reached.
#[derive(Clone, Copy)]
struct Visit {
    active: Active,
    /// The index of the visit one key press earlier.
    parent: usize,
    /// Under a move budget, a piece that cannot fall after a press has locked.
    locked: bool,
}

/// The states already visited: for each orientation and centre cell, a bit for each spin, locked or not.
struct Seen([[[u8; ROWS]; WIDTH]; 4]);

impl Seen {
    /// Marks a state, and returns whether it is new.
    fn insert(&mut self, visit: &Visit) -> bool {
        let at = visit.active.placement;
        let states = &mut self.0[at.orientation as usize][at.x as usize][at.y as usize];
        let state = 1 << (visit.active.spin as u8 * 2 + u8::from(visit.locked));
        let is_new = *states & state == 0;
        *states |= state;
        is_new
    }
}

/// Visits every state that keys reach, fewest presses first, until `found` accepts its hard drop.
/// Returns the states on the way to that one.
fn search(rules: &Rules, board: &Board, piece: Piece, mut found: impl FnMut(Move) -> bool) -> Option<Vec<Active>> {
    const KEYS: [Key; 6] = [Key::Clockwise, Key::Anticlockwise, Key::HalfTurn, Key::Left, Key::Right, Key::Down];
    let keys = if rules.set.has_soft_drop() { &KEYS[..] } else { &KEYS[..5] };
    let mut seen = Seen([[[0; ROWS]; WIDTH]; 4]);
    let mut visits = vec![Visit { active: Active::enter(rules, board, piece)?, parent: 0, locked: false }];
    let mut index = 0;
    while let Some(&from) = visits.get(index) {
        if found(from.active.dropped(rules, board).canonical()) {
            return Some(trace_back(&visits, index));
        }
        if !from.locked {
            for &key in keys {
                if let Some(visit) = press(rules, board, from.active, key, index)
                    && seen.insert(&visit)
                {
                    visits.push(visit);
                }
            }
        }
        index += 1;
    }
    None
}

/// One key press, with the row that it costs under a move budget.
fn press(rules: &Rules, board: &Board, from: Active, key: Key, parent: usize) -> Option<Visit> {
    let pressed = from.press(rules, board, key)?;
    if !rules.budget || key == Key::Down {
        return Some(Visit { active: pressed, parent, locked: false });
    }
    Some(match pressed.press(rules, board, Key::Down) {
        Some(fallen) => Visit { active: fallen, parent, locked: false },
        None => Visit { active: pressed, parent, locked: true },
    })
}

/// The states from the first visit to this one.
fn trace_back(visits: &[Visit], mut index: usize) -> Vec<Active> {
    let mut path = vec![visits[index].active];
    while index > 0 {
        index = visits[index].parent;
        path.push(visits[index].active);
    }
    path.reverse();
    path
}

/// The states of the piece from its spawn to where a hard drop makes `target`, one key press apart.
pub fn key_path(rules: &Rules, board: &Board, target: Move) -> Option<Vec<Active>> {
    let target = target.canonical();
    search(rules, board, target.placement.piece, |reached| reached == target)
}

/// Every move that keys can make, by orientation, column, row and spin.
pub(super) fn keyed_moves(rules: &Rules, board: &Board, piece: Piece) -> Vec<Move> {
    let mut moves = Vec::new();
    search(rules, board, piece, |reached| {
        moves.push(reached);
        false
    });
    moves.sort_unstable();
    moves.dedup();
    moves
}
