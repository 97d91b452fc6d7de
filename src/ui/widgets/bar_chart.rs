//! A bar for each of a run of numbered things, one of which is chosen by a click or by the slider beneath.

use web_sys::Element;
use yew::prelude::*;

use super::scale::{Scale, translate};
use super::size::use_size;
use super::slider::{Limits, Range};

/// The room around the plot, in pixels.
const LEFT: f64 = 52.0;
const RIGHT: f64 = 10.0;
const TOP: f64 = 8.0;
const BOTTOM: f64 = 20.0;
/// A bar of nothing is still seen to be there.
const MIN_HEIGHT: f64 = 1.5;
const PIXELS_A_LABEL: f64 = 60.0;

#[derive(Clone, PartialEq)]
pub(in crate::ui) struct Bar {
    /// What the axis calls it.
    pub number: usize,
    /// None while it is not known.
    pub value: Option<f64>,
    pub class: Classes,
}

#[derive(PartialEq, Properties)]
pub(in crate::ui) struct BarChartProps {
    /// What runs across, which also names the slider, and what runs up.
    pub axes: [String; 2],
    /// At least one.
    pub bars: Vec<Bar>,
    /// The axis reaches at least this high.
    pub least_top: f64,
    /// These two count the bars from 0.
    pub chosen: usize,
    pub onchoose: Callback<usize>,
    /// The chosen bar in words.
    pub reading: AttrValue,
}

#[component]
pub(in crate::ui) fn BarChart(props: &BarChartProps) -> Html {
    let node = use_node_ref();
    let (width, height) = use_size(&node);
    let (right, bottom) = (width - RIGHT, height - BOTTOM);
    let count = props.bars.len();
    let slot = (right - LEFT) / count as f64;
    let left_of = |index: usize| LEFT + slot * index as f64;
    let scale = Scale::new(props.bars.iter().filter_map(|bar| bar.value).chain([props.least_top]), bottom, TOP);
    let rect = |class: Classes, left: f64, width: f64, top: f64| {
        let [x, y, width, height] = [left, top, width, bottom - top].map(|length| format!("{length:.2}"));
        html! { <rect {class} {x} {y} {width} {height} /> }
    };
    let draw = |(index, bar): (usize, &Bar)| {
        let top = scale.at(bar.value?).min(bottom - MIN_HEIGHT);
        Some(rect(bar.class.clone(), left_of(index) + 0.1 * slot, (0.8 * slot).max(1.0), top))
    };
    let every =
        [1, 2, 5, 10, 20, 50, 100].into_iter().find(|&bars| bars as f64 * slot >= PIXELS_A_LABEL).unwrap_or(200);
    let labelled = props.bars.iter().enumerate().filter(|(_, bar)| bar.number.is_multiple_of(every));
    let onclick = {
        let (node, onchoose) = (node.clone(), props.onchoose.clone());
        move |event: MouseEvent| {
            if let Some(area) = node.cast::<Element>() {
                let x = f64::from(event.client_x()) - area.get_bounding_client_rect().left();
                onchoose.emit((((x - LEFT) / slot) as usize).min(count - 1));
            }
        }
    };
    let [across, up] = &props.axes;
    html! {
        <figure class="chart bar-chart" style={format!("--before:{:.1}px;--after:{:.1}px", LEFT + slot / 2.0, RIGHT + slot / 2.0)}>
            <div class="chart-plot" ref={node} {onclick}>
                <svg viewBox={format!("0 0 {width} {height}")} role="img" aria-label={format!("Chart of {up} by {}", across.to_lowercase())}>
                    { rect("chosen".into(), left_of(props.chosen) - 1.0, slot + 2.0, TOP) }
                    { scale.draw_upright(up, LEFT, right) }
                    for (index, bar) in labelled {
                        <text transform={translate(left_of(index) + slot / 2.0, bottom + 15.0)}>{ bar.number }</text>
                    }
                    <g>{ for props.bars.iter().enumerate().filter_map(draw) }</g>
                </svg>
            </div>
            <div class="bar-chart-slider">
                <small aria-hidden="true">{ across }</small>
                <Range
                    label={across.clone()}
                    help="Choose a bar. The arrow keys go from one to the next."
                    limits={Limits::whole(0, count as u64 - 1)}
                    value={props.chosen as f64}
                    reading={&props.reading}
                    oninput={props.onchoose.reform(|index: f64| index as usize)}
                />
            </div>
        </figure>
    }
}
