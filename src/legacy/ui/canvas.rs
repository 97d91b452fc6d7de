//! The component that owns a board's canvas, and the frame loop's list of them.

use std::cell::RefCell;

use wasm_bindgen::JsCast;
use web_sys::{CanvasRenderingContext2d, HtmlCanvasElement};
use yew::prelude::*;

use super::paint::{Style, paint};
use super::{browser, shell};
use crate::legacy::session::app::Feed;
use crate::legacy::session::scene::Scene;

struct Easel {
    feed: Feed,
    canvas: HtmlCanvasElement,
    context: CanvasRenderingContext2d,
    painted: Option<(Scene, Style, [u32; 2])>,
}

thread_local! {
    static EASELS: RefCell<Vec<Easel>> = RefCell::default();
}

#[derive(PartialEq, Properties)]
pub(super) struct BoardProps {
    pub feed: Feed,
    pub label: AttrValue,
}

/// A canvas that fills its parent and shows a feed.
#[component]
pub(super) fn BoardCanvas(props: &BoardProps) -> Html {
    let node = use_node_ref();
    let mounted = node.clone();
    use_effect_with(props.feed, move |&feed| {
        let canvas = mounted.cast::<HtmlCanvasElement>();
        let easel = canvas.clone().and_then(|canvas| {
            Some(Easel { feed, context: canvas.get_context("2d").ok()??.unchecked_into(), canvas, painted: None })
        });
        EASELS.with_borrow_mut(|easels| easels.extend(easel));
        move || EASELS.with_borrow_mut(|easels| easels.retain(|easel| Some(&easel.canvas) != canvas.as_ref()))
    });
    html! { <canvas ref={node} role="img" aria-label={props.label.clone()} /> }
}

/// Paints each canvas whose scene, style or size has changed.
pub(super) fn paint_all() {
    let (ratio, effects) =
        (browser::window().device_pixel_ratio(), !browser::media("(prefers-reduced-motion: reduce)"));
    shell::read(|app| {
        let theme = app.settings.theme.as_str();
        let style = Style {
            dark: theme == "dark" || theme != "light" && browser::media("(prefers-color-scheme: dark)"),
            patterns: app.settings.patterns,
        };
        EASELS.with_borrow_mut(|easels| {
            // All sizes first: a resize between two readings would force a second layout.
            let size = |easel: &Easel| {
                let rect = easel.canvas.get_bounding_client_rect();
                [(rect.left(), rect.right()), (rect.top(), rect.bottom())]
                    .map(|(from, to)| ((to * ratio).round() - (from * ratio).round()) as u32)
            };
            let sizes: Vec<[u32; 2]> = easels.iter().map(size).collect();
            for (easel, size) in easels.iter_mut().zip(sizes) {
                let Some(next) = app.scene(easel.feed, effects).map(|scene| (scene, style, size)) else { continue };
                if easel.painted.as_ref() != Some(&next) {
                    if [easel.canvas.width(), easel.canvas.height()] != size {
                        easel.canvas.set_width(size[0]);
                        easel.canvas.set_height(size[1]);
                    }
                    paint(&easel.context, &next.0, style, size);
                    easel.painted = Some(next);
                }
            }
        });
    });
}

/// Keeps each seat's `data-` attributes current between renders.
pub(super) fn describe_seats() {
    shell::read(|app| {
        EASELS.with_borrow(|easels| {
            for easel in easels {
                let (Feed::Seat(index), Some(stage)) = (easel.feed, app.stage()) else { continue };
                let (Some(seat), Ok(Some(element))) = (stage.seats.get(index), easel.canvas.closest(".seat")) else {
                    continue;
                };
                let active = seat.pilot.as_ref().and_then(|pilot| pilot.active()).filter(|_| !stage.is_over());
                let attributes = [
                    ("data-agent", Some(seat.agent_name().to_owned())),
                    ("data-status", Some(stage.status(seat).to_owned())),
                    ("data-pieces", Some(seat.game().pieces().to_string())),
                    ("data-lines", Some(seat.game().lines().to_string())),
                    ("data-score", Some(seat.game().score().to_string())),
                    ("data-active", active.map(|active| active.placement.to_string())),
                ];
                for (name, value) in
                    attributes.into_iter().filter(|(name, value)| element.get_attribute(name) != *value)
                {
                    value
                        .map_or_else(|| element.remove_attribute(name), |value| element.set_attribute(name, &value))
                        .ok();
                }
            }
        });
    });
}
