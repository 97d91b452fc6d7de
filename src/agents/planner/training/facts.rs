//! The facts of one board, found plainly. Lessons use them, and a test holds the search's faster way to them.

use fearless_simd::Simd;

use crate::agents::planner::inputs::*;
use crate::agents::planner::state::{SPAWN_COLUMNS, SearchState};
use crate::engine::{Aim, Board, WIDTH};

impl<I: Inputs> Facts<I> {
    /// Adds the facts of a state on a board with so many visible rows.
    #[inline(always)]
    pub fn add_state(&mut self, simd: impl Simd, state: &SearchState, aim: Aim, visible_rows: u8) {
        let rows = rows_of(simd, &state.board);
        let mut heights = [0; WIDTH];
        for (x, height) in heights.iter_mut().enumerate() {
            *height = usize::from(state.board.height(x));
        }
        let top = usize::from(state.board.max_height());
        let base = match aim {
            Aim::Dig => state.seen_dig_rows() as usize,
            _ => rows.iter().take_while(|&&row| empty_cells(row) == 1).count(),
        };
        self.add_surface(&heights, base);
        let shafts = self.add_shafts(&state.board, &rows[..base], &heights);
        self.add_rows(&rows[base.min(top)..top], &shafts);
        if aim.rewards_big_clears() {
            self.add_slots(&rows[base.saturating_sub(1)..top + SKY]);
        }

        let unseen = (state.unseen + state.pending) as usize;
        let free_rows = usize::from(visible_rows).saturating_sub(unseen);
        let spawn_top = heights[SPAWN_COLUMNS].iter().fold(0, |top, &height| height.max(top));
        self.add(HEADROOM, [free_rows.saturating_sub(top)]);
        self.add(SPAWN_HEADROOM, [free_rows.saturating_sub(spawn_top)]);
        self.add(BASE_ROWS, [base]);
        self.add_counters(state);
    }

    #[inline(always)]
    fn add_surface(&mut self, heights: &[usize; WIDTH], base: usize) {
        for (x, &height) in heights.iter().enumerate() {
            let step_to = |neighbour: usize| (heights[neighbour] + 3).saturating_sub(height).min(6);
            let left = if x == 0 { WALL } else { step_to(x - 1) };
            let right = if x == WIDTH - 1 { WALL } else { step_to(x + 1) };
            self.add(COLUMN, [x, height.saturating_sub(base)]);
            self.add(NEIGHBOURS, [left, right]);
        }
    }

    /// Returns, for each shaft, the columns of it and of all those above it, as bits.
    #[inline(always)]
    fn add_shafts(&mut self, board: &Board, base: &[u16], heights: &[usize; WIDTH]) -> [u16; SHAFTS] {
        let mut columns = [0; SHAFTS];
        let mut previous = None;
        for (shaft, rows) in base.chunk_by(|a, b| a == b).rev().take(SHAFTS).enumerate() {
            let x = (rows[0].trailing_ones() as usize).min(WIDTH - 1);
            columns[shaft] = 1 << x;
            self.add(SHAFT_COLUMN, [shaft, x]);
            self.add(SHAFT_COVER, [shaft, (board.columns()[x] >> base.len()).count_ones() as usize]);
            self.add(SHAFT_DEPTH, [shaft, rows.len() - 1]);
            if let Some(previous) = previous.replace(x) {
                self.add(SHAFT_DISTANCE, [shaft, x.abs_diff(previous).saturating_sub(1)]);
            }
            if shaft < SHAFT_RIM.sizes[0] {
                let floor = heights[x].max(base.len());
                let rim = |neighbour: usize| match heights.get(neighbour) {
                    Some(&height) => (height.max(base.len()) + 2).saturating_sub(floor).min(5),
                    None => RIM_WALL,
                };
                let (left, right) = (rim(x.wrapping_sub(1)), rim(x + 1));
                self.add(SHAFT_RIM, [shaft, left.min(right), left.max(right)]);
            }
        }
        for shaft in 1..SHAFTS {
            columns[shaft] |= columns[shaft - 1];
        }
        columns
    }

    #[inline(always)]
    fn add_rows(&mut self, rows: &[u16], shafts: &[u16; SHAFTS]) {
        let mut empty_below = 0;
        for (y, &row) in rows.iter().enumerate() {
            let first_covered = shafts.iter().filter(|&&columns| row & columns == 0).count();
            let empty = !row & FULL_ROW;
            let runs = (empty & !(empty << 1)).count_ones() as usize;
            self.add(ROW_COVER, [first_covered, empty_cells(row)]);
            self.add(ROW_SHAPE, [y, runs.saturating_sub(1), usize::from(row & empty_below != 0)]);
            empty_below |= empty;
        }
        let mut filled_above = 0;
        for &row in rows.iter().rev() {
            let holes = !row & filled_above;
            filled_above |= row;
            if holes != 0 {
                let open = !filled_above & FULL_ROW;
                let open_holes = holes & (open << 1 | open >> 1);
                let closed = (holes ^ open_holes).count_ones() as usize;
                self.add(ROW_HOLES, [closed, open_holes.count_ones() as usize, empty_cells(row) - 1]);
            }
        }
    }

    /// In the drawings, `T` is where the piece ends up, `R` the roof and `?` anything. Each has a mirror image.
    ///
    /// ```text
    ///            R..
    ///            ...
    /// R..        TX?
    /// TTT        TT?
    /// XTX        TX?
    /// ```
    #[inline(always)]
    fn add_slots(&mut self, rows: &[u16]) {
        for window in rows.windows(SKY + 1) {
            let [r0, r1, r2, r3, r4] = [window[0], window[1], window[2], window[3], window[4]];
            let notches = !r0 & r0 << 1 & r0 >> 1 & !(r1 | r1 << 1 | r1 >> 1) & !(r2 | r3 | r4) & !(r2 << 1 & r2 >> 1);
            if notches != 0 {
                let has_roof = notches & (r2 << 1 | r2 >> 1) != 0;
                self.add(T_SLOT, [usize::from(has_roof), empty_cells(r0) - 1, empty_cells(r1).saturating_sub(3)]);
            }
            let upright = !(r0 | r1 | r2 | r3) & FULL_ROW;
            let nub = r0 & !r1 & r2 & !r3 & !r4;
            let triples = upright & (nub << 1 | nub >> 1);
            if triples != 0 {
                let empty = empty_cells(r0) + empty_cells(r1) + empty_cells(r2);
                self.add(TRIPLE_SLOT, [usize::from(triples & r4 != 0), empty - 4]);
            }
        }
    }
}

#[inline(always)]
fn empty_cells(row: u16) -> usize {
    WIDTH - row.count_ones() as usize
}
