//! The coloured shape by which a seat or a series is known. The shape does the colour's work for those who cannot
//! tell the colours apart.

use yew::prelude::*;

/// Outlines around the origin, each with a colour of the same number in `www/base.css`.
const SHAPES: [&str; 7] = [
    "M-5 0a5 5 0 1 0 10 0a5 5 0 1 0-10 0",
    "M-4.5-4.5h9v9h-9z",
    "M0-5.5L5.8 4.8H-5.8z",
    "M0-6L6 0L0 6L-6 0z",
    "M-2-5.5h4v3.5h3.5v4h-3.5v3.5h-4v-3.5h-3.5v-4h3.5z",
    "M0 5.5L5.8-4.8H-5.8z",
    "M0-6L1.8-2.1L6-1.7L2.8 1.2L3.7 5.4L0 3.3L-3.7 5.4L-2.8 1.2L-6-1.7L-1.8-2.1z",
];

pub(super) fn shape(colour: usize) -> &'static str {
    SHAPES[colour % SHAPES.len()]
}

/// The class that sets `--seat` to a colour.
pub(in crate::ui) fn colour_class(colour: usize) -> String {
    format!("colour-{}", colour % SHAPES.len())
}

#[derive(PartialEq, Properties)]
pub(in crate::ui) struct MarkerProps {
    pub colour: usize,
}

#[component]
pub(in crate::ui) fn Marker(props: &MarkerProps) -> Html {
    html! {
        <svg class={classes!("marker", colour_class(props.colour))} viewBox="-6 -6 12 12" aria-hidden="true">
            <path d={shape(props.colour)} />
        </svg>
    }
}
