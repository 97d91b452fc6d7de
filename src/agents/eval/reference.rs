//! The features counted cell by cell, as their definitions read. Tests and `stacklab bench` hold the kernel to it.

use super::{Feature as F, FeatureSet, Features};
use crate::engine::{Board, Piece, Placement, straight_drops};

/// The wanted features of one move, and perhaps others.
pub(crate) fn move_features(board: &Board, placement: Placement, rows: u8, wanted: FeatureSet) -> Features {
    let mut placed = *board;
    placed.place(placement);
    let is_full = |y: i8| (0..10).all(|x| placed.is_filled(x, y));
    let (after, lines) = board.after(placement);
    let own_cells = placement.cells().iter().filter(|&&(_, y)| is_full(y)).count();
    let mut features = board_features(&after, rows as i8, wanted);
    features[F::Landing as usize] = f32::from(placement.bottom()) + f32::from(placement.shape().height - 1) / 2.0;
    features[F::Lines as usize] = lines as f32;
    features[F::Eroded as usize] = lines as f32 * own_cells as f32;
    features
}

fn board_features(board: &Board, rows: i8, wanted: FeatureSet) -> Features {
    let filled = |x: i8, y: i8| board.is_filled(x, y);
    let heights: [i8; 10] = std::array::from_fn(|x| (0..40).rfind(|&y| filled(x as i8, y)).map_or(0, |y| y + 1));
    let top = heights.into_iter().max().unwrap_or(0);
    let height = |x: i8| heights.get(x as usize).copied().unwrap_or(rows);
    let columns = |value: &dyn Fn(i8) -> usize| (0..10).map(value).sum::<usize>();
    let cells = |value: &dyn Fn(i8, i8) -> usize| columns(&|x| (0..=top).map(|y| value(x, y)).sum());
    let rows_with =
        |from: i8, test: &dyn Fn(i8, i8) -> bool| (from..top).filter(|&y| (0..10).any(|x| test(x, y))).count();
    let rises = || heights.windows(2).map(|pair| pair[1] - pair[0]);
    let square = |value: i8| (value.max(0) as usize).pow(2);

    let is_hole = |x, y| !filled(x, y) && y < height(x);
    let is_cover = |x, y| filled(x, y) && (0..y).any(|below| !filled(x, below));
    let is_well = |x, y| !filled(x, y) && filled(x - 1, y) && filled(x + 1, y);
    let run = |x, y: i8| (0..=y).rev().take_while(|&y| !filled(x, y)).count();
    let starts_run = |x, y| is_well(x, y) && !(y + 1..=top).take_while(|&y| !filled(x, y)).any(|y| is_well(x, y));
    let rim = |x: i8| height(x - 1).min(height(x + 1));
    let is_ready = |x, y| y >= height(x) && (0..10).all(|other| other == x || filled(other, y));
    let is_roofed = |x, open, y| !filled(x, y + 1) && filled(x, y + 2) && height(open) <= y + 1;
    let is_slot =
        |x, y| (1..9).contains(&x) && is_ready(x, y) && (is_roofed(x - 1, x + 1, y) || is_roofed(x + 1, x - 1, y));
    let is_snug = |at: &Placement| at.cells().iter().all(|&(x, y)| y == height(x) || at.cells().contains(&(x, y - 1)));
    let kinds = |pieces: &[Piece], places| {
        pieces.iter().filter(|&&p| straight_drops(board, p).into_iter().filter(is_snug).count() >= places).count()
    };
    let osz = [Piece::O, Piece::S, Piece::Z];

    let mut features = [0.0; F::COUNT];
    let mut put = |feature: F, count: &dyn Fn() -> usize| {
        if wanted.has(feature) {
            features[feature as usize] = count() as f32;
        }
    };
    put(F::RowTransitions, &|| (0..rows).map(|y| (0..=10).filter(|&x| filled(x - 1, y) != filled(x, y)).count()).sum());
    put(F::ColumnTransitions, &|| cells(&|x, y| usize::from(filled(x, y - 1) != filled(x, y))));
    put(F::Holes, &|| cells(&|x, y| usize::from(is_hole(x, y))));
    put(F::Wells, &|| cells(&|x, y| if is_well(x, y) { run(x, y) } else { 0 }));
    put(F::WellRuns, &|| cells(&|x, y| if starts_run(x, y) { run(x, y) * (run(x, y) + 1) / 2 } else { 0 }));
    put(F::HoleDepth, &|| cells(&|x, y| usize::from(is_cover(x, y))));
    put(F::RowsWithHoles, &|| rows_with(0, &is_hole));
    put(F::CoveringRows, &|| rows_with(0, &is_cover));
    put(F::Diversity, &|| (-2..=2).filter(|&step| rises().any(|rise| rise == step)).count());
    put(F::Fits, &|| kinds(&Piece::ALL, 1));
    put(F::FitsOsz, &|| kinds(&osz, 1));
    put(F::SpareFits, &|| kinds(&osz, 2));
    put(F::Flats, &|| rises().filter(|&rise| rise == 0).count());
    put(F::Steps, &|| rises().filter(|rise| rise.abs() == 1).count());
    put(F::Cliffs, &|| rises().filter(|rise| rise.abs() >= 3).count());
    put(F::Bumpiness, &|| rises().map(|rise| usize::from(rise.unsigned_abs())).sum());
    put(F::WallSlope, &|| ((heights[1] - heights[0]).max(0) + (heights[8] - heights[9]).max(0)) as usize);
    put(F::WallHeight, &|| (heights[0] + heights[9]) as usize);
    put(F::Pits, &|| columns(&|x| usize::from(rim(x) - height(x) == 2)));
    put(F::DeepPits, &|| columns(&|x| usize::from(rim(x) - height(x) >= 3)));
    put(F::MaxHeight, &|| top as usize);
    put(F::HeightSquares, &|| columns(&|x| square(height(x))));
    put(F::Crowding, &|| columns(&|x| square(height(x) - (rows - 4))));
    put(F::HighHoles, &|| rows_with(rows - 6, &is_hole));
    put(F::ReadyRows, &|| rows_with(0, &is_ready).min(4));
    put(F::TSlots, &|| rows_with(0, &is_slot));
    let gaps = |y| (0..10).filter(|&x| !filled(x, y)).count();
    let top_hole = || (0..top).rfind(|&y| (0..10).any(|x| is_hole(x, y)));
    let is_low_step = |step, x: i8| height(x + 1) - height(x) == step && height(x).min(height(x + 1)) < rows - 5;
    put(F::NearRows, &|| (0..top).filter(|&y| gaps(y) == 2 && (0..10).all(|x| !is_hole(x, y))).count());
    put(F::CoverGaps, &|| (0..top).filter(|&y| (0..10).any(|x| is_cover(x, y))).map(gaps).sum());
    put(F::TopCover, &|| top_hole().map_or(0, |hole| rows_with(hole + 1, &|x, y| is_hole(x, hole) && filled(x, y))));
    put(F::TopHole, &|| top_hole().map_or(0, |hole| hole as usize + 1));
    put(F::LowFits, &|| (-1..=1).filter(|&step| (0..9).any(|x| is_low_step(step, x))).count());
    put(F::MinHeight, &|| heights.into_iter().min().unwrap_or(0) as usize);
    put(F::WallPits, &|| usize::from(heights[1] - heights[0] >= 2) + usize::from(heights[8] - heights[9] >= 2));
    put(F::CrevasseSquares, &|| columns(&|x| if rim(x) - height(x) >= 3 { square(rim(x)) } else { 0 }));
    put(F::CoverUpSquares, &|| cells(&|x, y| if is_cover(x, y) { square(y + 1) } else { 0 }));
    features
}
