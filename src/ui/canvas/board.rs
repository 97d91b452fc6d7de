//! The component that owns a board's canvas.

use wasm_bindgen::JsCast;
use web_sys::{CanvasRenderingContext2d, Element, HtmlCanvasElement};
use yew::prelude::*;

use super::layout::Layout;
use super::painter::{paint, paint_motion};
use super::palette::Style;
use crate::session::scene::Scene;
use crate::ui::browser;
use crate::ui::frames::{Phase, use_frames};

/// All that decides the pixels.
#[derive(PartialEq)]
struct Picture {
    scene: Scene,
    style: Style,
    width: u32,
    height: u32,
}

#[derive(PartialEq, Properties)]
pub(in crate::ui) struct BoardCanvasProps {
    /// Asked on every frame.
    pub scene: Callback<(), Option<Scene>>,
    pub label: AttrValue,
    /// An element that is told `--queue-room`, so that what it lays over the canvas can be centred on the well.
    #[prop_or_default]
    pub overlaid: NodeRef,
}

/// A canvas that fills its parent, and is painted again whenever its scene, style or size has changed.
#[component]
pub(in crate::ui) fn BoardCanvas(props: &BoardCanvasProps) -> Html {
    let node = use_node_ref();
    let style = use_context::<Style>().unwrap_or_default();
    let painted = use_mut_ref(|| None::<Picture>);
    let repaint = {
        let (node, scene, overlaid) = (node.clone(), props.scene.clone(), props.overlaid.clone());
        move |()| {
            let (Some(canvas), Some(mut scene)) = (node.cast::<HtmlCanvasElement>(), scene.emit(())) else { return };
            if !style.has_motion {
                scene.flash = None;
            }
            let (width, height) = size_in_device_pixels(&canvas);
            let picture = Picture { scene, style, width, height };
            let before = painted.take();
            if before.as_ref() != Some(&picture) {
                show(&canvas, &picture, before);
                if let Some(element) = overlaid.cast::<Element>() {
                    tell_queue_room(&element, &picture);
                }
            }
            painted.replace(Some(picture));
        }
    };
    use_frames(Phase::Paint, repaint.into());
    html! { <canvas ref={node} role="img" aria-label={&props.label} /> }
}

/// The browser snaps each edge to a pixel, so the size is the distance between the snapped edges.
fn size_in_device_pixels(canvas: &HtmlCanvasElement) -> (u32, u32) {
    let ratio = browser::window().device_pixel_ratio();
    let rect = canvas.get_bounding_client_rect();
    let between = |from: f64, to: f64| ((to * ratio).round() - (from * ratio).round()) as u32;
    (between(rect.left(), rect.right()), between(rect.top(), rect.bottom()))
}

fn tell_queue_room(element: &Element, picture: &Picture) {
    let layout = Layout::of(&picture.scene, picture.width.into(), picture.height.into());
    let style = format!("--queue-room: {:.0}px", layout.queue_room() / browser::window().device_pixel_ratio());
    if element.get_attribute("style").as_ref() != Some(&style) {
        element.set_attribute("style", &style).ok();
    }
}

fn show(canvas: &HtmlCanvasElement, picture: &Picture, before: Option<Picture>) {
    if canvas.width() != picture.width || canvas.height() != picture.height {
        canvas.set_width(picture.width);
        canvas.set_height(picture.height);
    }
    let Ok(Some(context)) = canvas.get_context("2d") else { return };
    let context: CanvasRenderingContext2d = context.unchecked_into();
    let (width, height) = (picture.width.into(), picture.height.into());
    if let Some(mut before) = before {
        let motion = (before.scene.active, before.scene.flash);
        (before.scene.active, before.scene.flash) = (picture.scene.active, picture.scene.flash);
        if before == *picture {
            return paint_motion(
                &context,
                &picture.scene,
                motion,
                picture.style,
                Layout::of(&picture.scene, width, height),
            );
        }
    }
    context.clear_rect(0.0, 0.0, width, height);
    paint(&context, &picture.scene, picture.style, width, height);
}
