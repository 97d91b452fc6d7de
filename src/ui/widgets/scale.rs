//! An axis of a chart, with round ticks.

use yew::prelude::*;

use crate::session::wording::compact;

const PIXELS_A_TICK: f64 = 56.0;

pub(super) struct Scale {
    low: f64,
    high: f64,
    step: f64,
    /// Where the lowest and the highest value are drawn.
    from: f64,
    to: f64,
}

impl Scale {
    /// An axis that holds these values and zero.
    pub fn new(values: impl Iterator<Item = f64>, from: f64, to: f64) -> Self {
        let (mut low, mut high) = (0.0_f64, 0.0_f64);
        for value in values {
            low = low.min(value);
            high = high.max(value);
        }
        let span = if high > low { high - low } else { 10.0 };
        let step = round_step(span / ((to - from).abs() / PIXELS_A_TICK).clamp(3.0, 8.0));
        Self { low: (low / step).floor() * step, high: ((low + span) / step).ceil() * step, step, from, to }
    }

    /// The pixel of a value, to a tenth.
    pub fn at(&self, value: f64) -> f64 {
        let share = ((value - self.low) / (self.high - self.low)).clamp(0.0, 1.0);
        (10.0 * (self.from + (self.to - self.from) * share)).round() / 10.0
    }

    /// As the axis that runs up a plot between `left` and `right`: its grid, its ticks and its name.
    pub fn draw_upright(&self, name: &str, left: f64, right: f64) -> Html {
        let grid: String = self.ticks().map(|tick| format!("M{left} {}H{right}", self.at(tick))).collect();
        html! {
            <>
                <path class="grid" d={grid} />
                for tick in self.ticks() {
                    <text class="end" transform={translate(left - 7.0, self.at(tick) + 4.0)}>{ compact(tick) }</text>
                }
                <text transform={translate(10.0, (self.from + self.to) / 2.0) + "rotate(-90)"}>{ name }</text>
            </>
        }
    }

    pub fn ticks(&self) -> impl Iterator<Item = f64> {
        let steps = ((self.high - self.low) / self.step).round() as u32;
        (0..=steps).map(|index| self.low + f64::from(index) * self.step)
    }
}

/// The least of 1, 2, 5 and 10 times a power of ten that is at least `rough`.
fn round_step(rough: f64) -> f64 {
    let power = libm::pow(10.0, libm::log10(rough).floor());
    power * [1.0, 2.0, 5.0].into_iter().find(|factor| power * factor >= rough).unwrap_or(10.0)
}

pub(super) fn translate(x: f64, y: f64) -> String {
    format!("translate({x} {y})")
}
