//! A picture of the round, to pass on: who leads or won, why, and the boards in their order.

use wasm_bindgen::prelude::*;
use web_sys::{CanvasRenderingContext2d, HtmlCanvasElement};

use crate::session::arena::{Arena, headline, reason};
use crate::session::scene::Scene;
use crate::session::wording::{count, ordinal};
use crate::ui::browser;
use crate::ui::canvas::{Style, paint};

/// The shape that link previews and most feeds use.
const WIDTH: f64 = 1200.0;
const HEIGHT: f64 = 630.0;
const MARGIN: f64 = 48.0;
const BOARDS_TOP: f64 = 160.0;
const BOARDS_HEIGHT: f64 = 357.0;
const BACKGROUND: &str = "#161a26";
const TEXT: &str = "#f3f4f8";
const FAINT_TEXT: &str = "#a5adc2";
/// The seats' colours in the dark theme, as in `www/base.css`.
const SEAT_COLOURS: [&str; 7] = ["#6eb1ff", "#ffab4d", "#52dba6", "#cf9bff", "#ff8496", "#d8d35a", "#f3f4f8"];

pub(in crate::ui) fn save_picture(arena: &Arena) -> Result<(), JsValue> {
    let canvas: HtmlCanvasElement = browser::document().create_element("canvas")?.unchecked_into();
    canvas.set_width(WIDTH as u32);
    canvas.set_height(HEIGHT as u32);
    let context: CanvasRenderingContext2d = canvas.get_context("2d")?.ok_or(JsValue::NULL)?.unchecked_into();
    draw(&context, arena)?;
    browser::download_url("stacklab-result.png", &canvas.to_data_url()?);
    Ok(())
}

fn draw(context: &CanvasRenderingContext2d, arena: &Arena) -> Result<(), JsValue> {
    let write = |text: &str, size: u32, colour: &str, x: f64, y: f64, room: f64| {
        context.set_font(&format!("600 {size}px Figtree, system-ui, sans-serif"));
        context.set_text_align("center");
        context.set_text_baseline("middle");
        context.set_fill_style_str(colour);
        context.fill_text_with_max_width(text, x, y, room)
    };
    let standings = arena.round().standings();
    let (middle, room) = (WIDTH / 2.0, WIDTH - 2.0 * MARGIN);
    context.set_fill_style_str(BACKGROUND);
    context.fill_rect(0.0, 0.0, WIDTH, HEIGHT);
    let caption = format!("Stacklab · {} · seed {}", standings.contest.info().title, arena.setup().seed);
    write(&caption, 20, FAINT_TEXT, middle, 38.0, room)?;
    write(&format!("{}:", headline(&standings)), 42, TEXT, middle, 82.0, room)?;
    write(&reason(&standings), 22, TEXT, middle, 128.0, room)?;

    let column = (room / standings.seats.len() as f64).min(280.0);
    let mut left = middle - column * standings.seats.len() as f64 / 2.0;
    for standing in standings.ranked() {
        if let Some(scene) = arena.stage().scene(standing.badge.id) {
            let still = Scene { sides: None, flash: None, dimmed: false, ..scene };
            context.save();
            context.translate(left + 8.0, BOARDS_TOP)?;
            paint(context, &still, Style { is_dark: true, ..Style::default() }, column - 16.0, BOARDS_HEIGHT);
            context.restore();
        }
        let (centre, below) = (left + column / 2.0, BOARDS_TOP + BOARDS_HEIGHT);
        let colour = SEAT_COLOURS[standing.badge.colour % SEAT_COLOURS.len()];
        let name = format!("{} {}", ordinal(standing.place), standing.badge.name);
        write(&name, 26, colour, centre, below + 32.0, column - 8.0)?;
        let (figure, unit) =
            if standing.has_cleared() { (standing.pieces, "pieces") } else { standings.figure(standing) };
        write(&format!("{} {unit}", count(figure)), 22, TEXT, centre, below + 66.0, column - 8.0)?;
        left += column;
    }
    Ok(())
}
