//! What the chapter's three figures share.

use yew::prelude::*;

use crate::session::learn::luck::Luck;
use crate::session::wording::count;
use crate::ui::learn::parts::Dial;
use crate::ui::widgets::{Limits, Progress};

/// They are named after their colours.
pub(super) const NAMES: [&str; 2] = ["Blue", "Orange"];
/// Pictures of single games end at this many lines, and a longer game is drawn at the edge.
pub(super) const MAX_LINES: f64 = 100.0;

pub(super) fn waiting(figure: &Luck) -> Html {
    html! {
        <div class="figure-waiting">
            <p>{ "Playing the games…" }</p>
            <Progress label="Games played" share={figure.comparison.progress()} />
        </div>
    }
}

pub(super) fn games_dial(figure: &Luck) -> Html {
    html! {
        <Dial
            label="Games each"
            help="How many games to count."
            limits={Limits::whole(0, Luck::COUNTS.len() as u64 - 1)}
            value={figure.notch as f64}
            reading={count(figure.games() as u64)}
        />
    }
}

/// A path that a round stroke turns into a dot at each point.
pub(super) fn dots(points: impl Iterator<Item = (f64, f64)>) -> String {
    points.map(|(x, y)| format!("M{x:.1} {y:.1}h0")).collect()
}
