//! Slide the four-column window.

use yew::prelude::*;

use crate::agents::substate::{SPAN, WINDOWS};
use crate::engine::WIDTH;
use crate::session::learn::Input;
use crate::session::learn::rewards::{KIND, Window};
use crate::session::scene::stack;
use crate::session::wording::signed;
use crate::ui::learn::parts::{handle, input};
use crate::ui::widgets::{Diagram, DragAxis, thumbnail};

const ROWS: u8 = 8;

pub(in crate::ui::learn) fn draw(figure: &Window, send: &Callback<Input>) -> Html {
    let (left, contours) = (figure.left, Window::contours());
    let inside = &Window::HEIGHTS[left..][..SPAN];
    let board = Diagram::ruled(WIDTH, ROWS).stack(&stack(&Window::HEIGHTS));
    let board = through_window(board, left, ROWS).skyline(left, inside).steps(left, inside);
    let seen = KIND.heights(contours[left]);
    let steps: Vec<String> = seen.windows(2).map(|pair| signed(i16::from(pair[1]) - i16::from(pair[0]), 0)).collect();
    html! {
        <>
            <div class="figure-beside">
                { handle(send, "The window: Left and Right slide it", DragAxis::Sideways, board) }
                <div class="stack">
                    <p>{ "Drag the window along the board." }</p>
                    <div class="figure-reading" role="status">
                        <small>{ "All that the learner sees" }</small>
                        <b class="figure-number" data-testid="contour">{ steps.join(", ") }</b>
                        <p>{ format!("Contour number {} of {}.", contours[left] + 1, KIND.contours()) }</p>
                        <small>{ figure.twin().map_or("No other window here looks like it.".to_owned(), |twin| format!("Window {} looks just the same.", twin + 1)) }</small>
                    </div>
                </div>
            </div>
            <h2>{ format!("A board has {WINDOWS} windows") }</h2>
            <div class="figure-picks seven">
                for (window, &contour) in contours.iter().enumerate() {
                    <button
                        type="button"
                        title="Slide the window here."
                        aria-label={format!("Window {}", window + 1)}
                        aria-pressed={(window == left).to_string()}
                        onclick={input(send, Input::Choose(window))}
                    >
                        { thumbnail(&KIND.heights(contour), 5, None) }
                        <span>{ window + 1 }</span>
                    </button>
                }
            </div>
        </>
    }
}

/// Frames a window, and dims the columns outside it.
pub(super) fn through_window(diagram: Diagram, left: usize, rows: u8) -> Diagram {
    let (left, span, rows) = (left as f32, SPAN as f32, f32::from(rows));
    diagram
        .area("dimmed", [0.0, 0.0, left, rows])
        .area("dimmed", [left + span, 0.0, WIDTH as f32 - left - span, rows])
        .area("window", [left, 0.0, span, rows])
}
