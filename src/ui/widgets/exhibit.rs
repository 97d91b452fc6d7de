//! The picture of what an agent's table holds.

use yew::prelude::*;

use super::diagram::thumbnail;
use super::menu::{Choice, MenuOption};
use crate::agents::{Exhibit, Tile};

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
    html! {
        <li style={tile.heat.map(|heat| format!("--heat:{:.0}%", 100.0 * heat))}>
            { thumbnail(&tile.heights, rows + 1, tile.piece) }
            <b>{ &tile.value }</b>
            <span>{ &tile.note }</span>
        </li>
    }
}
