//! The seven sub-states of a board, and the skyscraper rule.

use super::brain::{BrainKind, SPAN, WINDOWS};
use crate::agents::{Insight, Mark, Tone};
use crate::engine::{Board, Placement, WIDTH};

pub(super) struct Windows {
    pub heights: [u8; WIDTH],
    pub volume: f32,
    pub bumpiness: f32,
    pub contours: [usize; WINDOWS],
    /// The height of each window's lowest column.
    pub floors: [u8; WINDOWS],
    culled: [bool; WINDOWS],
}

/// The sum of the heights.
#[inline]
pub(super) fn volume(heights: &[u8; WIDTH]) -> f32 {
    heights.iter().map(|&height| u16::from(height)).sum::<u16>().into()
}

/// The sum of the differences between neighbouring heights.
#[inline]
pub(super) fn bumpiness(heights: &[u8; WIDTH]) -> f32 {
    heights.windows(2).map(|pair| u16::from(pair[0].abs_diff(pair[1]))).sum::<u16>().into()
}

impl Windows {
    /// Culls each window whose floor is `cull` or more above the lowest; 0 culls none.
    pub fn new(board: &Board, kind: BrainKind, cull: u8) -> Self {
        let heights = board.heights();
        let floors: [u8; WINDOWS] =
            std::array::from_fn(|window| heights[window..][..SPAN].iter().copied().min().unwrap_or(0));
        let lowest = floors.into_iter().min().unwrap_or(0);
        let contours = kind.contours_of(&heights);
        let culled = floors.map(|floor| cull > 0 && floor >= lowest + cull);
        Self { heights, volume: volume(&heights), bumpiness: bumpiness(&heights), contours, floors, culled }
    }

    #[inline]
    pub fn mean_height(&self) -> f32 {
        self.volume / WIDTH as f32
    }

    #[inline]
    pub fn is_culled(&self, window: usize) -> bool {
        self.culled[window]
    }

    /// The windows that hold a placement whole and are not culled.
    #[inline]
    pub fn around(&self, placement: Placement) -> impl Iterator<Item = usize> {
        let left = placement.left() as usize;
        ((left + placement.shape().width).saturating_sub(SPAN)..WINDOWS.min(left + 1))
            .filter(|&window| !self.culled[window])
    }

    /// Draws the windows as thin bars above the stack, and outlines the chosen one.
    pub fn insight(&self, chosen: usize, explored: bool) -> Insight {
        let mut insight = Insight::default();
        let top = |columns: &[u8]| f32::from(columns.iter().copied().max().unwrap_or(0));
        let above = (top(&self.heights) + 3.5).min(15.0);
        let picked = if explored { Tone::Warning } else { Tone::Good };
        for window in 0..WINDOWS {
            let tone = if window == chosen {
                picked
            } else if self.culled[window] {
                Tone::Bad
            } else {
                Tone::Muted
            };
            let (left, bottom) = (window as f32 + 0.1, above + 0.5 * (window % SPAN) as f32);
            insight.marks.push(Mark::Area { left, bottom, width: SPAN as f32 - 0.2, height: 0.25, tone });
        }
        let (columns, floor) = (&self.heights[chosen..][..SPAN], f32::from(self.floors[chosen]));
        insight.marks.push(Mark::Area {
            left: chosen as f32,
            bottom: floor,
            width: SPAN as f32,
            height: top(columns) - floor + 3.0,
            tone: picked,
        });
        let rises: Vec<String> = columns.windows(2).map(|pair| (pair[1] as i8 - pair[0] as i8).to_string()).collect();
        insight.fact("Window", (chosen + 1).to_string());
        insight.fact("Contour", rises.join(", "));
        insight.fact("Culled", self.culled.iter().filter(|&&culled| culled).count().to_string());
        insight.fact("Move", if explored { "explores" } else { "exploits" });
        insight
    }
}
