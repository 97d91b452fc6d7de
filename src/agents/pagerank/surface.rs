//! Surfaces of the left nine columns: their ids, and where each lies in a table.
//!
//! The nine heights sum, modulo 9, to a function of their differences: the surface's class. Every piece adds 4 to it.
//! A table is stored by class, then by the left four digits, then by the right four digits that fit those two.

use std::ops::Range;

use serde::{Deserialize, Serialize};

pub(super) const COLUMNS: usize = 9;
pub(super) const CLASSES: usize = 9;
pub(crate) type Heights = [u8; COLUMNS];

/// Eight height differences, each plus the range.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Surface(pub(super) [u8; 8]);

impl Surface {
    /// The surface of a stack, if no difference is out of range.
    #[inline]
    pub fn of(heights: &Heights, range: u8) -> Option<Self> {
        let digits: [u8; 8] = std::array::from_fn(|i| heights[i + 1].wrapping_add(range).wrapping_sub(heights[i]));
        digits.iter().all(|&digit| digit <= 2 * range).then_some(Self(digits))
    }

    /// The lowest stack with this surface.
    pub fn heights(self, range: u8) -> Heights {
        let mut heights = [32; COLUMNS];
        for (x, digit) in self.0.into_iter().enumerate() {
            heights[x + 1] = heights[x] + digit - range;
        }
        let floor = heights.into_iter().min().unwrap_or(0);
        heights.map(|height| height - floor)
    }

    pub fn digits(&self) -> &[u8] {
        &self.0
    }

    /// The digits, such as `45244345`.
    pub fn id(self) -> String {
        self.0.iter().map(|&digit| char::from(b'0' + digit)).collect()
    }
}

pub(super) struct TableLayout {
    pub range: u8,
    /// How many values four digits can take.
    pub halves: usize,
    /// The room in a block: the surfaces of one class with one left half.
    pub stride: usize,
    pub left_class: Vec<u8>,
    /// Each right half's share of the class, and its place in a block.
    pub right: Vec<(u8, u16)>,
    /// The right halves with each share of the class, in block order.
    pub groups: [Vec<u16>; CLASSES],
}

impl TableLayout {
    pub fn new(range: u8) -> Self {
        let halves = (2 * usize::from(range) + 1).pow(4);
        let mut layout =
            Self { range, halves, stride: 0, left_class: Vec::new(), right: Vec::new(), groups: Default::default() };
        for half in 0..halves {
            // A difference lifts every column to its right: 8 of them for the first, 1 for the last.
            let class = |lifted: [i32; 4]| {
                let rises = layout.digits(half).map(|digit| i32::from(digit) - i32::from(range));
                rises.iter().zip(lifted).map(|(rise, columns)| rise * columns).sum::<i32>().rem_euclid(9) as u8
            };
            let (left, right) = (class([8, 7, 6, 5]), class([4, 3, 2, 1]));
            let group = &mut layout.groups[usize::from(right)];
            layout.left_class.push(left);
            layout.right.push((right, group.len() as u16));
            group.push(half as u16);
        }
        layout.stride = layout.groups.iter().map(Vec::len).max().unwrap_or(0);
        layout
    }

    pub fn digits(&self, half: usize) -> [u8; 4] {
        let base = 2 * usize::from(self.range) + 1;
        [3, 2, 1, 0].map(|place| (half / base.pow(place) % base) as u8)
    }

    #[inline]
    pub fn half(&self, digits: &[u8]) -> usize {
        digits.iter().fold(0, |half, &digit| half * (2 * usize::from(self.range) + 1) + usize::from(digit))
    }

    pub fn class_size(&self) -> usize {
        self.halves * self.stride
    }

    /// Which group of right halves fills the block of this class and left half.
    pub fn group(&self, class: usize, left: usize) -> usize {
        (class + CLASSES - usize::from(self.left_class[left])) % CLASSES
    }

    /// The places within a class of the surfaces with this left half.
    pub fn block(&self, class: usize, left: usize) -> Range<usize> {
        let first = left * self.stride;
        first..first + self.groups[self.group(class, left)].len()
    }

    /// A surface's class, and its place within the class.
    #[inline]
    pub fn locate(&self, surface: Surface) -> (usize, usize) {
        let left = self.half(&surface.0[..4]);
        let (share, place) = self.right[self.half(&surface.0[4..])];
        (usize::from(self.left_class[left] + share) % CLASSES, left * self.stride + usize::from(place))
    }

    pub fn surface(&self, class: usize, place: usize) -> Surface {
        let left = place / self.stride;
        let halves =
            [left, self.groups[self.group(class, left)][place % self.stride].into()].map(|half| self.digits(half));
        Surface(std::array::from_fn(|i| halves[i / 4][i % 4]))
    }
}
