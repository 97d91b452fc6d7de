//! The picture of what an agent's table holds.

use yew::prelude::*;

use super::menu::{Choice, MenuOption};
use crate::agents::{Exhibit, Tile};
use crate::ui::canvas::piece_colour;

#[derive(PartialEq, Properties)]
pub(in crate::ui) struct ExhibitViewProps {
    pub exhibit: Exhibit,
    /// Takes which menu, and which of its options.
    pub onchoose: Callback<(usize, usize)>,
}

#[component]
pub(in crate::ui) fn ExhibitView(props: &ExhibitViewProps) -> Html {
    html! {
        <div class="exhibit stack">
            for (index, selector) in props.exhibit.selectors.iter().enumerate() {
                <Choice
                    label={selector.label.clone()}
                    help={selector.help.clone()}
                    options={MenuOption::list(&selector.options)}
                    chosen={selector.chosen}
                    onchoose={props.onchoose.reform(move |option| (index, option))}
                />
            }
            for shelf in &props.exhibit.shelves {
                <div class="stack">
                    <p class="muted">{ &shelf.caption }</p>
                    <ul class="exhibit-tiles" style={format!("--across:{}", shelf.across)}>
                        { for shelf.tiles.iter().map(|tile| draw_tile(tile, shelf.rows)) }
                    </ul>
                </div>
            }
        </div>
    }
}

fn draw_tile(tile: &Tile, rows: u8) -> Html {
    // A column of blocks whose top is `top` cells above the floor, which is one cell thick.
    let block =
        |x: i8, top: i8, height: u8| format!("M{x} {}h.92v{}h-.92z", rows as i8 - top, f32::from(height) - 0.08);
    let ground: String = (0..).zip(&tile.heights).map(|(x, &height)| block(x, height as i8, height + 1)).collect();
    html! {
        <li style={tile.heat.map(|heat| format!("--heat:{:.0}%", 100.0 * heat))}>
            <svg viewBox={format!("0 0 {} {}", tile.heights.len(), rows + 1)} preserveAspectRatio="xMidYMax" aria-hidden="true">
                <path d={ground} fill="currentColor" />
                if let Some(piece) = tile.piece {
                    <path d={piece.cells().map(|(x, y)| block(x, y + 1, 1)).concat()} fill={piece_colour(piece.piece())} />
                }
            </svg>
            <b>{ &tile.value }</b>
            <span>{ &tile.note }</span>
        </li>
    }
}
