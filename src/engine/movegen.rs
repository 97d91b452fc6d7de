//! Every placement that a piece can reach, found with bit operations.

use arrayvec::ArrayVec;

use super::{Active, Board, Move, Orientation, Piece, Placement, ROWS, RuleSet, Rules, Spin, WIDTH, path, srs};

/// Appends the moves that `piece` can make, by orientation, column, row and spin.
pub(crate) fn legal_moves(rules: &Rules, board: &Board, piece: Piece, moves: &mut Vec<Move>) {
    if only_drops(rules, board, piece) {
        moves.extend(straight_drops(board, piece).into_iter().map(Move::plain));
    } else if rules.set == RuleSet::Guideline && !rules.budget {
        flood(rules, board, piece, moves);
    } else {
        let heights = board.heights();
        let from_above = |at: Placement| at.cells().iter().all(|&(x, y)| y >= heights[x as usize] as i8);
        let keyed = path::keyed_moves(rules, board, piece).into_iter();
        moves.extend(keyed.filter(|mv| rules.set != RuleSet::Research || from_above(mv.placement)));
    }
}

/// Whether the legal moves are sure to be exactly the straight drops.
#[inline]
pub(crate) fn only_drops(rules: &Rules, board: &Board, piece: Piece) -> bool {
    !rules.budget
        && match rules.set {
            RuleSet::Research => true,
            RuleSet::Tetrix => board.max_height() <= rules.height - 4,
            RuleSet::Guideline => piece != Piece::T && board.max_height() <= rules.safe_height() && !board.has_holes(),
        }
}

/// Every distinct orientation in every column, dropped from above the stack.
pub(crate) fn straight_drops(board: &Board, piece: Piece) -> ArrayVec<Placement, 34> {
    let (heights, mut drops) = (board.heights(), ArrayVec::new());
    for &orientation in piece.orientations() {
        let shape = piece.shape(orientation);
        for left in 0..=WIDTH - shape.width {
            let rest =
                (0..shape.width).fold(0, |rest, i| rest.max(heights[left + i].saturating_sub(shape.underside(i))));
            drops.push(Placement::at_corner(piece, orientation, left as i8, rest as i8));
        }
    }
    drops
}

/// Wide enough that a kick or a cell offset from any column stays inside.
const MARGIN: usize = 3;
const COLUMNS: std::ops::Range<usize> = MARGIN..MARGIN + WIDTH;

/// A set of centre cells: bit y of entry x + `MARGIN`.
type Cells = [u64; WIDTH + 2 * MARGIN];
const NOWHERE: Cells = [0; WIDTH + 2 * MARGIN];

/// Moves each bit up by `dy` rows.
fn lift(bits: u64, dy: i8) -> u64 {
    bits.rotate_left(dy as u32)
}

fn beside(x: usize, dx: i8) -> usize {
    x.wrapping_add_signed(dx.into())
}

/// Floods all rows of a column at once. Rows from `ROWS` up count as filled, and as `lift` rotates they also
/// serve as the floor.
fn flood(rules: &Rules, board: &Board, piece: Piece, moves: &mut Vec<Move>) {
    let Some(Active { placement: entry, .. }) = Active::enter(rules, board, piece) else { return };
    let mut empty = NOWHERE;
    for (empty, column) in empty[COLUMNS].iter_mut().zip(board.columns()) {
        *empty = !column & ((1 << ROWS) - 1);
    }
    let free = Orientation::ALL.map(|orientation| {
        let mut free = NOWHERE;
        for x in COLUMNS {
            free[x] =
                piece.shape(orientation).cells.iter().fold(!0, |all, &(dx, dy)| all & lift(empty[beside(x, dx)], -dy));
        }
        free
    });

    let (mut reached, mut turned_from) = ([NOWHERE; 4], [NOWHERE; 4]);
    let (mut by_turn, mut by_last_kick) = ([NOWHERE; 4], [NOWHERE; 4]);
    reached[0][entry.x as usize + MARGIN] = 1 << entry.y;
    while let Some(o) = (0..4).find(|&o| reached[o] != turned_from[o]) {
        slide_and_fall(&mut reached[o], &free[o]);
        let fresh: Cells = std::array::from_fn(|x| reached[o][x] & !turned_from[o][x]);
        turned_from[o] = reached[o];
        for turns in [1, 3, 2].into_iter().take(2 + usize::from(rules.half_turn)) {
            let to = (o + turns) % 4;
            let mut untried = fresh;
            for (test, (dx, dy)) in srs::kicks(piece, Orientation::ALL[o], turns).into_iter().enumerate() {
                let arrivals = if test == srs::LAST_TEST && turns != 2 { &mut by_last_kick } else { &mut by_turn };
                for x in COLUMNS {
                    let landed = lift(untried[x], dy) & free[to][beside(x, dx)];
                    untried[x] &= !lift(landed, -dy);
                    arrivals[to][beside(x, dx)] |= landed;
                    reached[to][beside(x, dx)] |= landed;
                }
            }
        }
    }

    let first = moves.len();
    for (o, orientation) in Orientation::ALL.into_iter().enumerate() {
        for x in COLUMNS {
            let resting = reached[o][x] & !(free[o][x] << 1);
            let mut by_spin = [resting, 0, 0];
            if piece == Piece::T {
                let [a, b, c, d] = srs::corners(orientation).map(|(dx, dy)| !lift(empty[beside(x, dx)], -dy));
                let cornered = a & b & (c | d) | (a | b) & c & d;
                let spawned = u64::from(o == 0 && x == entry.x as usize + MARGIN) << entry.y;
                let slid = reached[o][x] >> 1 | reached[o][x - 1] | reached[o][x + 1] | spawned;
                let (turned, kicked) = (by_turn[o][x] & cornered, by_last_kick[o][x] & cornered);
                by_spin = [slid | !cornered, turned & !(a & b), turned & a & b | kicked].map(|rows| rows & resting);
            }
            for (mut rows, spin) in by_spin.into_iter().zip([Spin::None, Spin::Mini, Spin::Full]) {
                while rows != 0 {
                    let placement =
                        Placement { piece, orientation, x: (x - MARGIN) as i8, y: rows.trailing_zeros() as i8 };
                    moves.push(Move { placement: placement.canonical(), spin });
                    rows &= rows - 1;
                }
            }
        }
    }
    moves[first..].sort_unstable();
    moves.dedup();
}

/// Adds every cell that left, right and down reach.
fn slide_and_fall(reached: &mut Cells, free: &Cells) {
    loop {
        let before = *reached;
        for x in COLUMNS.chain(COLUMNS.rev()) {
            let mut rows = (reached[x] | reached[x - 1] | reached[x + 1]) & free[x];
            let mut open = free[x];
            for distance in [1, 2, 4, 8, 16, 32] {
                rows |= rows >> distance & open;
                open &= open >> distance;
            }
            reached[x] = rows;
        }
        if *reached == before {
            return;
        }
    }
}
