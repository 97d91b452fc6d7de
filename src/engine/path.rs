//! The plain search over key presses: slow, obviously right, and able to say which keys to press.

use super::{Active, Board, Key, Move, Piece, ROWS, RuleSet, Rules, WIDTH};

struct Visit {
    active: Active,
    parent: usize,
    /// Under a move budget, a piece that cannot fall after a press has locked.
    locked: bool,
}

/// Visits every state that keys reach, fewest presses first, until `found` accepts its hard drop.
/// Returns the states on the way to that one.
fn search(rules: &Rules, board: &Board, piece: Piece, mut found: impl FnMut(Move) -> bool) -> Option<Vec<Active>> {
    const KEYS: [Key; 6] = [Key::Clockwise, Key::Anticlockwise, Key::HalfTurn, Key::Left, Key::Right, Key::Down];
    let keys = if rules.set == RuleSet::Guideline { &KEYS[..] } else { &KEYS[..5] };
    let mut seen = [[[0_u8; ROWS]; WIDTH]; 4];
    let mut visits = vec![Visit { active: Active::enter(rules, board, piece)?, parent: 0, locked: false }];
    let mut next = 0;
    while let Some(&Visit { active, locked, .. }) = visits.get(next) {
        if found(active.dropped(rules, board).canonical()) {
            let back = std::iter::successors(Some(next), |&at| (at > 0).then(|| visits[at].parent));
            let mut path: Vec<Active> = back.map(|at| visits[at].active).collect();
            path.reverse();
            return Some(path);
        }
        for &key in keys.iter().filter(|_| !locked) {
            let Some(mut active) = active.press(rules, board, key) else { continue };
            let mut locked = false;
            if rules.budget && key != Key::Down {
                let fallen = active.press(rules, board, Key::Down);
                locked = fallen.is_none();
                active = fallen.unwrap_or(active);
            }
            let at = active.placement;
            let states = &mut seen[at.orientation as usize][at.x as usize][at.y as usize];
            let state = 1 << (active.spin as u8 * 2 + u8::from(locked));
            if *states & state == 0 {
                *states |= state;
                visits.push(Visit { active, parent: next, locked });
            }
        }
        next += 1;
    }
    None
}

/// The states of the piece from its spawn to where a hard drop makes `target`, one key press apart.
pub(crate) fn key_path(rules: &Rules, board: &Board, target: Move) -> Option<Vec<Active>> {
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
