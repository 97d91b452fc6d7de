//! The size of an element, for a drawing that fills it.

use web_sys::Element;
use yew::prelude::*;

use crate::ui::frames::{Phase, use_frames};

/// What is drawn before the element has been measured, in pixels.
const FIRST_SIZE: (i32, i32) = (320, 160);

/// The width and height of an element in pixels. The component renders again whenever they change.
#[hook]
pub(super) fn use_size(node: &NodeRef) -> (f64, f64) {
    let size = use_state_eq(|| FIRST_SIZE);
    let measure = Callback::from({
        let (node, size) = (node.clone(), size.clone());
        move |()| {
            // A hidden element has no width, and keeps its last size.
            if let Some(element) = node.cast::<Element>().filter(|element| element.client_width() > 0) {
                size.set((element.client_width(), element.client_height()));
            }
        }
    });
    use_frames(Phase::Paint, measure.clone());
    // The first frame may be painted before that phase comes round.
    use_effect_with((), move |()| measure.emit(()));
    let (width, height) = *size;
    (width.into(), height.into())
}
