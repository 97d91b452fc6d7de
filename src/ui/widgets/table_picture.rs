//! The picture of what an agent's table holds.

use yew::prelude::*;

use super::diagram::thumbnail;
use super::menu::{Choice, MenuOption};
use crate::agents::{TablePicture, Tile};

#[derive(PartialEq, Properties)]
pub(in crate::ui) struct TablePictureViewProps {
    pub table_picture: TablePicture,
    /// Takes which menu, and which of its options.
    pub onchoose: Callback<(usize, usize)>,
}

#[component]
pub(in crate::ui) fn TablePictureView(props: &TablePictureViewProps) -> Html {
    html! {
        <div class="table-picture stack">
            for (index, selector) in props.table_picture.selectors.iter().enumerate() {
                <Choice
                    label={selector.label.clone()}
                    help={selector.help.clone()}
                    options={MenuOption::list(&selector.options)}
                    chosen={selector.chosen}
                    onchoose={props.onchoose.reform(move |option| (index, option))}
                />
            }
            for grid in &props.table_picture.grids {
                <div class="stack">
                    <p class="muted">{ &grid.caption }</p>
                    <ul class="table-picture-tiles" style={format!("--across:{}", grid.across)}>
                        { for grid.tiles.iter().map(|tile| draw_tile(tile, grid.rows)) }
                    </ul>
                </div>
            }
        </div>
    }
}

fn draw_tile(tile: &Tile, rows: u8) -> Html {
    html! {
        <li style={tile.heat.map(|heat| format!("--heat:{:.0}%", 100.0 * heat))}>
            { thumbnail(&tile.heights, rows + 1, tile.piece) }
            <b>{ &tile.value }</b>
            <span>{ &tile.note }</span>
        </li>
    }
}
