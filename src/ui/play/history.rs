//! The visitor's results in the chosen mode.

use yew::prelude::*;

use crate::formats::sheet::{Entry, Sheet};
use crate::session::play::Trend;
use crate::session::storage::PastGame;
use crate::session::wording::counted;
use crate::ui::browser;
use crate::ui::shell::use_session;
use crate::ui::widgets::{Fold, Line, LineChart, SheetTable};

#[component]
pub(super) fn HistoryCard() -> Html {
    let session = use_session();
    let app = session.app();
    let setup = app.play().game().setup();
    let games = app.storage().history(&setup.history_name());
    if games.is_empty() {
        return Html::default();
    }
    html! {
        <section class="card stack history" data-testid="history">
            <h2>{ format!("Your results: {}", setup.title()) }</h2>
            if let Some(trend) = Trend::of(setup.mode, &games) {
                <LineChart axes={["game".to_owned(), trend.unit.to_owned()]} lines={Line::list(&trend.series)} />
            }
            <Fold label={counted(games.len() as u64, "game")} help="Your latest games without help, with their figures.">
                <ResultsTable games={games.iter().map(|&game| game.clone()).collect::<Vec<_>>()} />
            </Fold>
        </section>
    }
}

#[derive(PartialEq, Properties)]
struct ResultsTableProps {
    games: Vec<PastGame>,
}

/// The latest game is first. It is a component of its own so that its dates are not worded again while a game runs.
#[component]
fn ResultsTable(props: &ResultsTableProps) -> Html {
    let mut sheet = Sheet::new(["Result", "Pieces/s", "Attack/min", "Keys/piece", "Faults", "When"]);
    for game in props.games.iter().rev() {
        let par = game.par.map(|par| format!(", par {par}")).unwrap_or_default();
        sheet.rows.push(vec![
            Entry::Text(format!("{}{par}", game.summary)),
            Entry::Number(game.figures.pieces_a_second()),
            Entry::Number(game.figures.attack_a_minute()),
            Entry::Number(game.figures.keys_a_piece()),
            Entry::Count(game.figures.keys.faults.into()),
            Entry::Text(browser::date_in_words(game.date)),
        ]);
    }
    html! { <SheetTable label="Your results" {sheet} /> }
}
