//! A position with the worth that a search found for it.

use fearless_simd::{Level, dispatch};

use crate::agents::planner::inputs::{Facts, Inputs};
use crate::agents::planner::state::{Outlook, SearchState, piece_bits};
use crate::engine::{Aim, Piece, Random, Rules, WIDTH};

pub(super) struct Lesson {
    pub state: SearchState,
    pub next_pieces: [Piece; 2],
    /// What the bag held before them.
    pub bag: u8,
    pub worth: f32,
}

impl Lesson {
    /// The position in one of the forms in which a search may meet it: mirrored or not, with more or less known of the
    /// next pieces, and with some of its garbage unseen.
    pub fn varied_inputs(&self, aim: Aim, random: &mut Random) -> Vec<usize> {
        let mut state = self.state;
        let [mut next, mut after] = self.next_pieces;
        let mut bag = self.bag;
        if random.below(2) == 0 {
            state.board = state.board.mirrored();
            state.reserve = state.reserve.map(Piece::mirrored);
            next = next.mirrored();
            after = after.mirrored();
            let in_bag = Piece::ALL.into_iter().filter(|&piece| bag >> piece as u8 & 1 == 1);
            bag = in_bag.map(|piece| piece_bits(&[piece.mirrored()])).sum();
        }
        let hides_garbage = if aim == Aim::Dig { random.below(4) > 0 } else { random.below(5) == 0 };
        if hides_garbage {
            state.unseen = random.below(1 + garbage_rows(&state, aim)) as u32;
            state.board = state.board.lowered(state.unseen);
        }
        let outlook = match random.below(4) {
            0 => Outlook::Known(next, Some(after)),
            1 => Outlook::Known(next, None),
            _ => Outlook::Bag(bag),
        };

        let mut facts = Facts(Vec::with_capacity(100));
        facts.add_outlook(outlook);
        dispatch!(Level::new(), simd => facts.add_state(simd, &state, aim, Rules::GUIDELINE.height));
        facts.0
    }
}

impl Inputs for Vec<usize> {
    #[inline(always)]
    fn turn_on(&mut self, input: usize) {
        self.push(input);
    }
}

/// How many of the lowest rows are garbage, or look like it.
fn garbage_rows(state: &SearchState, aim: Aim) -> usize {
    if aim == Aim::Dig {
        return state.dig.standing as usize;
    }
    let filled = |y: i8| (0..WIDTH as i8).filter(|&x| state.board.is_filled(x, y)).count();
    (0..Rules::GUIDELINE.height as i8).take_while(|&y| filled(y) == WIDTH - 1).count()
}
