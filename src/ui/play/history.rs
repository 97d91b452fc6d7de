//! The visitor's results in the chosen mode.

use yew::prelude::*;

use crate::session::play::{Trend, history_items, past_games};
use crate::session::storage::{Item, PastGame};
use crate::session::wording::{count, counted};
use crate::ui::browser;
use crate::ui::shell::use_selector;
use crate::ui::widgets::{ChartLine, Fold, LineChart};

#[component]
pub(super) fn HistoryCard() -> Html {
    let setup = use_selector(|app| app.play().game().setup().clone());
    let items = use_selector(|app| {
        history_items(&app.play().game().setup().history_name(), app.storage())
            .into_iter()
            .cloned()
            .collect::<Vec<Item>>()
    });
    let results = past_games(items.iter());
    let games: Vec<&PastGame> = results.iter().collect();
    if games.is_empty() {
        return Html::default();
    }
    html! {
        <section class="card stack play-history" data-testid="history">
            <h2>{ format!("Your results: {}", setup.title()) }</h2>
            if let Some(trend) = Trend::of(setup.mode, &games) {
                <LineChart axes={[trend.counts.to_owned(), trend.unit.to_owned()]} lines={ChartLine::list(&trend.series)} />
            }
            <Fold label={counted(games.len() as u64, "game")} help="Your latest games without help, with their figures.">
                { results_table(&results) }
            </Fold>
        </section>
    }
}

/// The latest game is first.
fn results_table(games: &[PastGame]) -> Html {
    html! {
        <div class="table-scroll" tabindex="0" role="group" aria-label="Your results">
            <table>
                <thead>
                    <tr>
                        for name in ["Pieces/s", "Attack/min", "Keys/piece", "Finesse faults"] {
                            <th>{ name }</th>
                        }
                    </tr>
                </thead>
                { for games.iter().rev().map(game_rows) }
            </table>
        </div>
    }
}

/// The result stands above its figures, since the sidebar has no room for both in one row.
fn game_rows(game: &PastGame) -> Html {
    let par = game.par.map(|par| format!(", par {par}")).unwrap_or_default();
    html! {
        <tbody>
            <tr>
                <th scope="rowgroup" colspan="4">
                    { format!("{}{par} ", game.summary) }
                    <small>{ browser::date_in_words(game.date) }</small>
                </th>
            </tr>
            <tr>
                <td>{ format!("{:.2}", game.figures.pieces_a_second()) }</td>
                <td>{ format!("{:.1}", game.figures.attack_a_minute()) }</td>
                <td>{ format!("{:.2}", game.figures.keys_a_piece()) }</td>
                <td>{ count(game.figures.keys.faults.into()) }</td>
            </tr>
        </tbody>
    }
}
