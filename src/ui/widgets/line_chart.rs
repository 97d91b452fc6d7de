//! A line chart that fills its box.

use yew::prelude::*;

use super::marker::{Marker, colour_class, shape};
use super::scale::{Scale, translate};
use super::size::use_size;
use crate::lab::{Point, Series};
use crate::session::wording::compact;

/// The room around the plot, in pixels.
const LEFT: f64 = 52.0;
const RIGHT: f64 = 14.0;
const TOP: f64 = 8.0;
const BOTTOM: f64 = 34.0;

#[derive(Clone, PartialEq)]
pub(in crate::ui) struct ChartLine {
    pub series: Series,
    pub colour: usize,
    /// It shows what might have been.
    pub is_faint: bool,
}

impl ChartLine {
    /// Series in the colours' own order.
    pub fn list(series: &[Series]) -> Vec<Self> {
        series
            .iter()
            .enumerate()
            .map(|(colour, series)| Self { series: series.clone(), colour, is_faint: false })
            .collect()
    }
}

#[derive(PartialEq, Properties)]
pub(in crate::ui) struct LineChartProps {
    /// What runs across, and what runs up.
    pub axes: [String; 2],
    pub lines: Vec<ChartLine>,
    /// The axis across runs at least this far, for lines that are still growing.
    #[prop_or_default]
    pub across_to: f64,
    /// Takes the row that a point stands for. Without it, points cannot be chosen.
    #[prop_or_default]
    pub onchoose: Option<Callback<usize>>,
    #[prop_or_default]
    pub chosen: Option<usize>,
}

struct Plot {
    x: Scale,
    y: Scale,
}

#[component]
pub(in crate::ui) fn LineChart(props: &LineChartProps) -> Html {
    let node = use_node_ref();
    let (width, height) = use_size(&node);
    let (right, bottom) = (width - RIGHT, height - BOTTOM);
    let points = || props.lines.iter().flat_map(|line| &line.series.points);
    // A wide early interval must not flatten the curve.
    let reach = |point: &Point| point.interval.map_or(point.y, |[_, high]| high.min(2.0 * point.y));
    let plot = Plot {
        x: Scale::new(points().map(|point| point.x).chain([props.across_to]), LEFT, right),
        y: Scale::new(points().map(reach), bottom, TOP),
    };
    // Games and pieces are counted, so half of one gets no tick.
    let is_counted = points().all(|point| point.x.fract() == 0.0);
    let [across, up] = &props.axes;
    html! {
        <figure class="chart">
            <div class="chart-plot" ref={node}>
                <svg viewBox={format!("0 0 {width} {height}")} role="img" aria-label={format!("Chart of {up} by {across}")}>
                    { plot.y.draw_upright(up, LEFT, right) }
                    for tick in plot.x.ticks().filter(|tick| !is_counted || tick.fract() == 0.0) {
                        <text transform={translate(plot.x.at(tick), bottom + 15.0)}>{ compact(tick) }</text>
                    }
                    <text transform={translate((LEFT + right) / 2.0, height - 4.0)}>{ across }</text>
                    for line in &props.lines {
                        { draw_line(line, &plot, props) }
                    }
                </svg>
            </div>
            <ul class="chart-legend">
                for line in &props.lines {
                    <li class={classes!(colour_class(line.colour), line.is_faint.then_some("faint"))}>
                        if !line.is_faint {
                            <Marker colour={line.colour} />
                        }
                        { &line.series.name }
                    </li>
                }
            </ul>
        </figure>
    }
}

fn draw_line(line: &ChartLine, plot: &Plot, props: &LineChartProps) -> Html {
    let points = &line.series.points;
    let place = |point: &Point| format!("{} {}", plot.x.at(point.x), plot.y.at(point.y));
    let places: Vec<String> = points.iter().map(place).collect();
    let mut intervals = String::new();
    for point in points {
        if let Some([low, high]) = point.interval {
            intervals += &format!("M{} {}V{}", plot.x.at(point.x), plot.y.at(low), plot.y.at(high));
        }
    }
    let dot = |point: &Point| {
        let (onchoose, row) = props.onchoose.as_ref().zip(point.row)?;
        let radius = if props.chosen == Some(row) { "8" } else { "5" };
        let transform = format!("translate({})", place(point));
        Some(html! { <circle {transform} r={radius} onclick={onchoose.reform(move |_| row)} /> })
    };
    html! {
        <g class={classes!(colour_class(line.colour), line.is_faint.then_some("faint"))}>
            <path class="intervals" d={intervals} />
            if let Some(end) = places.last() {
                <path class="curve" d={format!("M{}", places.join("L"))} />
                if !line.is_faint {
                    <path class="tip" d={shape(line.colour)} transform={format!("translate({end})scale(.8)")} />
                }
            }
            { for points.iter().filter_map(dot) }
        </g>
    }
}
