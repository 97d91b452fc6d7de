//! The choice of a mode, with the best result in each.

use strum::VariantArray;
use yew::prelude::*;

use crate::session::play::PlayAction;
use crate::session::setups::{Mode, PlaySetup};
use crate::session::storage::Bests;
use crate::session::wording::{clock, counted};
use crate::ui::shell::Session;
use crate::ui::widgets::{Menu, MenuOption};

pub(super) fn mode_cards(session: &Session, setup: &PlaySetup, bests: Bests) -> Html {
    let mode_card = |&mode: &Mode| {
        let best = best_in(mode, setup.rows, bests);
        html! {
            <button
                type="button"
                class="choice-card"
                title={mode.goal()}
                aria-label={mode.title()}
                aria-description={best.clone()}
                aria-pressed={(mode == setup.mode).to_string()}
                onclick={session.callback(move |_| PlayAction::SetMode(mode))}
            >
                <b>{ mode.title() }</b>
                <small>{ best }</small>
            </button>
        }
    };
    html! { <div class="choice-cards">{ for Mode::VARIANTS.iter().map(mode_card) }</div> }
}

/// The modes once more, for a screen on which their cards lie out of sight below the board.
pub(super) fn mode_menu(session: &Session, present: Mode) -> Html {
    let others = Mode::VARIANTS.iter().copied().filter(|&mode| mode != present);
    // The present mode stands first, as the menu's name.
    let modes: Vec<Mode> = [present].into_iter().chain(others).collect();
    let option = |&mode: &Mode| MenuOption::new(mode, if mode == present { "Change mode" } else { mode.title() });
    let options: Vec<_> = modes.iter().map(option).collect();
    html! {
        <Menu
            label="Change mode"
            help="Play something else. An unfinished game is kept."
            {options}
            chosen={0}
            onchoose={session.callback(move |index: usize| PlayAction::SetMode(modes[index]))}
        />
    }
}

fn best_in(mode: Mode, rows: u16, bests: Bests) -> String {
    let best = match mode {
        Mode::Marathon => bests.marathon_score.map(|score| counted(score, "point")),
        Mode::Sprint => bests.sprint_milliseconds.map(|time| clock(time as f64 / 1e3, 2)),
        Mode::Attack => bests.attack_score.map(|score| counted(score, "point")),
        Mode::Dig => bests.dig(rows).map(|pieces| counted(pieces, "piece")),
        Mode::Versus => {
            let beaten = bests.wins.iter().filter(|&&wins| wins > 0).count();
            return format!("{beaten} of {} opponents beaten", bests.wins.len());
        }
        Mode::Practice => return "With undo and hints".to_owned(),
    };
    best.map_or("No best yet".to_owned(), |best| format!("Best: {best}"))
}
