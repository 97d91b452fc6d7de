//! Line charts and heat maps.

use yew::prelude::*;

use super::controls::button;
use super::{el, element, txt, when};
use crate::formats::text::{brief, grouped};
use crate::lab::{Figure, Point, Series};
use crate::legacy::session::app::App;
use crate::legacy::ui::{browser, shell};

const HEIGHT: f64 = 250.0;
/// The room around the plot: left, right, top and bottom.
const MARGINS: [f64; 4] = [58.0, 16.0, 10.0, 40.0];
const SERIES: [&str; 6] = ["s0", "s1", "s2", "s3", "s4", "s5"];

/// What a click on a point does with its row, and the row that is chosen.
pub(crate) type Picking = Option<(fn(&mut App, usize), Option<usize>)>;

/// A figure at most `widest` pixels wide.
pub(crate) fn figure(figure: &Figure, widest: f64, picking: Picking) -> Html {
    match figure {
        Figure::None => Html::default(),
        Figure::Lines { axes, series } => lines(axes, series, (browser::width() - 64.0).clamp(260.0, widest), picking),
        Figure::Heat { axes, ticks, values } => heat(axes, ticks, values, picking),
    }
}

/// A number in a few characters: `12.5k`.
pub(crate) fn compact(value: f64) -> String {
    let (unit, suffix) = [(1e12, "T"), (1e9, "B"), (1e6, "M"), (1e3, "k")]
        .into_iter()
        .find(|(unit, _)| value.abs() >= *unit)
        .unwrap_or((1.0, ""));
    format!("{}{suffix}", grouped(value / unit, 2).trim_end_matches('0').trim_end_matches('.'))
}

/// An axis with round ticks.
struct Scale {
    low: f64,
    high: f64,
    step: f64,
    pixels: (f64, f64),
}

impl Scale {
    fn new(values: impl Iterator<Item = f64>, pixels: (f64, f64)) -> Self {
        let (low, high) = values.fold((0.0_f64, 0.0_f64), |(low, high), value| (low.min(value), high.max(value)));
        let span = if high > low { high - low } else { 10.0 };
        let rough = span / ((pixels.1 - pixels.0).abs() / 70.0).clamp(3.0, 8.0);
        let power = libm::pow(10.0, libm::log10(rough).floor());
        let step = power * [1.0, 2.0, 2.5, 5.0].into_iter().find(|factor| power * factor >= rough).unwrap_or(10.0);
        Self { low: (low / step).floor() * step, high: ((low + span) / step).ceil() * step, step, pixels }
    }

    fn at(&self, value: f64) -> f64 {
        (10.0 * (self.pixels.0 + (self.pixels.1 - self.pixels.0) * (value - self.low) / (self.high - self.low))).round()
            / 10.0
    }

    fn ticks(&self) -> impl Iterator<Item = f64> {
        (0..=((self.high - self.low) / self.step).round() as u32).map(|index| self.low + f64::from(index) * self.step)
    }
}

fn path(class: &'static str, data: String) -> Html {
    element("path", class, &[("d", &data)], Vec::new())
}

fn label(class: &'static str, place: String, text: &str) -> Html {
    element("text", class, &[("transform", &place)], vec![text.into()])
}

fn lines(axes: &[String; 2], series: &[Series], width: f64, picking: Picking) -> Html {
    let points = || series.iter().flat_map(|series| &series.points);
    let [left, right, top, bottom] = [MARGINS[0], width - MARGINS[1], MARGINS[2], HEIGHT - MARGINS[3]];
    let x = Scale::new(points().map(|point| point.x), (left, right));
    // A wide early interval must not flatten the curve.
    let y = Scale::new(
        points().map(|point| point.interval.map_or(point.y, |[_, high]| high.min(2.0 * point.y))),
        (bottom, top),
    );
    let mut marks = vec![
        path("grid", y.ticks().map(|tick| format!("M{left} {}H{right}", y.at(tick))).collect()),
        el(
            "g",
            "",
            y.ticks()
                .map(|tick| label("end", format!("translate({} {})", left - 8.0, y.at(tick) + 4.0), &compact(tick))),
        ),
        el(
            "g",
            "",
            x.ticks().map(|tick| label("", format!("translate({} {})", x.at(tick), bottom + 16.0), &compact(tick))),
        ),
        label("", format!("translate({} {})", (left + right) / 2.0, HEIGHT - 4.0), &axes[0]),
        label("", format!("translate(12 {})rotate(-90)", (top + bottom) / 2.0), &axes[1]),
    ];
    for (series, class) in series.iter().zip(SERIES.into_iter().cycle()) {
        let curve = series
            .points
            .iter()
            .enumerate()
            .map(|(i, point)| format!("{}{} {}", if i == 0 { 'M' } else { 'L' }, x.at(point.x), y.at(point.y)));
        let bars = series.points.iter().filter_map(|point| {
            point.interval.map(|[low, high]| format!("M{} {}V{}", x.at(point.x), y.at(low), y.at(high).max(top)))
        });
        let dot = |point: &Point| {
            let ((pick, chosen), row) = picking.zip(point.row)?;
            let (onclick, radius) =
                (move |_| shell::update(&mut |app| pick(app, row)), if chosen == Some(row) { "8" } else { "5" });
            Some(
                html! { <circle cx={x.at(point.x).to_string()} cy={y.at(point.y).to_string()} r={radius} {onclick} /> },
            )
        };
        marks.push(el(
            "g",
            class,
            [
                path("bars", bars.collect()),
                path("curve", curve.collect()),
                el("g", "", series.points.iter().filter_map(dot)),
            ],
        ));
    }
    let (view, name) = (format!("0 0 {width} {HEIGHT}"), format!("Chart of {} by {}", axes[1], axes[0]));
    let legend = series.iter().zip(SERIES.into_iter().cycle()).map(|(series, class)| txt("li", class, &series.name));
    el(
        "figure",
        "chart",
        [
            element("svg", "", &[("viewBox", &view), ("role", "img"), ("aria-label", &name)], marks),
            el("ul", "legend", legend),
        ],
    )
}

fn heat(axes: &[String; 2], ticks: &[Vec<String>; 2], values: &[Option<f64>], picking: Picking) -> Html {
    let (low, high) =
        values.iter().flatten().fold((f64::MAX, 0.0_f64), |(low, high), &value| (low.min(value), high.max(value)));
    let cell = |row: usize| {
        let (Some(value), Some((pick, chosen))) = (values[row], picking) else { return el("td", "", []) };
        let shade = format!("--heat:{:.0}%", 100.0 * (value - low) / (high - low).max(1e-9));
        let choose =
            button(&brief(value), "Choose this setting.").pressed(chosen == Some(row)).does(move |app| pick(app, row));
        element("td", "", &[("style", &shade)], vec![choose])
    };
    let line = |y: usize| {
        el(
            "tr",
            "",
            [when(!axes[1].is_empty(), || txt("th", "", &ticks[1][y]))]
                .into_iter()
                .chain((0..ticks[0].len()).map(|x| cell(x * ticks[1].len() + y))),
        )
    };
    let head = el(
        "tr",
        "",
        [when(!axes[1].is_empty(), || el("td", "", []))]
            .into_iter()
            .chain(ticks[0].iter().map(|tick| txt("th", "", tick))),
    );
    let down = if axes[1].is_empty() { String::new() } else { format!(", {} down", axes[1]) };
    let caption = txt("p", "muted", format!("Mean lines: {} across{down}. Stronger colour is more.", axes[0]));
    let table = el("table", "heat", [el("thead", "", [head]), el("tbody", "", (0..ticks[1].len()).map(line))]);
    el("div", "", [caption, el("div", "scroll", [table])])
}
